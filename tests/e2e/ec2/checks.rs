//! What is checked before a write.

use futures::future::join_all;

use super::moto::{ARM, OLD_X86, ROOT_DEVICE, ROOT_GIB, X86};
use super::*;

#[tokio::test]
async fn what_would_fail_at_node_launch_is_refused_in_a_create_and_in_an_update() {
    let scene @ Scene { world, moto, .. } = &Scene::start().await;
    let (vpc, other_vpc) = (moto.vpc().await, moto.vpc().await);
    let (subnet, far_subnet) = (moto.subnet(&vpc, 1, &[]).await, moto.subnet(&other_vpc, 1, &[]).await);
    let (group, far_group) =
        (moto.security_group(&vpc, "a", &[]).await, moto.security_group(&other_vpc, "a", &[]).await);
    let sound = json!({
        "subnetIds": [subnet],
        "securityGroups": [group],
        "imageId": X86,
        "rootVolumeSize": ROOT_GIB,
        "updatePolicy": rolling(false),
    });
    let images = |one, other| json!({"imageId": null, "images": [{"imageId": one}, {"imageId": other}]});
    let device = |name, size| json!({"rootVolumeSize": null, "blockDeviceMappings": [{"deviceName": name, "ebs": [{"volumeSize": size}]}]});
    let cramped = format!("the root volume has 14 GiB, but {X86} needs 15");
    let faults = [
        (json!({"subnetIds": [subnet, "subnet-0bad"]}), "EC2 has no subnet subnet-0bad"),
        // The subnet is sound, but must not move without its group.
        (
            json!({"subnetIds": [far_subnet], "securityGroups": ["sg-0bad"]}),
            "EC2 has no security group sg-0bad",
        ),
        (json!({"subnetIds": [subnet, far_subnet]}), "must share a VPC"),
        (json!({"securityGroups": [far_group]}), "must share a VPC"),
        (json!({"imageId": "ami-0bad"}), "EC2 has no available image ami-0bad"),
        (json!({"imageId": "*"}), "EC2 has no available image *"),
        (images(X86, OLD_X86), "are both for x86_64"),
        (json!({"rootVolumeSize": 14}), &cramped),
        (device(ROOT_DEVICE, 14), &cramped),
    ];

    join_all(faults.iter().enumerate().map(async |(number, (fault, reason))| {
        let unborn = spec(&format!("unborn-{number}"), merged(sound.clone(), fault.clone()));
        world.apply(&unborn).await;
        let resource = scene.create(spec(&format!("edited-{number}"), sound.clone())).await;
        let expected = merged(scene.group(&resource), json!({"name": "renamed", "updatedAt": null}));
        scene.edit(&resource, merged(fault.clone(), json!({"name": "renamed"}))).await;

        until_complaint(world, &unborn, &["create failed", reason]).await;
        until_complaint(world, &resource, &["update failed", reason]).await;
        assert_eq!(merged(scene.group(&resource), json!({"updatedAt": null})), expected, "{fault}");
    }))
    .await;
    world.assert_quiet().await;
    assert_eq!((world.spot.launch_specs().len(), world.spot.rolls(OCEAN).len()), (faults.len(), 0));

    // All of it at once, and sound: a move to another VPC, two architectures, and a small second disk.
    let resource = scene.create(spec("moved", sound)).await;
    let mut moved = json!({"subnetIds": [far_subnet], "securityGroups": [far_group]});
    for more in [images(X86, ARM), device("/dev/sdb", 1)] {
        moved.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    }
    scene.edit(&resource, moved).await;
    scene.until_group(&resource, "securityGroupIds", json!([far_group])).await;
    scene.until_group(&resource, "images", json!([{"id": X86}, {"id": ARM}])).await;
}

#[tokio::test]
async fn a_security_group_serves_each_vpc_that_it_is_associated_with() {
    const ASSOCIATIONS: &str = "DescribeSecurityGroupVpcAssociations";
    let scene @ Scene { world, moto, relay } = &Scene::start().await;
    let (vpc, home) = (moto.vpc().await, moto.vpc().await);
    let subnet = moto.subnet(&vpc, 1, &[]).await;
    let (local, shared) =
        (moto.security_group(&vpc, "a", &[]).await, moto.security_group(&home, "a", &[]).await);
    let resource =
        scene.create(spec("shared", json!({"subnetIds": [subnet], "securityGroups": [local]}))).await;
    assert!(relay.calls(ASSOCIATIONS).is_empty(), "an ordinary group needs no further permission");

    relay.fail(ASSOCIATIONS, 403, "UnauthorizedOperation");
    scene.edit(&resource, json!({"securityGroups": [local, shared]})).await;
    until_complaint(world, &resource, &["must share a VPC", ASSOCIATIONS, "UnauthorizedOperation"]).await;

    relay.associate(&shared, &vpc, "disassociated");
    relay.recover();
    let is_refused = |found: &Value| {
        let synced = |fragment| Condition::is_false("Synced").message(fragment).holds_for(found);
        synced("must share a VPC") && !synced(ASSOCIATIONS)
    };
    world.until_object(&resource, "only the VPCs are at fault", is_refused).await;

    relay.associate(&shared, &vpc, "associated");
    scene.until_group(&resource, "securityGroupIds", json!([local, shared])).await;
}
