//! Images by owner and name.

use super::moto::{ARM, OLD_X86, X86};
use super::*;

fn image_ids(images: &Value) -> Vec<&str> {
    items(images).iter().map(|image| text(&image["imageId"])).collect()
}

#[tokio::test]
async fn terms_choose_the_owners_newest_image_of_each_architecture_and_a_takeover_keeps_its_own() {
    let scene @ Scene { world, moto, .. } = &Scene::start().await;
    moto.publish("eks-x86-by-someone-else").await;

    let both = scene.create(spec("both", json!({"imageSelectorTerms": named("amazon", "eks-*")}))).await;
    assert_eq!(sorted(&scene.group(&both)["images"]), json!([{"id": X86}, {"id": ARM}]));
    let images = json!([
        {"imageId": ARM, "name": "eks-arm-a", "architecture": "arm64"},
        {"imageId": X86, "name": "eks-x86-a", "architecture": "x86_64"},
    ]);
    assert_eq!(*selected(&both), json!({"images": images}));

    let terms = json!({"imageSelectorTerms": named("amazon", "eks-x86-?"), "updatePolicy": rolling(false)});
    for (name, mut group) in
        [("one", json!({"imageId": OLD_X86})), ("listed", json!({"images": [{"id": OLD_X86}]}))]
    {
        group["oceanId"] = OCEAN.into();
        let annotations = json!({"crossplane.io/external-name": world.spot.seed(group)});
        let adopted = scene
            .create(merged(spec(name, terms.clone()), json!({"metadata": {"annotations": annotations}})))
            .await;
        assert_eq!(image_ids(&selected(&adopted)["images"]), [OLD_X86]);
        assert_eq!(image_ids(&selected(&adopted)["newerImages"]), [X86]);
    }
    world.assert_quiet().await;
    assert!(world.spot.rolls(OCEAN).is_empty());
}

#[tokio::test]
async fn only_opting_in_or_editing_the_terms_takes_a_newer_image() {
    let scene @ Scene { world, moto, .. } = &Scene::start().await;
    let first = moto.publish("pinned-1").await;
    let group = |name, follows| {
        let fields = json!({
            "imageSelectorTerms": named("self", "pinned-*"),
            "updatePolicy": rolling(follows),
            "rootVolumeSize": moto::ROOT_GIB,
        });
        scene.create(spec(name, fields))
    };
    let (pinned, follows) = tokio::join!(group("pinned", false), group("follows", true));
    for resource in [&pinned, &follows] {
        world.spot.set_group_nodes(external_name(resource).unwrap(), 2);
    }

    let second = moto.publish("pinned-2").await;
    scene.until_group(&follows, "imageId", json!(second)).await;
    world.until("the group that opted in is rolled", || scene.rolls_of(&follows) == 1).await;
    let knows = |found: &Value| image_ids(&selected(found)["newerImages"]) == [&second];
    world.until_object(&pinned, "it knows of the newer image", knows).await;

    // Neither a restart nor an edit that was refused and undone loosens the pin.
    world.restart_rivet().await;
    scene.edit(&pinned, json!({"imageSelectorTerms": named("self", "pinned-2"), "rootVolumeSize": 1})).await;
    until_complaint(world, &pinned, &["the root volume has 1 GiB"]).await;
    scene
        .edit(
            &pinned,
            json!({"imageSelectorTerms": named("self", "pinned-*"), "rootVolumeSize": moto::ROOT_GIB}),
        )
        .await;
    assert!(knows(&world.until_ready(&pinned).await));

    moto.deregister(&first).await;
    until_complaint(world, &pinned, &[&first, "no longer available"]).await;
    assert_eq!((&scene.group(&pinned)["imageId"], scene.rolls_of(&pinned)), (&json!(first), 0));

    scene.edit(&pinned, json!({"imageSelectorTerms": named("self", "pinned-?")})).await;
    scene.until_group(&pinned, "imageId", json!(second)).await;
    world.until("the group whose terms changed is rolled", || scene.rolls_of(&pinned) == 1).await;
    assert_eq!(scene.rolls_of(&follows), 1);
}

#[tokio::test]
async fn a_pin_does_not_fight_the_clusters_own_image_updates() {
    let scene @ Scene { world, moto, relay } = &Scene::start().await;
    moto.publish("patched-1").await;
    let fields = json!({"imageSelectorTerms": named("self", "patched-*"), "updatePolicy": rolling(false)});
    let resource = scene.create(spec("patched", fields)).await;
    let task = json!({"taskType": "amiAutoUpdate", "isEnabled": true});
    world.spot.set_cluster(OCEAN, json!({"scheduling": {"tasks": [task]}}));
    let left = || Condition::is_false("UpToDate").message("has replaced the image");

    world.spot.update_images(OCEAN, X86);
    world.until_condition(&resource, left()).await;

    // Terms that choose again after an outage are no edit.
    relay.fail("DescribeImages", 500, "InternalError");
    until_complaint(world, &resource, &["InternalError"]).await;
    relay.recover();
    world.until_condition(&resource, left()).await;
    world.assert_quiet().await;
    assert_eq!(world.spot.writes().len(), 1, "only the create");
}
