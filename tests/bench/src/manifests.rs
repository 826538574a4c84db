//! Realistic parameters that differ from one resource to the next.

use serde_json::{Value, json};

pub fn launch_spec(index: usize, name: &str, ocean: &str) -> Value {
    let family = ["m6i", "c6i", "r6i", "m7g"][index % 4];
    let script = format!(
        "#!/bin/bash\nset -euo pipefail\n/etc/eks/bootstrap.sh cluster-{ocean} --use-max-pods false \
         --kubelet-extra-args '--node-labels=pool={name} --register-with-taints=pool={name}:NoSchedule'\n{}",
        "sysctl -w net.core.somaxconn=4096\n".repeat(index % 8)
    );
    let labels: Value =
        (0..2 + index % 4).map(|n| json!({"key": format!("example.com/label-{n}"), "value": name})).collect();
    json!({
        "oceanId": ocean,
        "name": name,
        "imageId": format!("ami-{:017x}", index % 13),
        "iamInstanceProfile": format!("arn:aws:iam::123456789012:instance-profile/nodes-{}", index % 7),
        "securityGroups": [format!("sg-{:017x}", index % 11), format!("sg-{:017x}", 100 + index % 5)],
        "subnetIds": (0..3).map(|zone| format!("subnet-{:017x}", index % 9 * 3 + zone)).collect::<Value>(),
        "instanceTypes": (["large", "xlarge", "2xlarge", "4xlarge"][..2 + index % 3]).iter().map(|size| format!("{family}.{size}")).collect::<Value>(),
        "labels": labels,
        "taints": [{"key": "pool", "value": name, "effect": "NoSchedule"}],
        "tags": [{"key": "team", "value": format!("team-{}", index % 50)}, {"key": "pool", "value": name}],
        "userData": script,
        "blockDeviceMappings": [{
            "deviceName": "/dev/xvda",
            "ebs": [{"volumeType": "gp3", "volumeSize": 40 + index % 5 * 20, "encrypted": true, "deleteOnTermination": true}],
        }],
        "instanceMetadataOptions": [{"httpTokens": "required", "httpPutResponseHopLimit": 2}],
        "resourceLimits": [{"minInstanceCount": 0, "maxInstanceCount": 10 + index % 90}],
        "strategy": [{"spotPercentage": 50 + index % 6 * 10}],
        "autoscaleHeadrooms": [{"cpuPerUnit": 1000, "memoryPerUnit": 2048, "numOfUnits": 1 + index % 3}],
    })
}

pub fn emr_cluster(index: usize, name: &str, login: Value) -> Value {
    let size = |cpu: usize| {
        json!([{
            "spec": "CVM.S5",
            "cpu": cpu,
            "memSize": cpu * 2048,
            "storageType": 5,
            "rootSize": 70,
            "diskType": "CLOUD_PREMIUM",
            "diskSize": 100 + index % 5 * 100,
        }])
    };
    let softwares =
        ["hdfs-3.2.2", "yarn-3.2.2", "zookeeper-3.6.3", "openldap-2.4.44", "knox-1.6.1", "spark-3.2.2"];
    json!({
        "instanceName": name,
        "productId": 44,
        "softwares": softwares[..5 + index % 2],
        "supportHa": 0,
        "payMode": 0,
        "sgId": format!("sg-{:08x}", index % 11),
        "placementInfo": [{"zone": "ap-guangzhou-3"}],
        "vpcSettings": {"vpc_id": "vpc-a1b2c3d4", "subnet_id": format!("subnet-{:08x}", index % 9)},
        "loginSettingsSecretRef": login,
        "resourceSpec": [{
            "masterCount": 1,
            "masterResourceSpec": size(8),
            "coreCount": 2 + index % 5,
            "coreResourceSpec": size(4 << (index % 2)),
        }],
        "tags": {"team": format!("team-{}", index % 50), "pool": name},
    })
}
