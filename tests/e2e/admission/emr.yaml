# The sections are those of spot.yaml.
invalid:
  - [{multiZoneSetting: &zones [&zone {placement: [{zone: ap-guangzhou-3}]}, *zone, *zone], resourceSpec: [{coreCount: 2}]}, multiZoneSetting and resourceSpec exclude each other; remove one]
  - [{multiZone: false, multiZoneSetting: *zones, resourceSpec: null}, multiZoneSetting needs multiZone to be true]
  - [{multiZoneSetting: [*zone, *zone, *zone, *zone], resourceSpec: null}, multiZoneSetting]
  - [{multiZoneSetting: [*zone, {resourceSpec: [{taskCount: -1}]}], resourceSpec: null}, taskCount must be at least 0]
  - [{payMode: 0, timeUnit: m}, payMode 0 goes with timeUnit s]
  - [{payMode: 1, timeUnit: s}, payMode 1 with timeUnit m]
  - [{timeUnit: h}, "timeUnit must be one of s, m"]
  - [{needMasterWan: "true"}, "needMasterWan must be one of NEED_MASTER_WAN, NOT_NEED_MASTER_WAN"]
  - [{instanceName: short}, instanceName must be 6 to 36 letters]
  - [{instanceName: a123456789b123456789c123456789d123456}, instanceName must be 6 to 36 letters]
  - [{instanceName: nightly etl}, instanceName must be 6 to 36 letters]
  - [{terminateNodeInfo: [{nodeFlag: COMMON, cvmInstanceIds: [ins-1]}]}, "nodeFlag must be MASTER, CORE, TASK or ROUTER"]

ranges:
  - [payMode, 0, 1, [], {timeUnit: null}]
  - [supportHa, 0, 1, []]
  - [autoRenew, 0, 1, []]
  - [resourceSpec.masterCount, 0, null, []]
  - [resourceSpec.coreCount, 0, null, []]
  - [resourceSpec.taskCount, 0, null, []]
  - [resourceSpec.commonCount, 0, null, []]

incomplete:
  - [{instanceName: null}, spec.forProvider.instanceName]
  - [{productId: null}, spec.forProvider.productId]
  - [{softwares: null}, spec.forProvider.softwares]
  - [{supportHa: null}, spec.forProvider.supportHa]
  - [{payMode: null}, spec.forProvider.payMode]
  - [{vpcSettings: null}, spec.forProvider.vpcSettings]

valid:
  - {productId: 9999}
  - {instanceName: 每晚数据处理}
  - {instanceName: a123456789b123456789c123456789d1234_}
  - {payMode: 1, timeUnit: m, timeSpan: 12, autoRenew: 1}
  - {timeUnit: null, timeSpan: null}
  - {placement: {zone: ap-guangzhou-3, project_id: "0"}, displayStrategy: clusterList}
  - {multiZone: true, multiZoneSetting: *zones, resourceSpec: null, vpcSettings: null}
  - {multiZoneSetting: *zones, resourceSpec: [{}]}
  - {multiZone: false, multiZoneSetting: []}
  - {multiZone: false, multiZoneSetting: [*zone], resourceSpec: null}
  - {multiZoneSetting: [{}]}
  - {terminateNodeInfo: [{nodeFlag: task, cvmInstanceIds: [ins-1]}]}
  - {tags: {team: "", cost-center: "a+b=c.d@e"}}
  # How the peer reads back a role without nodes.
  - resourceSpec:
      - taskCount: 0
        taskResourceSpec: [{spec: "", cpu: 0, memSize: 0, diskSize: 0, diskType: "", rootSize: 0, storageType: 0}]
  # Enough for a cluster that exists already.
  - {resourceSpec: [{coreCount: 3}]}
