"""Takes an EMR cluster through its life with Tencent's own SDKs.

Usage: tencent_sdk.py URL SECRET_ID SECRET_KEY REGION ROLE_ARN WEB_ROLE_ARN ORDER_JSON
"""

import importlib
import json
import sys
import warnings
from collections.abc import Callable
from typing import Any

from sdk_support import expect, loopback_host, wait_for
from tencentcloud.common.credential import Credential
from tencentcloud.common.exception import TencentCloudSDKException
from tencentcloud.common.profile.client_profile import ClientProfile
from tencentcloud.common.profile.http_profile import HttpProfile

PACKAGES = {
    "cdb": "v20170320",
    "cvm": "v20170312",
    "emr": "v20190103",
    "sts": "v20180813",
    "tag": "v20180813",
}
PREPAID = {"PayMode": 1, "TimeUnit": "m", "TimeSpan": 1}


class Cloud:
    def __init__(self, url: str, region: str, credential: Credential) -> None:
        self.url = url
        self.region = region
        self.credential = credential

    def signing_with(self, credential: Credential) -> "Cloud":
        return Cloud(self.url, self.region, credential)

    def client(self, service: str) -> Any:
        package = f"tencentcloud.{service}.{PACKAGES[service]}"
        module = importlib.import_module(f"{package}.{service}_client")
        http = HttpProfile(protocol="http", endpoint=loopback_host(self.url))
        # The region breaker would fall back to a real host.
        profile = ClientProfile(httpProfile=http, disable_region_breaker=True)
        client = getattr(module, f"{service.capitalize()}Client")
        return client(self.credential, self.region, profile)

    def call(self, service: str, action: str, **members: object) -> Any:
        """Goes through the SDK's request and reply types."""
        package = f"tencentcloud.{service}.{PACKAGES[service]}"
        request = getattr(
            importlib.import_module(f"{package}.models"), f"{action}Request"
        )()
        request.from_json_string(json.dumps(members))
        return getattr(self.client(service), action)(request)


class Cluster:
    def __init__(self, cloud: Cloud, cluster_id: str) -> None:
        self.cloud = cloud
        self.id = cluster_id

    def call(self, action: str, **members: object) -> Any:
        return self.cloud.call("emr", action, InstanceId=self.id, **members)

    def read(self) -> Any:
        query = {"DisplayStrategy": "clusterList", "ProjectId": -1}
        reply = self.cloud.call(
            "emr", "DescribeInstances", InstanceIds=[self.id], **query
        )
        return reply.ClusterList[0] if reply.ClusterList else None

    def status(self) -> int | None:
        return getattr(self.read(), "Status", None)

    def nodes(self, flag: str) -> list[Any]:
        return self.call("DescribeClusterNodes", NodeFlag=flag).NodeList or []

    def finish_flow(self, key: str, value: object) -> None:
        flow = {"FKey": key, "FValue": str(value)}
        action = "DescribeClusterFlowStatusDetail"
        wait_for(lambda: self.call(action, FlowParam=flow).FlowTotalStatus, 2)


def expect_refusal(code: str, call: Callable[[], object]) -> None:
    try:
        call()
    except TencentCloudSDKException as error:
        expect(error.code, code)
    else:
        raise AssertionError(f"wanted {code}")


def gateway(cloud: Cloud) -> None:
    forger = cloud.signing_with(Credential(cloud.credential.secret_id, "wrong"))
    expect_refusal(
        "AuthFailure.SignatureFailure", lambda: forger.call("cvm", "DescribeZones")
    )
    emr = cloud.client("emr")
    misspelt = {"DisplayStrategy": "clusterList", "Limmit": 1}
    expect_refusal("UnknownParameter", lambda: emr.call("DescribeInstances", misspelt))
    expect_refusal("MissingParameter", lambda: emr.call("DescribeInstances", {}))
    zones = cloud.call("cvm", "DescribeZones").ZoneSet
    expect({zone.Zone: zone.ZoneId for zone in zones}["ap-guangzhou-3"], "100003")


def assume_roles(cloud: Cloud, role: str, web_role: str) -> Cloud:
    uin = cloud.call("sts", "GetCallerIdentity").AccountId
    key = cloud.call(
        "sts", "AssumeRole", RoleArn=role, RoleSessionName="sdk"
    ).Credentials
    tokenless = cloud.signing_with(Credential(key.TmpSecretId, key.TmpSecretKey))
    expect_refusal(
        "AuthFailure.TokenFailure", lambda: tokenless.call("cvm", "DescribeZones")
    )
    session = cloud.signing_with(
        Credential(key.TmpSecretId, key.TmpSecretKey, key.Token)
    )
    expect(session.call("sts", "GetCallerIdentity").AccountId, uin)

    identity = {
        "RoleArn": web_role,
        "RoleSessionName": "sdk",
        "ProviderId": "oidc",
        "WebIdentityToken": "pod-token",
    }
    reply = cloud.client("sts").call_json(
        "AssumeRoleWithWebIdentity", identity, options={"SkipSign": True}
    )
    web = reply["Response"]["Credentials"]
    return cloud.signing_with(
        Credential(web["TmpSecretId"], web["TmpSecretKey"], web["Token"])
    )


def create(cloud: Cloud, order: dict[str, Any]) -> Cluster:
    order = order | PREPAID | {"ClientToken": "first"}
    order["Software"].append("hive-3.1.3")
    cluster = Cluster(cloud, cloud.call("emr", "CreateInstance", **order).InstanceId)
    expect(cloud.call("emr", "CreateInstance", **order).InstanceId, cluster.id)
    wait_for(cluster.status, 2)
    expect(cluster.read().ConfigDetail.CoreResource.MemSize, 8192)
    nodes = cluster.nodes("all")
    expect([node.Flag for node in nodes], [2, 2, 1])
    expect((nodes[0].MemSize, nodes[0].DiskSize), (8 << 30, "200.00 GB"))
    return cluster


def scale(cluster: Cluster, spec: dict[str, Any]) -> None:
    def add_tasks() -> Any:
        return cluster.call("ScaleOutInstance", TaskCount=2, **PREPAID)

    def add_size() -> None:
        cluster.call(
            "AddNodeResourceConfig", ResourceType="TASK", ResourceConfig=spec, PayMode=1
        )

    def only_size() -> Any:
        reply = cluster.call(
            "DescribeNodeResourceConfigFast", ResourceType="TASK", PayMode=1
        )
        [size] = reply.Data[0].ResourceData
        return size

    add_size()
    expect_refusal("ResourceUnavailable.RepeatSpec", add_size)
    expect_refusal("ResourceUnavailable.ResourceSpecNotDefaultSpec", add_tasks)
    size = only_size()
    expect((size.IsDefault, size.Resource.MemSize), ("BACKUP", spec["MemSize"]))
    cluster.call("SetNodeResourceConfigDefault", ResourceConfigId=size.ResourceConfigId)
    expect(only_size().IsDefault, "DEFAULT")
    cluster.finish_flow("TraceId", add_tasks().TraceId)
    first, second = (node.OrderNo for node in cluster.nodes("task"))
    flow = cluster.call(
        "TerminateClusterNodes", NodeFlag="TASK", CvmInstanceIds=[first]
    )
    cluster.finish_flow("FlowId", flow.FlowId)
    expect([node.OrderNo for node in cluster.nodes("task")], [second])


def edit(cloud: Cloud, cluster: Cluster) -> None:
    cluster.call("ModifyInstanceBasic", ClusterName="renamed")
    by_name = [{"Name": "ClusterName", "Values": ["renamed"]}]
    found = cloud.call(
        "emr", "DescribeInstancesList", DisplayStrategy="clusterList", Filters=by_name
    )
    expect([item.ClusterId for item in found.InstancesList], [cluster.id])

    ids = [node.EmrResourceId for node in cluster.nodes("core")]
    cluster.call(
        "ModifyAutoRenewFlag", ResourceIds=ids, RenewFlag="NOTIFY_AND_AUTO_RENEW"
    )
    expect([node.IsAutoRenew for node in cluster.nodes("all")], [1, 1, 0, 0])


def retag(cloud: Cloud, cluster: Cluster) -> None:
    resource = f"qcs::emr:{cloud.region}:uin/:emr-instance/{cluster.id}"
    kind = {
        "ServiceType": "emr",
        "ResourcePrefix": "emr-instance",
        "ResourceRegion": cloud.region,
    }
    team, env = ({"TagKey": key, "TagValue": "x"} for key in ("team", "env"))
    cloud.call("tag", "ModifyResourceTags", Resource=resource, ReplaceTags=[team])
    change = kind | {"Resource": resource, "ResourceId": cluster.id, "AddTags": [env]}
    reply = cloud.call(
        "emr",
        "ModifyResourcesTags",
        ModifyType="Cluster",
        ModifyResourceTagsInfoList=[change],
    )
    cluster.finish_flow("FlowId", reply.ClusterToFlowIdList[0].FlowId)
    query = kind | {"ResourceIds": [cluster.id], "Category": "Custom"}
    tags = cloud.call("tag", "DescribeResourceTagsByResourceIds", **query).Tags
    expect({tag.TagKey for tag in tags}, {"team", "env"})
    expect({tag.TagKey for tag in cluster.read().Tags}, {"team", "env"})


def delete(cloud: Cloud, cluster: Cluster) -> None:
    meta_db = cluster.read().MetaDb

    def take_offline() -> None:
        cloud.call("cdb", "OfflineIsolatedInstances", InstanceIds=[meta_db])

    expect_refusal("OperationDenied.WrongStatus", take_offline)
    for status in (23, None):
        cluster.call("TerminateInstance")
        wait_for(cluster.status, status)
    take_offline()
    expect_refusal("ResourceNotFound.InstanceNotFound", lambda: cluster.nodes("all"))


def main() -> None:
    url, secret_id, secret_key, region, role, web_role, order_json = sys.argv[1:]
    # The SDK only warns of a member that its types lack, in a request or a reply.
    warnings.filterwarnings("error", message=".*useless")
    order = json.loads(order_json)
    cloud = Cloud(url, region, Credential(secret_id, secret_key))
    gateway(cloud)
    cloud = assume_roles(cloud, role, web_role)
    cluster = create(cloud, order)
    scale(cluster, order["ResourceSpec"]["CoreResourceSpec"])
    edit(cloud, cluster)
    retag(cloud, cluster)
    delete(cloud, cluster)


if __name__ == "__main__":
    main()
