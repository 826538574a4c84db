//! The shape of each action's request. Rules between members are with the actions.

use std::sync::LazyLock;

use serde_json::Value;

use super::wire::Refusal;
use crate::schema::{Model, Nulls, Problem};

// Members typed `object` belong to features that are not simulated. The upper bounds on counts and
// sizes stand in for quotas.
const TABLE: &str = "
@Tag        TagKey TagValue
@Vpc        VpcId! SubnetId!
@Placement  Zone! ProjectId:int(0..)
@Login      Password PublicKeyId
@Disk       DiskType Volume:int(1..99999) Count:int(0..5000)
@Resource
    Spec! StorageType!:int DiskType! MemSize!:int(1..9999999) Cpu!:int(1..) DiskSize!:int(0..99999)
    RootSize:int(0..) MultiDisks:[Disk] Tags:[Tag] InstanceType LocalDiskNum:int(0..) DiskNum:int(0..) GpuDesc
    PartitionNumber:int HCCHpcClusterId CustomNodeName GpuImageDriver:object
@Resources
    MasterResourceSpec:Resource CoreResourceSpec:Resource
    TaskResourceSpec:Resource CommonResourceSpec:Resource
    MasterCount:int(0..5000) CoreCount:int(0..5000) TaskCount:int(0..5000) CommonCount:int(0..5000)
@ZoneSetting  ZoneTag:master|standby|third-party VPCSettings:Vpc Placement:Placement ResourceSpec:Resources
@Script
    Path Args:[str] Bucket Region Domain RunOrder:int WhenRun CosFileName CosFileURI CosSecretId CosSecretKey
    AppId Remark
@Purchase
    PayMode!:int(0..1) TimeUnit!:s|m TimeSpan!:int(1..) AutoRenew:int(0..1) ClientToken Tags:[Tag]
    PreExecutedFileSettings:[Script] DisasterRecoverGroupIds:[str] PartitionNumber:int
@Compute    ResourceBaseType ComputeResourceId
@Page       Offset:int(0..) Limit:int(0..100) OrderField Asc:int(0..1)
@Listing    ..Page DisplayStrategy!:clusterList|monitorManage|cloudHardwareManage|componentManage

@CreateInstance
    ..Purchase ProductId!:int(1..) Software!:[str]+ SupportHA!:int(0..1) InstanceName! LoginSettings!:Login
    VPCSettings:Vpc Placement:Placement ResourceSpec:Resources SgId SceneName ExtendFsField
    NeedMasterWan:NEED_MASTER_WAN|NOT_NEED_MASTER_WAN
    VersionID:int(0..1) MultiZone:bool MultiZoneSettings:[ZoneSetting]
    COSSettings:object CosBucket RemoteLoginAtCreate:int CheckSecurity:int CbsEncrypt:int(0..1)
    CbsSysEncrypt:int(0..1) MetaType UnifyMetaInstanceId MetaDBInfo:object DefaultMetaVersion NeedCdbAudit:int
    ApplicationRole ExternalService:[object] NodeMarks:[object] LoadBalancerId SgIP WebUiVersion:int
@ScaleOutInstance
    ..Purchase ..Compute InstanceId! ZoneId:int SubnetId
    MasterCount:int(0..5000) CoreCount:int(0..5000) TaskCount:int(0..5000) RouterCount:int(0..5000)
    UnNecessaryNodeList:[int] SoftDeployInfo:[int] ServiceNodeInfo:[int] HardwareResourceType PodSpec:object
    PodParameter:object ClickHouseClusterName ClickHouseClusterType YarnNodeLabel StartServiceAfterScaleOut
    ScaleOutServiceConfAssign ComputeResourceAdvanceParams:object NodeMarks:object WarehouseName
@AddNodeResourceConfig
    ..Compute InstanceId! ResourceType!:CORE|TASK|ROUTER ResourceConfig!:Resource PayMode!:int(0..1)
    IsDefault:DEFAULT|BACKUP ZoneId:int MultipleResourceConfig:[Resource] HardwareResourceType
@SetNodeResourceConfigDefault
    ..Compute InstanceId! ResourceConfigId!:int(0..) ResourceType:CORE|TASK|ROUTER HardwareResourceType
@DescribeNodeResourceConfigFast
    ..Compute InstanceId! ResourceType!:CORE|TASK|ROUTER|ALL PayMode!:int(0..1) ZoneId:int HardwareResourceType
@TerminateClusterNodes
    InstanceId! CvmInstanceIds!:[str]+ NodeFlag!:MASTER|CORE|TASK|ROUTER GraceDownFlag:bool
    GraceDownTime:int(60..1800)
@TerminateInstance    ..Compute InstanceId! ResourceIds:[str] RetainTkeCluster:bool
@ModifyInstanceBasic  ..Compute InstanceId! ClusterName!
@ModifyAutoRenewFlag
    InstanceId! ResourceIds!:[str]+ ComputeResourceId
    RenewFlag!:NOTIFY_AND_AUTO_RENEW|NOTIFY_AND_MANUAL_RENEW|DISABLE_NOTIFY_AND_MANUAL_RENEW
@ModifyResourcesTags  ModifyType!:Cluster|Node ModifyResourceTagsInfoList!:[Retagging]+
@Retagging
    ResourceId! Resource! ResourcePrefix! ResourceRegion! ServiceType!
    AddTags:[Tag] ModifyTags:[Tag] DeleteTags:[Tag]

@DescribeInstances      ..Listing InstanceIds:[str] ProjectId:int(-1..)
@DescribeInstancesList  ..Listing Filters:[Filter] ClusterType:int
@Filter                 Name!:ClusterId|ClusterName|ClusterStatus Values!:[str]+
@DescribeClusterNodes
    ..Page InstanceId! NodeFlag!:all|master|core|task|common|router|db|recyle|renew ExportDb:bool
    HardwareResourceType SearchFields:[object]
@DescribeClusterFlowStatusDetail  InstanceId! FlowParam!:FlowParam NeedExtraDetail:bool
@FlowParam              FKey!:TraceId|FlowId FValue!

@ModifyResourceTags  Resource! ReplaceTags:[TagPair]+ DeleteTags:[TagKey]+
@TagPair             TagKey! TagValue! Category
@TagKey              TagKey!
@DescribeResourceTagsByResourceIds
    ServiceType! ResourcePrefix! ResourceIds!:[str]+ ResourceRegion! Offset:int(0..) Limit:int(0..)
    Category:Custom|System|All

@DescribeZones
@OfflineIsolatedInstances  InstanceIds!:[str]+

@Session     RoleArn! RoleSessionName! DurationSeconds:int(1..43200)
@SessionTag  Key! Value!
@AssumeRole  ..Session Policy ExternalId Tags:[SessionTag] SourceIdentity SerialNumber TokenCode
@AssumeRoleWithWebIdentity  ..Session ProviderId! WebIdentityToken!
@GetCallerIdentity
";

static MODEL: LazyLock<Model> = LazyLock::new(|| Model::parse(TABLE, Nulls::Refused));

pub(super) fn check_body(action: &str, body: &Value) -> Result<(), Refusal> {
    MODEL.check(action, body).map_err(|found| {
        let code = match found.problem {
            Problem::Unknown => "UnknownParameter",
            Problem::Missing => "MissingParameter",
            Problem::Mistyped(_) => "InvalidParameter",
            Problem::BadValue(_) => "InvalidParameterValue",
        };
        Refusal::new(code, found.to_string())
    })
}

#[test]
fn every_shape_is_defined() {
    assert_eq!(MODEL.undefined_shapes(), [""; 0]);
}
