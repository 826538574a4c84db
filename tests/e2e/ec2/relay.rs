//! Stands between one Rivet and moto, to record calls, fail them and split lists into pages, which moto
//! does not. It also plays security groups' further VPCs, and the agent that gives a pod its identity.

use std::collections::BTreeMap;
use std::sync::Arc;

use axum::Router;
use axum::extract::State;
use axum::routing::{get, post};
use http::{HeaderMap, StatusCode};
use parking_lot::Mutex;
use serde_json::json;
use tokio::net::TcpListener;

use super::moto::Moto;

pub const POD_KEY_ID: &str = "AKIDOFTHEPOD";

#[derive(Clone, Debug)]
pub struct Call {
    pub key_id: String,
    pub form: BTreeMap<String, String>,
}

pub struct Relay {
    moto: &'static Moto,
    calls: Mutex<Vec<Call>>,
    /// By action: the status and the error code.
    failures: Mutex<BTreeMap<String, (u16, &'static str)>>,
    /// The XML of each association of a security group with a VPC.
    associations: Mutex<String>,
}

impl Relay {
    /// With its URL. It ends with the test's runtime.
    pub async fn start(moto: &'static Moto) -> (Arc<Self>, String) {
        let relay = Arc::new(Self {
            moto,
            calls: Mutex::default(),
            failures: Mutex::default(),
            associations: Mutex::default(),
        });
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let url = format!("http://{}", listener.local_addr().unwrap());
        let keys = json!({
            "AccessKeyId": POD_KEY_ID,
            "SecretAccessKey": "made-up",
            "Token": "made-up",
            "Expiration": "2100-01-01T00:00:00Z",
        });
        let router = Router::new().route("/", post(answer)).route("/pod", get(keys.to_string()));
        tokio::spawn(axum::serve(listener, router.with_state(relay.clone())).into_future());
        (relay, url)
    }

    /// The calls of this action, not counting those for a further page.
    pub fn calls(&self, action: &str) -> Vec<Call> {
        let wanted = |call: &&Call| call.form["Action"] == action && !call.form.contains_key("NextToken");
        self.calls.lock().iter().filter(wanted).cloned().collect()
    }

    pub fn fail(&self, action: &str, status: u16, code: &'static str) {
        self.failures.lock().insert(action.to_owned(), (status, code));
    }

    pub fn associate(&self, group: &str, vpc: &str, state: &str) {
        let item =
            format!("<item><groupId>{group}</groupId><vpcId>{vpc}</vpcId><state>{state}</state></item>");
        self.associations.lock().push_str(&item);
    }

    pub fn recover(&self) {
        self.failures.lock().clear();
    }
}

async fn answer(State(relay): State<Arc<Relay>>, headers: HeaderMap, body: String) -> (StatusCode, String) {
    let authorization = headers["authorization"].to_str().unwrap();
    let key_id = authorization.split(['=', '/']).nth(1).unwrap().to_owned();
    let form: BTreeMap<_, _> = url::form_urlencoded::parse(body.as_bytes()).into_owned().collect();
    relay.calls.lock().push(Call { key_id, form: form.clone() });

    let action = &form["Action"];
    let failure = relay.failures.lock().get(action).copied();
    let empty_page = |next| format!("<{action}Response>{next}</{action}Response>");
    let (status, reply) = match (failure, form.get("NextToken").map(String::as_str)) {
        (Some((status, code)), _) => {
            // As AWS does for a bad signature, this repeats the request's headers.
            let error = format!("<Error><Code>{code}</Code><Message>{headers:?}</Message></Error>");
            match action.as_str() {
                "AssumeRole" => (status, format!("<ErrorResponse>{error}</ErrorResponse>")),
                _ => (status, format!("<Response><Errors>{error}</Errors></Response>")),
            }
        }
        // The items are on the second of three pages.
        (None, None) if action.starts_with("Describe") => (200, empty_page("<nextToken>2</nextToken>")),
        (None, Some("3")) => (200, empty_page("")),
        (None, _) if action == "DescribeSecurityGroupVpcAssociations" => {
            let set = "securityGroupVpcAssociationSet";
            (
                200,
                format!("<{action}Response><{set}>{}</{set}></{action}Response>", relay.associations.lock()),
            )
        }
        (None, page) => {
            let body = body.replace("&NextToken=2", "");
            let (status, reply) = relay.moto.post(authorization, body).await.unwrap();
            let end = format!("</{action}Response>");
            (
                status,
                if page.is_some() {
                    reply.replace(&end, &format!("<nextToken>3</nextToken>{end}"))
                } else {
                    reply
                },
            )
        }
    };
    (StatusCode::from_u16(status).unwrap(), reply)
}
