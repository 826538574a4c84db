//! `$${` and `%%{` read as in the peers, and text that used to read in another way is not rewritten unasked.

use base64::prelude::{BASE64_STANDARD, Engine};
use rivet_clouds::spot::route;
use rivet_testkit::manifest::{self, text};
use rivet_testkit::{NAMESPACE, Vendor, World};
use serde_json::{Value, json};
use tokio::time::sleep;

use super::fixture::Fixture;
use super::helpers::*;
use crate::support::{
    LOGIN_SECRET, annotation, assert_no_cloud_writes, id_of, importing, launch_spec, seed, with_parameters,
    with_spec,
};

const WRITTEN: &str = "#!/bin/sh\njoin \"$${POOL}\" --format '%%{code}' --pid $$\n";
const MEANT: &str = "#!/bin/sh\njoin \"${POOL}\" --format '%{code}' --pid $$\n";

fn script(world: &World, id: &str) -> String {
    String::from_utf8(BASE64_STANDARD.decode(text(&stored_group(world, id)["userData"])).unwrap()).unwrap()
}

fn set_script(world: &World, id: &str, script: &str) {
    world.spot.edit(id, |group| group["userData"] = BASE64_STANDARD.encode(script).into());
}

fn with_script(group: &Value, script: &str) -> Value {
    with_parameters(group.clone(), json!({"userData": script}))
}

#[tokio::test(start_paused = true)]
async fn escapes_hold_in_every_string_of_a_group_but_not_inside_base64() {
    let world = world().await;
    for group in in_both_scopes(&world, Vendor::Spot).await {
        let tags = json!([{"key": "k$${a}", "value": "${plain} $$${kept}"}]);
        let group = with_parameters(with_script(&group, WRITTEN), json!({"tags": tags}));
        let group = with_spec(group, json!({"initProvider": {"iamInstanceProfile": "p%%{b}"}}));

        let id = establish(&world, &group).await;

        let stored = stored_group(&world, &id);
        assert_eq!(script(&world, &id), MEANT);
        assert_eq!(stored["tags"], json!([{"tagKey": "k${a}", "tagValue": "${plain} $${kept}"}]));
        assert_eq!(stored["iamInstanceProfile"]["name"], "p%{b}");

        establish(&world, &with_script(&group, &BASE64_STANDARD.encode(WRITTEN))).await;
        assert_eq!(script(&world, &id), WRITTEN);
    }
    world.assert_quiet().await;
}

#[tokio::test(start_paused = true)]
async fn escapes_hold_in_the_strings_and_the_login_secret_of_a_cluster() {
    let world = world().await;
    let clusters = in_both_scopes(&world, Vendor::Tencent).await;
    for (cluster, namespace) in clusters.into_iter().zip([NAMESPACE, "team-a"]) {
        world.apply(&manifest::secret(namespace, LOGIN_SECRET, &[("password", "Lamp%%{4071")])).await;
        let file = json!({
            "cosFileName": "setup.sh",
            "cosFileUri": "https://cos.example/setup.sh",
            "whenRun": "clusterAfter",
            "args": ["$${HOME}"],
        });
        forget_calls(&world);

        establish(&world, &with_parameters(cluster, json!({"preExecutedFileSettings": [file]}))).await;

        let order = world.tencent.writes().remove(0).body;
        assert_eq!(order["PreExecutedFileSettings"][0]["Args"], json!(["${HOME}"]));
        assert_eq!(order["LoginSettings"]["Password"], "Lamp%{4071");
    }
    world.assert_quiet().await;
}

#[tokio::test(start_paused = true)]
async fn a_peers_group_with_escapes_is_taken_over_with_no_write() {
    let world = world_without_rivet().await;
    let id = seed(&world, Vendor::Spot, "web");
    set_script(&world, &id, MEANT);
    let group = importing(with_script(&rolling_group("web"), WRITTEN), &id);
    store_as_a_peer(&world, &group).await;

    world.start_rivet().await;

    until_converged(&world, &group).await;
    world.assert_quiet().await;
    assert_no_cloud_writes(&world);
}

#[tokio::test(start_paused = true)]
async fn a_template_that_the_peer_evaluated_is_not_sent_as_it_stands() {
    let world = world_without_rivet().await;
    let id = seed(&world, Vendor::Spot, "web");
    set_script(&world, &id, "echo HI");
    let group = importing(with_script(&launch_spec("web"), r#"echo ${upper("hi")}"#), &id);
    store_as_a_peer(&world, &group).await;

    world.start_rivet().await;
    sleep(15 * MINUTE).await;

    assert_condition(&world, &group, held().message("userData")).await;
    assert_no_cloud_writes(&world);
}

/// A group whose script the earlier release sent with its escapes in it.
async fn sent_literally(fixture: &str, should_roll: bool) -> (Fixture, String) {
    let Fixture { world, resource } = Fixture::load(fixture).await;
    let mut resource = with_script(&resource, WRITTEN);
    resource["spec"]["forProvider"]["updatePolicy"][0]["shouldRoll"] = should_roll.into();
    let id = id_of(&world.apply(&resource).await);
    set_script(&world, &id, WRITTEN);
    (Fixture { world, resource }, id)
}

#[tokio::test(start_paused = true)]
async fn text_that_an_earlier_release_sent_literally_is_held_whether_or_not_it_would_roll() {
    for (fixture, should_roll) in [("launch-spec-settled", true), ("launch-spec-namespaced", false)] {
        let (Fixture { world, resource }, id) = sent_literally(fixture, should_roll).await;

        world.start_rivet().await;
        sleep(HOUR).await;
        assert_condition(&world, &resource, held().message("userData")).await;
        assert_no_cloud_writes(&world);

        world.patch(&resource, annotation(APPLY_NOW, "1")).await;
        until_converged(&world, &resource).await;
        assert_eq!(script(&world, &id), MEANT);
    }
}

#[tokio::test(start_paused = true)]
async fn one_more_sign_keeps_the_text_of_an_earlier_release_with_no_write() {
    let (Fixture { world, resource }, _) = sent_literally("launch-spec-settled", true).await;
    world.start_rivet().await;
    world.until_condition(&resource, held()).await;

    establish(&world, &with_script(&resource, &WRITTEN.replace("${", "$${").replace("%{", "%%{"))).await;

    assert_no_cloud_writes(&world);
}

#[tokio::test(start_paused = true)]
async fn a_create_in_doubt_at_the_upgrade_is_found_although_its_text_reads_differently() {
    let Fixture { world, resource } = Fixture::load("launch-spec-create-unanswered").await;
    let id = text(&world.spot.launch_specs()[0]["id"]).to_owned();
    world.apply(&with_script(&resource, WRITTEN)).await;
    set_script(&world, &id, WRITTEN);

    world.start_rivet().await;
    sleep(HOUR).await;

    assert_eq!(id_of(&world.get(&resource).await), id);
    assert_condition(&world, &resource, held().message("userData")).await;
    assert_no_cloud_writes(&world);
}

#[tokio::test(start_paused = true)]
async fn an_update_that_was_owed_at_the_upgrade_goes_on_without_the_text() {
    let Fixture { world, resource } = Fixture::load("roll-owed-before-update").await;
    // Not a setting of the nodes, so that the record's digest of those still fits.
    let tags = json!([{"key": "team", "value": "$${team}"}]);
    let id = id_of(&world.apply(&with_parameters(resource.clone(), json!({"tags": tags}))).await);
    world.spot.edit(&id, |group| group["tags"][0]["tagValue"] = "$${team}".into());

    world.start_rivet().await;
    sleep(HOUR).await;

    let group = stored_group(&world, &id);
    assert_eq!([&group["imageId"], &group["tags"][0]["tagValue"]], ["ami-67890", "$${team}"]);
    assert_eq!(accepted_writes(&world), [route::UPDATE, route::CREATE_ROLL]);
    assert_condition(&world, &resource, held().message("tags")).await;
}
