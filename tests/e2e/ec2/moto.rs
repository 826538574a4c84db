//! One moto for all tests, which keep apart by their names and tags.

use std::process::Command;

use rivet_testkit::{Process, ReservedPort, ScratchDir, eventually, loopback_client, tools};
use serde_json::json;
use tokio::sync::OnceCell;

use super::REGION;

pub const ACCOUNT: &str = "123456789012";
/// What moto gives every image.
pub const ROOT_GIB: i64 = 15;
pub const ROOT_DEVICE: &str = "/dev/sda1";

/// Amazon's images: id, name, architecture and month. The newest of each has not the last name.
const PUBLIC_IMAGES: [(&str, &str, &str, u8); 5] = [
    (OLD_X86, "eks-x86-b", "x86_64", 1),
    (X86, "eks-x86-a", "x86_64", 2),
    ("ami-00000003", "eks-arm-b", "arm64", 1),
    (ARM, "eks-arm-a", "arm64", 2),
    ("ami-00000005", "eks-mac", "arm64_mac", 3),
];
pub const OLD_X86: &str = "ami-00000001";
pub const X86: &str = "ami-00000002";
pub const ARM: &str = "ami-00000004";

pub struct Moto {
    port: ReservedPort,
    process: Process,
    _dir: ScratchDir,
}

impl Moto {
    pub async fn shared() -> &'static Self {
        static MOTO: OnceCell<Moto> = OnceCell::const_new();
        MOTO.get_or_init(Self::start).await
    }

    async fn start() -> Self {
        let install = || tools::venv("moto", &["tests/e2e/ec2/requirements.txt"]);
        let python = tokio::task::spawn_blocking(install).await.unwrap().unwrap();
        let (dir, port) = (ScratchDir::new().unwrap(), ReservedPort::new().unwrap());
        let images = PUBLIC_IMAGES.map(|(id, name, architecture, month)| {
            let created = format!("2026-0{month}-01T00:00:00.000Z");
            json!({"ami_id": id, "name": name, "architecture": architecture, "creation_date": created, "owner_id": "602401143452"})
        });
        let images_file = dir.path().join("images.json");
        std::fs::write(&images_file, json!(images).to_string()).unwrap();

        let mut command = Command::new(python);
        command.env_clear().env("AWS_EC2_METADATA_DISABLED", "true").env("MOTO_AMIS_PATH", images_file);
        command.args([
            "-m",
            "moto.server",
            "--host",
            "127.0.0.1",
            "--port",
            &port.address().port().to_string(),
        ]);
        let process = Process::spawn(&mut command, &dir.path().join("log")).unwrap();
        let moto = Self { port, process, _dir: dir };
        // The first call of each service loads it, which can take longer than Rivet waits.
        for (service, body) in [("ec2", "Action=DescribeSubnets"), ("sts", "Action=GetCallerIdentity")] {
            let answers = eventually(async || moto.post(&authorization(service), body.into()).await.ok());
            assert!(answers.await.is_some(), "moto does not answer:\n{}", moto.process.log_tail());
        }
        moto
    }

    /// The reply's status and text. moto tells the service and the region from `authorization`.
    pub async fn post(&self, authorization: &str, body: String) -> anyhow::Result<(u16, String)> {
        let request = loopback_client()?
            .post(format!("http://{}/", self.port.address()))
            .timeout(std::time::Duration::from_secs(50))
            .header("authorization", authorization)
            .header("content-type", "application/x-www-form-urlencoded");
        let reply = request.body(body).send().await?;
        Ok((reply.status().as_u16(), reply.text().await?))
    }

    /// Calls EC2, and gives the text of the reply's first `element`.
    async fn call(&self, query: String, element: &str) -> String {
        let (status, reply) = self.post(&authorization("ec2"), format!("Action={query}")).await.unwrap();
        assert_eq!(status, 200, "{query}: {reply}");
        let rest = reply.split_once(&format!("<{element}>")).map(|(_, rest)| rest).unwrap_or_default();
        rest.split('<').next().unwrap().to_owned()
    }

    pub async fn vpc(&self) -> String {
        self.call("CreateVpc&CidrBlock=10.0.0.0/16".into(), "vpcId").await
    }

    /// `number` tells the subnets of a VPC apart.
    pub async fn subnet(&self, vpc: &str, number: u8, tags: &[(&str, &str)]) -> String {
        let id =
            self.call(format!("CreateSubnet&VpcId={vpc}&CidrBlock=10.0.{number}.0/24"), "subnetId").await;
        self.tag(&id, tags).await;
        id
    }

    pub async fn security_group(&self, vpc: &str, name: &str, tags: &[(&str, &str)]) -> String {
        let query = format!("CreateSecurityGroup&VpcId={vpc}&GroupName={name}&GroupDescription={name}");
        let id = self.call(query, "groupId").await;
        self.tag(&id, tags).await;
        id
    }

    pub async fn tag(&self, id: &str, tags: &[(&str, &str)]) {
        for (key, value) in tags {
            self.call(format!("CreateTags&ResourceId.1={id}&Tag.1.Key={key}&Tag.1.Value={value}"), "return")
                .await;
        }
    }

    /// A new x86_64 image of the account's own.
    pub async fn publish(&self, name: &str) -> String {
        self.call(format!("CopyImage&SourceRegion={REGION}&SourceImageId={X86}&Name={name}"), "imageId").await
    }

    pub async fn deregister(&self, image: &str) {
        self.call(format!("DeregisterImage&ImageId={image}"), "return").await;
    }
}

fn authorization(service: &str) -> String {
    format!(
        "AWS4-HMAC-SHA256 Credential=test/20260101/{REGION}/{service}/aws4_request, SignedHeaders=host, Signature=0"
    )
}
