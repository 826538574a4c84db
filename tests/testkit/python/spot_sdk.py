"""Takes a launch spec through its life with Spot's own SDK.

Usage: spot_sdk.py URL ACCOUNT TOKEN OCEAN
"""

import sys
from collections.abc import Callable

from sdk_support import expect, loopback_host, wait_for
from spotinst_sdk2 import SpotinstSession
from spotinst_sdk2.client import SpotinstClientException
from spotinst_sdk2.clients.ocean import OceanAwsClient
from spotinst_sdk2.models.ocean import aws

Group = aws.VirtualNodeGroup


def connect(url: str, account: str, token: str) -> OceanAwsClient:
    base_url = f"http://{loopback_host(url)}"
    session = SpotinstSession(base_url=base_url, account_id=account, auth_token=token)
    return session.client("ocean_aws", print_output=False, timeout=30)


def expect_refusal(text: str, call: Callable[[], object]) -> None:
    try:
        call()
    except SpotinstClientException as error:
        if text not in error.message:
            raise
    else:
        raise AssertionError(f"wanted a refusal with {text!r}")


def create(spot: OceanAwsClient, ocean: str) -> str:
    volume = aws.EBS(volume_type="gp3", volume_size=20, throughput=125)
    group = Group(
        ocean_id=ocean,
        name="from-sdk",
        image_id="ami-1",
        user_data="ZWNobw==",
        iam_instance_profile=aws.IamInstanceProfile(name="nodes"),
        security_group_ids=["sg-1"],
        subnet_ids=["subnet-1", "subnet-2"],
        labels=[aws.Labels(key="team", value="data")],
        taints=[aws.Taints(key="gpu", value="yes", effect="NoSchedule")],
        block_device_mappings=[
            aws.BlockDeviceMappings(device_name="/dev/xvda", ebs=volume)
        ],
        resource_limits=aws.VNGResourceLimits(
            min_instance_count=0, max_instance_count=4
        ),
        strategy=aws.VNGStrategy(spot_percentage=80),
    )
    group_id = spot.create_virtual_node_group(group, initial_nodes=2)["id"]
    (read,) = spot.get_virtual_node_group(group_id)
    expect(read["labels"], [{"key": "team", "value": "data"}])
    expect(spot.get_all_virtual_node_groups(ocean), [read])
    expect(spot.get_all_virtual_node_groups(), [read])
    nodes = spot.get_cluster_nodes(ocean, launch_spec_id=group_id)
    expect([node["launch_spec_id"] for node in nodes], [group_id] * 2)
    expect(spot.get_ocean_cluster(ocean)["id"], ocean)
    return group_id


def update(spot: OceanAwsClient, group_id: str) -> None:
    def put(group: Group) -> dict:
        return spot.update_virtual_node_group(group_id, group, auto_apply_tags=True)

    images = [aws.ImageId(id="ami-2")]
    expect_refusal("ValidationError", lambda: put(Group(images=images)))
    misspelt = Group()
    misspelt.subnet_idz = ["subnet-1"]
    expect_refusal("body:launchSpec.subnetIdz", lambda: put(misspelt))

    limits = aws.VNGResourceLimits(max_instance_count=9)
    tags = [aws.Tags(tag_key="env", tag_value="test")]
    read = put(Group(images=images, image_id=None, resource_limits=limits, tags=tags))
    expect("image_id" in read, False)
    expect(read["name"], "from-sdk")
    expect(read["resource_limits"], {"min_instance_count": 0, "max_instance_count": 9})


def roll(spot: OceanAwsClient, ocean: str, group_id: str) -> None:
    order = aws.Roll(batch_size_percentage=50, launch_spec_ids=[group_id], comment="a")
    first = spot.initiate_roll(ocean, order)["id"]
    expect_refusal("2 Rolls", lambda: spot.initiate_roll(ocean, order))
    expect(spot.update_roll(ocean, first, "STOPPED")["status"], "STOPPED")

    second = spot.initiate_roll(ocean, order)["id"]
    wait_for(lambda: spot.get_roll(ocean, second)["status"], "COMPLETED")
    expect([roll["comment"] for roll in spot.list_rolls(ocean)], ["a", "a"])


def delete(spot: OceanAwsClient, group_id: str) -> None:
    spot.delete_virtual_node_group(group_id, delete_nodes=True)
    gone = "CANT_GET_OCEAN_LAUNCH_SPEC"
    expect_refusal(gone, lambda: spot.get_virtual_node_group(group_id))
    expect_refusal("does not exist", lambda: spot.delete_virtual_node_group(group_id))


def main(url: str, account: str, token: str, ocean: str) -> None:
    expect_refusal("401", connect(url, account, "wrong").get_all_virtual_node_groups)
    spot = connect(url, account, token)
    group_id = create(spot, ocean)
    update(spot, group_id)
    roll(spot, ocean, group_id)
    delete(spot, group_id)


if __name__ == "__main__":
    main(*sys.argv[1:])
