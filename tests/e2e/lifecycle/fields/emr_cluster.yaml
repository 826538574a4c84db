one-zone:
  forProvider:
    instanceName: one-zone
    productId: 44
    softwares: [zookeeper-3.6.3, hdfs-3.2.2, yarn-3.2.2, knox-1.6.1, openldap-2.4.44]
    supportHa: 1
    payMode: 1
    timeUnit: m
    timeSpan: 3
    autoRenew: 1
    vpcSettings: {vpc_id: vpc-11111111, subnet_id: subnet-11111111}
    placementInfo: [{zone: ap-guangzhou-4, projectId: 1207}]
    sgId: sg-11111111
    needMasterWan: NEED_MASTER_WAN
    sceneName: Hadoop-Kudu
    extendFsField: ofs-mount
    tags: {team: data, cost: "42"}
    loginSettingsSecretRef: {namespace: crossplane-system, name: both}
    displayStrategy: clusterList
    deleteOptions: [{releaseFromRecycleBin: true, deleteMetaDb: true}]
    terminateNodeInfo: [{nodeFlag: TASK, cvmInstanceIds: [ins-longgone]}]
    preExecutedFileSettings:
      - args: [--zone, a, --after, a]
        runOrder: 2
        whenRun: clusterAfter
        cosFileName: tune.sh
        cosFileUri: cos://scripts/tune.sh
        cosSecretId: cos-id
        cosSecretKey: cos-key-in-spec
        remark: tunes the kernel
      - runOrder: 1
        cosSecretKeySecretRef: {namespace: crossplane-system, name: cos, key: key}
    resourceSpec: &every-role
      - masterCount: 2
        masterResourceSpec: &master
          - spec: CVM.S5
            cpu: 4
            memSize: 8192
            diskType: CLOUD_PREMIUM
            diskSize: 110
            storageType: 4
            rootSize: 51
            multiDisks: [{diskType: CLOUD_PREMIUM, volume: 110, count: 1}]
        coreCount: 3
        coreResourceSpec: &core
          - spec: CVM.SA2
            cpu: 8
            memSize: 16384
            diskType: CLOUD_SSD
            diskSize: 220
            storageType: 5
            rootSize: 52
            multiDisks: [{diskType: CLOUD_HSSD, volume: 500, count: 2}]
        taskCount: 1
        taskResourceSpec:
          - spec: CVM.M5
            cpu: 16
            memSize: 65536
            diskType: CLOUD_HSSD
            diskSize: 330
            storageType: 13
            rootSize: 53
            multiDisks: [{diskType: CLOUD_THROUGHPUT, volume: 600, count: 3}]
        commonCount: 4
        commonResourceSpec:
          - spec: CVM.S6
            cpu: 2
            memSize: 4096
            diskType: CLOUD_BSSD
            diskSize: 440
            storageType: 6
            rootSize: 54
            multiDisks: [{diskType: CLOUD_SSD, volume: 700, count: 4}]
  wire:
    InstanceName: one-zone
    ProductId: 44
    Software: [zookeeper-3.6.3, hdfs-3.2.2, yarn-3.2.2, knox-1.6.1, openldap-2.4.44]
    SupportHA: 1
    PayMode: 1
    TimeUnit: m
    TimeSpan: 3
    AutoRenew: 1
    VPCSettings: {VpcId: vpc-11111111, SubnetId: subnet-11111111}
    Placement: {Zone: ap-guangzhou-4, ProjectId: 1207}
    SgId: sg-11111111
    NeedMasterWan: NEED_MASTER_WAN
    SceneName: Hadoop-Kudu
    ExtendFsField: ofs-mount
    Tags: [{TagKey: team, TagValue: data}, {TagKey: cost, TagValue: "42"}]
    LoginSettings: {Password: Harbour@2290, PublicKeyId: skey-a1b2c3d4}
    PreExecutedFileSettings:
      - Args: [--zone, a, --after, a]
        RunOrder: 2
        WhenRun: clusterAfter
        CosFileName: tune.sh
        CosFileURI: cos://scripts/tune.sh
        CosSecretId: cos-id
        CosSecretKey: cos-key-in-spec
        Remark: tunes the kernel
      - RunOrder: 1
        CosSecretKey: cos-key-from-secret
    ResourceSpec: &wire-every-role
      MasterCount: 2
      MasterResourceSpec: &wire-master
        Spec: CVM.S5
        Cpu: 4
        MemSize: 8192
        DiskType: CLOUD_PREMIUM
        DiskSize: 110
        StorageType: 4
        RootSize: 51
        MultiDisks: [{DiskType: CLOUD_PREMIUM, Volume: 110, Count: 1}]
      CoreCount: 3
      CoreResourceSpec: &wire-core
        Spec: CVM.SA2
        Cpu: 8
        MemSize: 16384
        DiskType: CLOUD_SSD
        DiskSize: 220
        StorageType: 5
        RootSize: 52
        MultiDisks: [{DiskType: CLOUD_HSSD, Volume: 500, Count: 2}]
      TaskCount: 1
      TaskResourceSpec:
        Spec: CVM.M5
        Cpu: 16
        MemSize: 65536
        DiskType: CLOUD_HSSD
        DiskSize: 330
        StorageType: 13
        RootSize: 53
        MultiDisks: [{DiskType: CLOUD_THROUGHPUT, Volume: 600, Count: 3}]
      CommonCount: 4
      CommonResourceSpec:
        Spec: CVM.S6
        Cpu: 2
        MemSize: 4096
        DiskType: CLOUD_BSSD
        DiskSize: 440
        StorageType: 6
        RootSize: 54
        MultiDisks: [{DiskType: CLOUD_SSD, Volume: 700, Count: 4}]
  atProvider:
    timeUnit: null
    timeSpan: null
    extendFsField: null
    loginSettingsSecretRef: null
    displayStrategy: null
    deleteOptions: null
    terminateNodeInfo: null
    preExecutedFileSettings: null

# With the deprecated placement, and with no time unit or public address asked for.
old-placement:
  forProvider:
    instanceName: old-placement
    productId: 38
    softwares: [hdfs-2.8.5, yarn-2.8.5, zookeeper-3.6.3, openldap-2.4.44, knox-1.6.1]
    supportHa: 0
    payMode: 0
    vpcSettings: {vpc_id: vpc-22222222, subnet_id: subnet-22222222}
    placement: {zone: ap-guangzhou-6, project_id: "77"}
    loginSettingsSecretRef: {namespace: crossplane-system, name: key-only}
    resourceSpec:
      - {masterCount: 1, masterResourceSpec: *master, coreCount: 2, coreResourceSpec: *core, taskCount: 0, commonCount: 0}
  wire:
    InstanceName: old-placement
    ProductId: 38
    Software: [hdfs-2.8.5, yarn-2.8.5, zookeeper-3.6.3, openldap-2.4.44, knox-1.6.1]
    SupportHA: 0
    PayMode: 0
    TimeUnit: s
    TimeSpan: 3600
    VPCSettings: {VpcId: vpc-22222222, SubnetId: subnet-22222222}
    Placement: {Zone: ap-guangzhou-6, ProjectId: 77}
    NeedMasterWan: NOT_NEED_MASTER_WAN
    Tags: []
    LoginSettings: {PublicKeyId: skey-e5f6a7b8}
    ResourceSpec:
      {MasterCount: 1, MasterResourceSpec: *wire-master, CoreCount: 2, CoreResourceSpec: *wire-core, TaskCount: 0, CommonCount: 0}
  atProvider:
    loginSettingsSecretRef: null

three-zones:
  forProvider:
    instanceName: three-zones
    productId: 44
    softwares: [hdfs-3.2.2, yarn-3.2.2, zookeeper-3.6.3, openldap-2.4.44, knox-1.6.1]
    supportHa: 1
    payMode: 0
    loginSettingsSecretRef: {namespace: crossplane-system, name: key-only}
    multiZone: true
    multiZoneSetting:
      - placement: [{zone: ap-guangzhou-7}]
        vpcSettings: {vpc_id: vpc-33333333, subnet_id: subnet-77777777}
        resourceSpec: *every-role
      - placement: [{zone: ap-guangzhou-3}]
        vpcSettings: {vpc_id: vpc-33333333, subnet_id: subnet-33333333}
        resourceSpec: *every-role
      - placement: [{zone: ap-guangzhou-5}]
        vpcSettings: {vpc_id: vpc-33333333, subnet_id: subnet-55555555}
        resourceSpec: *every-role
  wire:
    InstanceName: three-zones
    ProductId: 44
    Software: [hdfs-3.2.2, yarn-3.2.2, zookeeper-3.6.3, openldap-2.4.44, knox-1.6.1]
    SupportHA: 1
    PayMode: 0
    TimeUnit: s
    TimeSpan: 3600
    NeedMasterWan: NOT_NEED_MASTER_WAN
    Tags: []
    LoginSettings: {PublicKeyId: skey-e5f6a7b8}
    VersionID: 1
    MultiZone: true
    # The primary zone's, repeated as Tencent's Terraform provider does.
    Placement: {Zone: ap-guangzhou-7, ProjectId: 0}
    VPCSettings: {VpcId: vpc-33333333, SubnetId: subnet-77777777}
    MultiZoneSettings:
      - Placement: {Zone: ap-guangzhou-7, ProjectId: 0}
        VPCSettings: {VpcId: vpc-33333333, SubnetId: subnet-77777777}
        ResourceSpec: *wire-every-role
      - Placement: {Zone: ap-guangzhou-3, ProjectId: 0}
        VPCSettings: {VpcId: vpc-33333333, SubnetId: subnet-33333333}
        ResourceSpec: *wire-every-role
      - Placement: {Zone: ap-guangzhou-5, ProjectId: 0}
        VPCSettings: {VpcId: vpc-33333333, SubnetId: subnet-55555555}
        ResourceSpec: *wire-every-role
  atProvider:
    loginSettingsSecretRef: null
