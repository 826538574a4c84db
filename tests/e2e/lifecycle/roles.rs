//! Tencent Cloud's roles, some of them assumed with the identity in the pod's environment.

use std::time::Duration;

use rivet_clouds::Outcome;
use rivet_clouds::tencent::{REGION, Readings, Timing, Trust, UIN};
use rivet_testkit::manifest::merged;
use rivet_testkit::{Condition, ScratchDir};
use serde_json::json;

use crate::cluster::{Cluster, with_config};
use crate::support::world_with;

const OTHER_UIN: &str = "100000000002";
const PROVIDER: &str = "cls-12345678";
/// Rivet renews halfway through, which leaves a busy machine time to spare.
const SESSION: Duration = Duration::from_secs(8);

#[tokio::test]
async fn roles_are_renewed_under_the_default_readings() {
    roles_are_renewed_before_they_expire(Readings::default()).await;
}

#[tokio::test]
async fn roles_are_renewed_under_the_contrary_readings() {
    roles_are_renewed_before_they_expire(Readings::contrary()).await;
}

async fn roles_are_renewed_before_they_expire(readings: Readings) {
    let folder = ScratchDir::new().unwrap();
    let token_file = folder.path().join("token");
    let world = world_with(|world| {
        world
            .tencent_readings(readings)
            .env("TKE_REGION", REGION)
            .env("TKE_PROVIDER_ID", PROVIDER)
            .env("TKE_ROLE_ARN", &format!("qcs::cam::uin/{UIN}:roleName/pod"))
            .env("TKE_WEB_IDENTITY_TOKEN_FILE", token_file.to_str().unwrap())
    })
    .await;
    let cloud = &world.tencent;
    cloud.set_timing(Timing::all(Duration::from_millis(700)));
    cloud.set_longest_session(SESSION);
    let project = |token: &str| {
        std::fs::write(&token_file, format!("{token}\n")).unwrap();
        cloud.set_role(UIN, "pod", Trust::WebIdentity { provider_id: PROVIDER.into(), token: token.into() });
    };
    project("first-pod-token");
    let trust = Trust::Account { uin: UIN.into(), external_id: Some("agreed".into()) };
    let role = json!({"roleArn": cloud.set_role(OTHER_UIN, "emr", trust), "externalId": "agreed"});
    let injected = json!({"source": "InjectedIdentity", "secretRef": null});
    let configs = [
        ("keys-then-role", json!({"assumeRole": merged(role.clone(), json!({"sessionName": "by-keys"}))})),
        ("pod", json!({"credentials": injected})),
        ("pod-then-role", json!({"credentials": injected, "assumeRole": role})),
    ];
    let create = async |(name, spec)| Cluster::converge(&world, with_config(&world, name, spec).await).await;
    let mut clusters = futures::future::join_all(configs.map(create)).await;

    project("second-pod-token");
    let first_keys_end = cloud.now() + SESSION;
    world.until("the first keys have expired", || cloud.now() > first_keys_end).await;

    for (cluster, account) in clusters.iter_mut().zip([OTHER_UIN, UIN, OTHER_UIN]) {
        let stored = cluster.change(json!({"instanceName": "after-renewal"})).await;
        let record = stored["metadata"]["annotations"]["rivet.crossplane.io/record"].to_string();
        assert!(record.contains(account), "{record}");
    }
    let expired = Outcome::Refused("AuthFailure.TokenFailure".into());
    assert!(cloud.calls().iter().all(|call| call.outcome != expired), "keys were used after they expired");
    let granted = |action, member: &str, value: &str| {
        cloud
            .calls_to(action)
            .iter()
            .filter(|call| call.outcome == Outcome::Done && call.body[member] == value)
            .count()
    };
    assert!(granted("AssumeRole", "RoleSessionName", "by-keys") > 1);
    assert!(granted("AssumeRoleWithWebIdentity", "WebIdentityToken", "second-pod-token") > 1);

    let stranger = json!({"assumeRole": merged(role, json!({"externalId": "guessed"}))});
    let stranger = world.apply(&with_config(&world, "untrusted", stranger).await).await;
    let refused = Condition::is_false("Synced").message("AssumeRole").message("UnauthorizedOperation");
    world.until_condition(&stranger, refused).await;
    world.assert_quiet().await;
}
