//! Subnets and security groups by tag.

use std::time::Instant;

use futures::future::join_all;

use super::*;

#[tokio::test]
async fn terms_choose_by_tag_and_follow_ec2_unless_only_init_provider_has_them() {
    let scene @ Scene { world, moto, .. } = &Scene::start().await;
    let vpc = moto.vpc().await;
    let a = moto.subnet(&vpc, 1, &[("follow", "private-a"), ("zone", "a")]).await;
    let b = moto.subnet(&vpc, 2, &[("follow", "private-b"), ("zone", "b")]).await;
    let public = moto.subnet(&vpc, 3, &[("follow", "public"), ("zone", "a")]).await;
    moto.subnet(&vpc, 4, &[("follow", "private-without-a-zone")]).await;
    let nodes = moto.security_group(&vpc, "nodes", &[("follow", "nodes")]).await;
    let shared = moto.security_group(&vpc, "shared", &[("follow", "shared")]).await;
    moto.security_group(&vpc, "other", &[("follow", "other")]).await;
    let terms = json!({
        "subnetSelectorTerms": [{"tags": {"follow": "private-*", "zone": "*"}}],
        "securityGroupSelectorTerms": [{"tags": {"follow": "nodes"}}, {"tags": {"follow": "shared"}}],
    });

    let follows = scene.create(spec("follows", terms.clone())).await;
    let once = scene.create(merged(spec("once", json!({})), json!({"spec": {"initProvider": terms}}))).await;

    let (subnets, groups) = (sorted(&json!([a, b])), sorted(&json!([nodes, shared])));
    assert_eq!(*selected(&follows), json!({"subnetIds": subnets, "securityGroups": groups}));
    assert_eq!(follows["spec"]["forProvider"].get("subnetIds"), None);
    for group in [scene.group(&follows), scene.group(&once)] {
        assert_eq!((&sorted(&group["subnetIds"]), &sorted(&group["securityGroupIds"])), (&subnets, &groups));
    }

    moto.tag(&public, &[("follow", "private-c")]).await;
    scene.until_group(&follows, "subnetIds", json!([a, b, public])).await;
    let shows_all = |found: &Value| selected(found)["subnetIds"] == sorted(&json!([a, b, public]));
    world.until_object(&follows, "it shows three subnets", shows_all).await;
    world.assert_quiet().await;
    assert_eq!(sorted(&scene.group(&once)["subnetIds"]), subnets);

    // Terms are a field like any other: without them, the group inherits the cluster's subnets again.
    scene.edit(&follows, json!({"subnetSelectorTerms": null})).await;
    scene.until_group(&follows, "subnetIds", Value::Null).await;
}

#[tokio::test]
async fn a_subnet_that_one_look_up_lacks_rolls_nothing() {
    let scene @ Scene { world, moto, .. } = &Scene::start().await;
    let vpc = moto.vpc().await;
    moto.subnet(&vpc, 1, &[("flicker", "yes")]).await;
    let second = moto.subnet(&vpc, 2, &[("flicker", "yes")]).await;
    let terms = json!({"subnetSelectorTerms": tagged("flicker", "yes"), "updatePolicy": rolling(false)});
    let resource = scene.create(spec("flicker", terms)).await;

    moto.tag(&second, &[("flicker", "no")]).await;
    world.until_condition(&resource, Condition::is_false("UpToDate").message("must confirm")).await;
    moto.tag(&second, &[("flicker", "yes")]).await;

    world.until_condition(&resource, Condition::is_true("UpToDate")).await;
    assert_eq!(world.spot.writes().len(), 1, "only the create");
}

#[tokio::test]
async fn an_empty_result_or_an_outage_clears_nothing_and_holds_up_no_other_change() {
    let scene @ Scene { world, moto, relay } = &Scene::start().await;
    let vpc = moto.vpc().await;
    let subnet = moto.subnet(&vpc, 1, &[("outage", "yes")]).await;
    let group = moto.security_group(&vpc, "nodes", &[("outage", "yes")]).await;
    let terms = json!({
        "subnetSelectorTerms": tagged("outage", "yes"),
        "securityGroupSelectorTerms": tagged("outage", "yes"),
        "imageSelectorTerms": named("amazon", "eks-x86-*"),
        "updatePolicy": rolling(true),
    });
    let resource = scene.create(spec("steady", terms.clone())).await;

    moto.tag(&subnet, &[("outage", "no")]).await;
    let empty = r#"subnetSelectorTerms: nothing in EC2 has the tags {"outage":"yes"}"#;
    until_complaint(world, &resource, &[empty]).await;
    let unborn = world.apply(&spec("unborn", terms)).await;
    until_complaint(world, &unborn, &["create failed", empty]).await;
    world.delete(&unborn).await;
    world.until_gone(&unborn).await;

    relay.fail("DescribeSubnets", 503, "RequestLimitExceeded");
    relay.fail("DescribeSecurityGroups", 403, "UnauthorizedOperation");
    relay.fail("DescribeImages", 500, "InternalError");
    let codes =
        ["DescribeSubnets: AWS answered RequestLimitExceeded", "UnauthorizedOperation", "InternalError"];
    let failing = until_complaint(world, &resource, &codes).await;
    assert!(Condition::is_true("Ready").holds_for(&failing));
    scene.edit(&resource, json!({"name": "renamed"})).await;
    scene.until_group(&resource, "name", json!("renamed")).await;
    until_complaint(world, &resource, &codes).await;
    world.assert_quiet().await;
    assert!(!(world.describe(&resource).await + &world.rivet_log()).contains(SESSION_TOKEN));
    let metrics = world.rivet().metrics().await;
    for outcome in ["success", "throttled"] {
        let labels = format!(r#"provider="aws",operation="DescribeSubnets",outcome="{outcome}""#);
        assert!(metrics.contains(&labels), "{metrics}");
    }

    moto.tag(&subnet, &[("outage", "yes")]).await;
    relay.recover();
    world.until_ready(&resource).await;
    let held = scene.group(&resource);
    assert_eq!(
        json!([held["subnetIds"], held["securityGroupIds"], held["imageId"]]),
        json!([[subnet], [group], moto::X86])
    );
    assert_eq!(world.spot.writes().len(), 2, "one create, and one change of name");
}

#[tokio::test]
async fn a_fleet_shares_its_calls_and_makes_none_while_the_answers_are_fresh() {
    let scene @ Scene { world, moto, relay } = &Scene::start().await;
    world.apply(&config("slow", json!({"refreshSeconds": 3600}))).await;
    let vpc = moto.vpc().await;
    moto.subnet(&vpc, 1, &[("fleet", "yes")]).await;
    let group = moto.security_group(&vpc, "nodes", &[]).await;
    let member = |number: usize| {
        // No two have the same terms.
        let subnets = tagged("fleet", &format!("y{}", "*".repeat(number + 1)));
        let fields = json!({"subnetSelectorTerms": subnets, "securityGroups": [group], "imageId": moto::ARM});
        scene.create(using("slow", spec(&format!("fleet-{number}"), fields)))
    };
    let calls =
        || ["DescribeSubnets", "DescribeSecurityGroups", "DescribeImages"].map(|one| relay.calls(one).len());

    let start = Instant::now();
    let fleet = join_all((0..30).map(member)).await;
    // A write rests on an answer of the last ten seconds, so a slower machine may ask more often.
    let (made, allowed) = (calls(), 1 + start.elapsed().as_secs() as usize / 10);
    assert!(made.iter().all(|count| (1..=allowed).contains(count)), "{made:?} calls, not {allowed}");

    scene.edit(&fleet[0], json!({"name": "renamed"})).await;
    scene.until_group(&fleet[0], "name", json!("renamed")).await;
    world.assert_quiet().await;
    assert_eq!(calls(), made);
}
