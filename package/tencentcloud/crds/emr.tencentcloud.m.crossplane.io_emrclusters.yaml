---
# Written by `cargo xtask generate`.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: emrclusters.emr.tencentcloud.m.crossplane.io
spec:
  group: emr.tencentcloud.m.crossplane.io
  names:
    categories:
    - crossplane
    - managed
    - tencentcloud
    kind: EmrCluster
    listKind: EmrClusterList
    plural: emrclusters
    singular: emrcluster
  scope: Namespaced
  versions:
  - additionalPrinterColumns:
    - jsonPath: .status.conditions[?(@.type=='Synced')].status
      name: SYNCED
      priority: 0
      type: string
    - jsonPath: .status.conditions[?(@.type=='Ready')].status
      name: READY
      priority: 0
      type: string
    - jsonPath: .status.conditions[?(@.type=='UpToDate')].status
      name: UP-TO-DATE
      priority: 0
      type: string
    - jsonPath: .metadata.annotations.crossplane\.io/external-name
      name: EXTERNAL-NAME
      priority: 0
      type: string
    - jsonPath: .status.atProvider.state
      name: STATE
      priority: 0
      type: string
    - jsonPath: .status.atProvider.resourceSpec[0].coreCount
      name: CORE
      priority: 0
      type: integer
    - jsonPath: .status.atProvider.resourceSpec[0].taskCount
      name: TASK
      priority: 0
      type: integer
    - jsonPath: .status.atProvider.placementInfo[0].zone
      name: ZONE
      priority: 1
      type: string
    - jsonPath: .metadata.creationTimestamp
      name: AGE
      priority: 0
      type: date
    name: v1alpha1
    schema:
      openAPIV3Schema:
        description: A Tencent Cloud Elastic MapReduce cluster on CVM instances.
        properties:
          apiVersion:
            description: The object's group and version.
            type: string
          kind:
            description: The object's kind.
            type: string
          metadata:
            type: object
          spec:
            description: What the user wants of the resource.
            properties:
              forProvider:
                description: Fields that Rivet keeps the cloud equal to. Removing one clears it in the cloud.
                properties:
                  autoRenew:
                    description: >-
                      1 renews the nodes of a prepaid cluster when they expire, and 0 does not.
                      Hourly clusters ignore it.
                    type: number
                    x-kubernetes-validations:
                    - message: spec.forProvider.autoRenew must be from 0 to 1
                      optionalOldSelf: true
                      rule: >-
                        (self >= 0.0 && self <= 1.0) || (oldSelf.hasValue() && !((oldSelf.value() >=
                        0.0 && oldSelf.value() <= 1.0)))
                  deleteOptions:
                    description: >-
                      What else goes when the resource is deleted. By default, whatever can still be
                      restored stays.
                    items:
                      properties:
                        deleteMetaDb:
                          description: >-
                            Also destroys the cluster's meta database, unless another cluster shares it.
                            This cannot be undone.
                          type: boolean
                        releaseFromRecycleBin:
                          description: >-
                            Destroys a prepaid cluster at once. Otherwise it can be restored from the
                            recycle bin for 7 days.
                          type: boolean
                      type: object
                    type: array
                    x-kubernetes-validations:
                    - message: spec.forProvider.deleteOptions takes one item; merge the items into one
                      optionalOldSelf: true
                      rule: size(self) <= 1 || (oldSelf.hasValue() && !(size(oldSelf.value()) <= 1))
                  displayStrategy:
                    description: Accepted and ignored.
                    type: string
                  extendFsField:
                    description: An outside file system for the cluster to use.
                    type: string
                  instanceName:
                    description: "The cluster's name: 6 to 36 letters, Chinese characters, digits, hyphens or underscores."
                    maxLength: 128
                    type: string
                    x-kubernetes-validations:
                    - message: >-
                        spec.forProvider.instanceName must be 6 to 36 letters, Chinese characters,
                        digits, - or _
                      optionalOldSelf: true
                      rule: >-
                        (self == '' || self.matches(r'^(?:[\p{Han}A-Za-z0-9_-]{6,36})\z')) ||
                        (oldSelf.hasValue() && self == oldSelf.value())
                  loginSettingsSecretRef:
                    description: >-
                      A Secret with the keys password, public_key_id or both, for logging in to the
                      nodes as root. It is needed to create the cluster.
                    properties:
                      name:
                        description: The Secret's name.
                        type: string
                    required:
                    - name
                    type: object
                  multiZone:
                    description: >-
                      Whether the cluster spans zones. Two or three zones in multiZoneSetting imply
                      it.
                    type: boolean
                  multiZoneSetting:
                    description: The zones of a multi-zone cluster, in the order primary, standby, arbiter.
                    items:
                      properties:
                        placement:
                          description: Which zone this is.
                          items:
                            properties:
                              zone:
                                description: The zone, such as ap-guangzhou-3.
                                type: string
                            type: object
                          type: array
                        resourceSpec:
                          description: The number and size of the nodes in this zone.
                          items:
                            properties:
                              commonCount:
                                description: How many common nodes, which run ZooKeeper and the HDFS journal.
                                type: number
                              commonResourceSpec:
                                description: The size of a common node.
                                items:
                                  properties:
                                    cpu:
                                      description: How many vCPUs.
                                      type: number
                                    diskSize:
                                      description: The first data disk's size in GB.
                                      type: number
                                    diskType:
                                      description: The first data disk's type, such as CLOUD_SSD or CLOUD_PREMIUM.
                                      type: string
                                    memSize:
                                      description: Memory in MiB.
                                      type: number
                                    multiDisks:
                                      description: Further data disks.
                                      items:
                                        properties:
                                          count:
                                            description: How many disks of this type and size.
                                            type: number
                                          diskType:
                                            description: Their type, such as CLOUD_SSD.
                                            type: string
                                          volume:
                                            description: The size of each in GB.
                                            type: number
                                        type: object
                                      maxItems: 256
                                      type: array
                                    rootSize:
                                      description: The system disk's size in GB.
                                      type: number
                                    spec:
                                      description: The instance family, such as CVM.S5.
                                      type: string
                                    storageType:
                                      description: "The system disk's type by number: 4 CLOUD_SSD, 5 CLOUD_PREMIUM, 6 CLOUD_HSSD, and so on."
                                      type: number
                                  type: object
                                type: array
                              coreCount:
                                description: How many core nodes, which hold HDFS data and run tasks.
                                type: number
                              coreResourceSpec:
                                description: The size of a core node.
                                items:
                                  properties:
                                    cpu:
                                      description: How many vCPUs.
                                      type: number
                                    diskSize:
                                      description: The first data disk's size in GB.
                                      type: number
                                    diskType:
                                      description: The first data disk's type, such as CLOUD_SSD or CLOUD_PREMIUM.
                                      type: string
                                    memSize:
                                      description: Memory in MiB.
                                      type: number
                                    multiDisks:
                                      description: Further data disks.
                                      items:
                                        properties:
                                          count:
                                            description: How many disks of this type and size.
                                            type: number
                                          diskType:
                                            description: Their type, such as CLOUD_SSD.
                                            type: string
                                          volume:
                                            description: The size of each in GB.
                                            type: number
                                        type: object
                                      maxItems: 256
                                      type: array
                                    rootSize:
                                      description: The system disk's size in GB.
                                      type: number
                                    spec:
                                      description: The instance family, such as CVM.S5.
                                      type: string
                                    storageType:
                                      description: "The system disk's type by number: 4 CLOUD_SSD, 5 CLOUD_PREMIUM, 6 CLOUD_HSSD, and so on."
                                      type: number
                                  type: object
                                type: array
                              masterCount:
                                description: How many master nodes.
                                type: number
                              masterResourceSpec:
                                description: The size of a master node.
                                items:
                                  properties:
                                    cpu:
                                      description: How many vCPUs.
                                      type: number
                                    diskSize:
                                      description: The first data disk's size in GB.
                                      type: number
                                    diskType:
                                      description: The first data disk's type, such as CLOUD_SSD or CLOUD_PREMIUM.
                                      type: string
                                    memSize:
                                      description: Memory in MiB.
                                      type: number
                                    multiDisks:
                                      description: Further data disks.
                                      items:
                                        properties:
                                          count:
                                            description: How many disks of this type and size.
                                            type: number
                                          diskType:
                                            description: Their type, such as CLOUD_SSD.
                                            type: string
                                          volume:
                                            description: The size of each in GB.
                                            type: number
                                        type: object
                                      maxItems: 256
                                      type: array
                                    rootSize:
                                      description: The system disk's size in GB.
                                      type: number
                                    spec:
                                      description: The instance family, such as CVM.S5.
                                      type: string
                                    storageType:
                                      description: "The system disk's type by number: 4 CLOUD_SSD, 5 CLOUD_PREMIUM, 6 CLOUD_HSSD, and so on."
                                      type: number
                                  type: object
                                type: array
                              taskCount:
                                description: >-
                                  How many task nodes, which hold no data. Nodes of the cloud's own autoscaler
                                  are not counted.
                                type: number
                              taskResourceSpec:
                                description: The size of a task node.
                                items:
                                  properties:
                                    cpu:
                                      description: How many vCPUs.
                                      type: number
                                    diskSize:
                                      description: The first data disk's size in GB.
                                      type: number
                                    diskType:
                                      description: The first data disk's type, such as CLOUD_SSD or CLOUD_PREMIUM.
                                      type: string
                                    memSize:
                                      description: Memory in MiB.
                                      type: number
                                    multiDisks:
                                      description: Further data disks.
                                      items:
                                        properties:
                                          count:
                                            description: How many disks of this type and size.
                                            type: number
                                          diskType:
                                            description: Their type, such as CLOUD_SSD.
                                            type: string
                                          volume:
                                            description: The size of each in GB.
                                            type: number
                                        type: object
                                      maxItems: 256
                                      type: array
                                    rootSize:
                                      description: The system disk's size in GB.
                                      type: number
                                    spec:
                                      description: The instance family, such as CVM.S5.
                                      type: string
                                    storageType:
                                      description: "The system disk's type by number: 4 CLOUD_SSD, 5 CLOUD_PREMIUM, 6 CLOUD_HSSD, and so on."
                                      type: number
                                  type: object
                                type: array
                            type: object
                          type: array
                        vpcSettings:
                          additionalProperties:
                            type: string
                          description: The network in this zone, with the keys vpc_id and subnet_id.
                          nullable: true
                          type: object
                      type: object
                    maxItems: 256
                    type: array
                    x-kubernetes-validations:
                    - message: >-
                        spec.forProvider.multiZoneSetting[].resourceSpec[0].commonCount must be at
                        least 0
                      optionalOldSelf: true
                      rule: >-
                        self.all(x0, (!has(x0.resourceSpec) || (size(x0.resourceSpec) == 0 ||
                        (!has(x0.resourceSpec[0].commonCount) || (x0.resourceSpec[0].commonCount >= 0.0))))) ||
                        (oldSelf.hasValue() && self == oldSelf.value())
                    - message: spec.forProvider.multiZoneSetting[].resourceSpec[0].coreCount must be at least 0
                      optionalOldSelf: true
                      rule: >-
                        self.all(x0, (!has(x0.resourceSpec) || (size(x0.resourceSpec) == 0 ||
                        (!has(x0.resourceSpec[0].coreCount) || (x0.resourceSpec[0].coreCount >= 0.0))))) ||
                        (oldSelf.hasValue() && self == oldSelf.value())
                    - message: >-
                        spec.forProvider.multiZoneSetting[].resourceSpec[0].masterCount must be at
                        least 0
                      optionalOldSelf: true
                      rule: >-
                        self.all(x0, (!has(x0.resourceSpec) || (size(x0.resourceSpec) == 0 ||
                        (!has(x0.resourceSpec[0].masterCount) || (x0.resourceSpec[0].masterCount >= 0.0))))) ||
                        (oldSelf.hasValue() && self == oldSelf.value())
                    - message: spec.forProvider.multiZoneSetting[].resourceSpec[0].taskCount must be at least 0
                      optionalOldSelf: true
                      rule: >-
                        self.all(x0, (!has(x0.resourceSpec) || (size(x0.resourceSpec) == 0 ||
                        (!has(x0.resourceSpec[0].taskCount) || (x0.resourceSpec[0].taskCount >= 0.0))))) ||
                        (oldSelf.hasValue() && self == oldSelf.value())
                    - message: >-
                        spec.forProvider.multiZoneSetting[].placement takes one item; merge the items
                        into one
                      optionalOldSelf: true
                      rule: >-
                        self.all(x0, (!has(x0.placement) || size(x0.placement) <= 1)) ||
                        (oldSelf.hasValue() && self == oldSelf.value())
                    - message: >-
                        spec.forProvider.multiZoneSetting[].resourceSpec takes one item; merge the
                        items into one
                      optionalOldSelf: true
                      rule: >-
                        self.all(x0, (!has(x0.resourceSpec) || size(x0.resourceSpec) <= 1)) ||
                        (oldSelf.hasValue() && self == oldSelf.value())
                    - message: >-
                        spec.forProvider.multiZoneSetting[].resourceSpec[0].commonResourceSpec takes
                        one item; merge the items into one
                      optionalOldSelf: true
                      rule: >-
                        self.all(x0, (!has(x0.resourceSpec) || (size(x0.resourceSpec) == 0 ||
                        (!has(x0.resourceSpec[0].commonResourceSpec) ||
                        size(x0.resourceSpec[0].commonResourceSpec) <= 1)))) || (oldSelf.hasValue() && self == oldSelf.value())
                    - message: >-
                        spec.forProvider.multiZoneSetting[].resourceSpec[0].coreResourceSpec takes one
                        item; merge the items into one
                      optionalOldSelf: true
                      rule: >-
                        self.all(x0, (!has(x0.resourceSpec) || (size(x0.resourceSpec) == 0 ||
                        (!has(x0.resourceSpec[0].coreResourceSpec) || size(x0.resourceSpec[0].coreResourceSpec) <=
                        1)))) || (oldSelf.hasValue() && self == oldSelf.value())
                    - message: >-
                        spec.forProvider.multiZoneSetting[].resourceSpec[0].masterResourceSpec takes
                        one item; merge the items into one
                      optionalOldSelf: true
                      rule: >-
                        self.all(x0, (!has(x0.resourceSpec) || (size(x0.resourceSpec) == 0 ||
                        (!has(x0.resourceSpec[0].masterResourceSpec) ||
                        size(x0.resourceSpec[0].masterResourceSpec) <= 1)))) || (oldSelf.hasValue() && self == oldSelf.value())
                    - message: >-
                        spec.forProvider.multiZoneSetting[].resourceSpec[0].taskResourceSpec takes one
                        item; merge the items into one
                      optionalOldSelf: true
                      rule: >-
                        self.all(x0, (!has(x0.resourceSpec) || (size(x0.resourceSpec) == 0 ||
                        (!has(x0.resourceSpec[0].taskResourceSpec) || size(x0.resourceSpec[0].taskResourceSpec) <=
                        1)))) || (oldSelf.hasValue() && self == oldSelf.value())
                  needMasterWan:
                    description: Whether master nodes get a public address. Unset means that they do not.
                    type: string
                    x-kubernetes-validations:
                    - message: >-
                        spec.forProvider.needMasterWan must be one of NEED_MASTER_WAN,
                        NOT_NEED_MASTER_WAN
                      optionalOldSelf: true
                      rule: >-
                        (self == '' || self in ['NEED_MASTER_WAN', 'NOT_NEED_MASTER_WAN']) ||
                        (oldSelf.hasValue() && !((oldSelf.value() == '' || oldSelf.value() in ['NEED_MASTER_WAN',
                        'NOT_NEED_MASTER_WAN'])))
                  payMode:
                    description: 0 pays by the hour, and 1 pays in advance by the month.
                    type: number
                    x-kubernetes-validations:
                    - message: spec.forProvider.payMode must be from 0 to 1
                      optionalOldSelf: true
                      rule: >-
                        (self >= 0.0 && self <= 1.0) || (oldSelf.hasValue() && !((oldSelf.value() >=
                        0.0 && oldSelf.value() <= 1.0)))
                  placement:
                    additionalProperties:
                      type: string
                    description: >-
                      The older spelling of placementInfo, with the keys zone and project_id.
                      placementInfo wins.
                    nullable: true
                    type: object
                  placementInfo:
                    description: The cluster's zone and project.
                    items:
                      properties:
                        projectId:
                          description: The project that owns the cluster; the default project, 0, if unset.
                          type: number
                        zone:
                          description: The zone, such as ap-guangzhou-3.
                          type: string
                      type: object
                    type: array
                    x-kubernetes-validations:
                    - message: spec.forProvider.placementInfo takes one item; merge the items into one
                      optionalOldSelf: true
                      rule: size(self) <= 1 || (oldSelf.hasValue() && !(size(oldSelf.value()) <= 1))
                  preExecutedFileSettings:
                    description: Scripts from COS to run on the nodes while the cluster is built.
                    items:
                      properties:
                        args:
                          description: The script's arguments, in order.
                          items:
                            type: string
                          type: array
                        cosFileName:
                          description: The script's file name.
                          type: string
                        cosFileUri:
                          description: The script's address in COS.
                          type: string
                        cosSecretId:
                          description: The id of a key that may read the script.
                          type: string
                        cosSecretKey:
                          description: That key's secret, in plain text. Prefer cosSecretKeySecretRef.
                          type: string
                        cosSecretKeySecretRef:
                          description: Where that key's secret is kept.
                          properties:
                            key:
                              description: The key within the Secret.
                              type: string
                            name:
                              description: The Secret's name.
                              type: string
                          required:
                          - key
                          - name
                          type: object
                        remark:
                          description: A note for people.
                          type: string
                        runOrder:
                          description: The script's place in the order of running.
                          type: number
                        whenRun:
                          description: >-
                            resourceAfter runs it once the machines are up, and clusterAfter once the
                            services are.
                          type: string
                      type: object
                    maxItems: 256
                    type: array
                    x-kubernetes-validations:
                    - message: "spec.forProvider.preExecutedFileSettings[]: cosSecretKey and cosSecretKeySecretRef exclude each other; remove one"
                      optionalOldSelf: true
                      rule: >-
                        self.all(x0, !((has(x0.cosSecretKey) && size(x0.cosSecretKey) > 0) &&
                        (has(x0.cosSecretKeySecretRef)))) || (oldSelf.hasValue() && self == oldSelf.value())
                  productId:
                    description: The EMR release by its number, such as 44 for EMR-V3.5.0.
                    type: number
                  resourceSpec:
                    description: The number and size of the nodes of each role.
                    items:
                      properties:
                        commonCount:
                          description: How many common nodes, which run ZooKeeper and the HDFS journal.
                          type: number
                        commonResourceSpec:
                          description: The size of a common node.
                          items:
                            properties:
                              cpu:
                                description: How many vCPUs.
                                type: number
                              diskSize:
                                description: The first data disk's size in GB.
                                type: number
                              diskType:
                                description: The first data disk's type, such as CLOUD_SSD or CLOUD_PREMIUM.
                                type: string
                              memSize:
                                description: Memory in MiB.
                                type: number
                              multiDisks:
                                description: Further data disks.
                                items:
                                  properties:
                                    count:
                                      description: How many disks of this type and size.
                                      type: number
                                    diskType:
                                      description: Their type, such as CLOUD_SSD.
                                      type: string
                                    volume:
                                      description: The size of each in GB.
                                      type: number
                                  type: object
                                maxItems: 256
                                type: array
                              rootSize:
                                description: The system disk's size in GB.
                                type: number
                              spec:
                                description: The instance family, such as CVM.S5.
                                type: string
                              storageType:
                                description: "The system disk's type by number: 4 CLOUD_SSD, 5 CLOUD_PREMIUM, 6 CLOUD_HSSD, and so on."
                                type: number
                            type: object
                          type: array
                        coreCount:
                          description: How many core nodes, which hold HDFS data and run tasks.
                          type: number
                        coreResourceSpec:
                          description: The size of a core node.
                          items:
                            properties:
                              cpu:
                                description: How many vCPUs.
                                type: number
                              diskSize:
                                description: The first data disk's size in GB.
                                type: number
                              diskType:
                                description: The first data disk's type, such as CLOUD_SSD or CLOUD_PREMIUM.
                                type: string
                              memSize:
                                description: Memory in MiB.
                                type: number
                              multiDisks:
                                description: Further data disks.
                                items:
                                  properties:
                                    count:
                                      description: How many disks of this type and size.
                                      type: number
                                    diskType:
                                      description: Their type, such as CLOUD_SSD.
                                      type: string
                                    volume:
                                      description: The size of each in GB.
                                      type: number
                                  type: object
                                maxItems: 256
                                type: array
                              rootSize:
                                description: The system disk's size in GB.
                                type: number
                              spec:
                                description: The instance family, such as CVM.S5.
                                type: string
                              storageType:
                                description: "The system disk's type by number: 4 CLOUD_SSD, 5 CLOUD_PREMIUM, 6 CLOUD_HSSD, and so on."
                                type: number
                            type: object
                          type: array
                        masterCount:
                          description: How many master nodes.
                          type: number
                        masterResourceSpec:
                          description: The size of a master node.
                          items:
                            properties:
                              cpu:
                                description: How many vCPUs.
                                type: number
                              diskSize:
                                description: The first data disk's size in GB.
                                type: number
                              diskType:
                                description: The first data disk's type, such as CLOUD_SSD or CLOUD_PREMIUM.
                                type: string
                              memSize:
                                description: Memory in MiB.
                                type: number
                              multiDisks:
                                description: Further data disks.
                                items:
                                  properties:
                                    count:
                                      description: How many disks of this type and size.
                                      type: number
                                    diskType:
                                      description: Their type, such as CLOUD_SSD.
                                      type: string
                                    volume:
                                      description: The size of each in GB.
                                      type: number
                                  type: object
                                maxItems: 256
                                type: array
                              rootSize:
                                description: The system disk's size in GB.
                                type: number
                              spec:
                                description: The instance family, such as CVM.S5.
                                type: string
                              storageType:
                                description: "The system disk's type by number: 4 CLOUD_SSD, 5 CLOUD_PREMIUM, 6 CLOUD_HSSD, and so on."
                                type: number
                            type: object
                          type: array
                        taskCount:
                          description: >-
                            How many task nodes, which hold no data. Nodes of the cloud's own autoscaler
                            are not counted.
                          type: number
                        taskResourceSpec:
                          description: The size of a task node.
                          items:
                            properties:
                              cpu:
                                description: How many vCPUs.
                                type: number
                              diskSize:
                                description: The first data disk's size in GB.
                                type: number
                              diskType:
                                description: The first data disk's type, such as CLOUD_SSD or CLOUD_PREMIUM.
                                type: string
                              memSize:
                                description: Memory in MiB.
                                type: number
                              multiDisks:
                                description: Further data disks.
                                items:
                                  properties:
                                    count:
                                      description: How many disks of this type and size.
                                      type: number
                                    diskType:
                                      description: Their type, such as CLOUD_SSD.
                                      type: string
                                    volume:
                                      description: The size of each in GB.
                                      type: number
                                  type: object
                                maxItems: 256
                                type: array
                              rootSize:
                                description: The system disk's size in GB.
                                type: number
                              spec:
                                description: The instance family, such as CVM.S5.
                                type: string
                              storageType:
                                description: "The system disk's type by number: 4 CLOUD_SSD, 5 CLOUD_PREMIUM, 6 CLOUD_HSSD, and so on."
                                type: number
                            type: object
                          type: array
                      type: object
                    type: array
                    x-kubernetes-validations:
                    - message: spec.forProvider.resourceSpec[0].commonCount must be at least 0
                      optionalOldSelf: true
                      rule: >-
                        (size(self) == 0 || (!has(self[0].commonCount) || (self[0].commonCount >=
                        0.0))) || (oldSelf.hasValue() && !((size(oldSelf.value()) == 0 ||
                        (!has(oldSelf.value()[0].commonCount) || (oldSelf.value()[0].commonCount >= 0.0)))))
                    - message: spec.forProvider.resourceSpec[0].coreCount must be at least 0
                      optionalOldSelf: true
                      rule: >-
                        (size(self) == 0 || (!has(self[0].coreCount) || (self[0].coreCount >= 0.0))) ||
                        (oldSelf.hasValue() && !((size(oldSelf.value()) == 0 ||
                        (!has(oldSelf.value()[0].coreCount) || (oldSelf.value()[0].coreCount >= 0.0)))))
                    - message: spec.forProvider.resourceSpec[0].masterCount must be at least 0
                      optionalOldSelf: true
                      rule: >-
                        (size(self) == 0 || (!has(self[0].masterCount) || (self[0].masterCount >=
                        0.0))) || (oldSelf.hasValue() && !((size(oldSelf.value()) == 0 ||
                        (!has(oldSelf.value()[0].masterCount) || (oldSelf.value()[0].masterCount >= 0.0)))))
                    - message: spec.forProvider.resourceSpec[0].taskCount must be at least 0
                      optionalOldSelf: true
                      rule: >-
                        (size(self) == 0 || (!has(self[0].taskCount) || (self[0].taskCount >= 0.0))) ||
                        (oldSelf.hasValue() && !((size(oldSelf.value()) == 0 ||
                        (!has(oldSelf.value()[0].taskCount) || (oldSelf.value()[0].taskCount >= 0.0)))))
                    - message: spec.forProvider.resourceSpec takes one item; merge the items into one
                      optionalOldSelf: true
                      rule: size(self) <= 1 || (oldSelf.hasValue() && !(size(oldSelf.value()) <= 1))
                    - message: >-
                        spec.forProvider.resourceSpec[0].commonResourceSpec takes one item; merge the
                        items into one
                      optionalOldSelf: true
                      rule: >-
                        (size(self) == 0 || (!has(self[0].commonResourceSpec) ||
                        size(self[0].commonResourceSpec) <= 1)) || (oldSelf.hasValue() && !((size(oldSelf.value()) == 0 ||
                        (!has(oldSelf.value()[0].commonResourceSpec) ||
                        size(oldSelf.value()[0].commonResourceSpec) <= 1))))
                    - message: >-
                        spec.forProvider.resourceSpec[0].coreResourceSpec takes one item; merge the
                        items into one
                      optionalOldSelf: true
                      rule: >-
                        (size(self) == 0 || (!has(self[0].coreResourceSpec) ||
                        size(self[0].coreResourceSpec) <= 1)) || (oldSelf.hasValue() && !((size(oldSelf.value()) == 0 ||
                        (!has(oldSelf.value()[0].coreResourceSpec) || size(oldSelf.value()[0].coreResourceSpec)
                        <= 1))))
                    - message: >-
                        spec.forProvider.resourceSpec[0].masterResourceSpec takes one item; merge the
                        items into one
                      optionalOldSelf: true
                      rule: >-
                        (size(self) == 0 || (!has(self[0].masterResourceSpec) ||
                        size(self[0].masterResourceSpec) <= 1)) || (oldSelf.hasValue() && !((size(oldSelf.value()) == 0 ||
                        (!has(oldSelf.value()[0].masterResourceSpec) ||
                        size(oldSelf.value()[0].masterResourceSpec) <= 1))))
                    - message: >-
                        spec.forProvider.resourceSpec[0].taskResourceSpec takes one item; merge the
                        items into one
                      optionalOldSelf: true
                      rule: >-
                        (size(self) == 0 || (!has(self[0].taskResourceSpec) ||
                        size(self[0].taskResourceSpec) <= 1)) || (oldSelf.hasValue() && !((size(oldSelf.value()) == 0 ||
                        (!has(oldSelf.value()[0].taskResourceSpec) || size(oldSelf.value()[0].taskResourceSpec)
                        <= 1))))
                  sceneName:
                    description: >-
                      The use that the cluster is set up for, such as Hadoop-Hbase; Hadoop-Default if
                      unset.
                    type: string
                  sgId:
                    description: The nodes' security group. If unset the cloud makes one, with SSH open.
                    type: string
                  softwares:
                    description: "The components to install, each as name-version, such as hdfs-3.2.2. Each release requires some: most need hdfs, yarn, zookeeper, openldap and knox."
                    items:
                      type: string
                    nullable: true
                    type: array
                    x-kubernetes-list-type: set
                  supportHa:
                    description: 1 runs the master services twice for high availability, and 0 once.
                    type: number
                    x-kubernetes-validations:
                    - message: spec.forProvider.supportHa must be from 0 to 1
                      optionalOldSelf: true
                      rule: >-
                        (self >= 0.0 && self <= 1.0) || (oldSelf.hasValue() && !((oldSelf.value() >=
                        0.0 && oldSelf.value() <= 1.0)))
                  tags:
                    additionalProperties:
                      type: string
                    description: The cluster's tags. Tags that others have put on it are left alone.
                    nullable: true
                    type: object
                  terminateNodeInfo:
                    description: The nodes that Rivet may remove when a count is lowered. It removes no others.
                    items:
                      properties:
                        cvmInstanceIds:
                          description: The nodes' CVM ids, such as ins-1a2b3c4d. Ids that are already gone are skipped.
                          items:
                            type: string
                          type: array
                        nodeFlag:
                          description: The role that these nodes have. A node of another role is not removed.
                          maxLength: 128
                          type: string
                      type: object
                    maxItems: 256
                    type: array
                    x-kubernetes-validations:
                    - message: >-
                        spec.forProvider.terminateNodeInfo[].nodeFlag must be MASTER, CORE, TASK or
                        ROUTER
                      optionalOldSelf: true
                      rule: >-
                        self.all(x0, (!has(x0.nodeFlag) || (x0.nodeFlag == '' ||
                        x0.nodeFlag.matches(r'^(?:(?i)master|core|task|router)\z')))) || (oldSelf.hasValue() && self ==
                        oldSelf.value())
                  timeSpan:
                    description: "How long nodes are bought for: months if prepaid, where it is required, and 3600 if hourly."
                    type: number
                  timeUnit:
                    description: "The unit of timeSpan: m if prepaid, s if hourly. Unset follows payMode."
                    type: string
                    x-kubernetes-validations:
                    - message: spec.forProvider.timeUnit must be one of s, m
                      optionalOldSelf: true
                      rule: >-
                        (self == '' || self in ['s', 'm']) || (oldSelf.hasValue() && !((oldSelf.value()
                        == '' || oldSelf.value() in ['s', 'm'])))
                  vpcSettings:
                    additionalProperties:
                      type: string
                    description: The cluster's network, with the keys vpc_id and subnet_id.
                    nullable: true
                    type: object
                type: object
                x-kubernetes-validations:
                - message: "spec.forProvider: payMode 0 goes with timeUnit s, and payMode 1 with timeUnit m"
                  optionalOldSelf: true
                  rule: "(!has(self.payMode) || !has(self.timeUnit) || self.timeUnit != (self.payMode == 0.0 ? 'm' : 's')) || (oldSelf.hasValue() && !((!has(oldSelf.value().payMode) || !has(oldSelf.value().timeUnit) || oldSelf.value().timeUnit != (oldSelf.value().payMode == 0.0 ? 'm' : 's'))))"
                - message: "spec.forProvider: multiZoneSetting needs multiZone to be true, unless it has only one zone"
                  optionalOldSelf: true
                  rule: >-
                    (!has(self.multiZone) || self.multiZone || !has(self.multiZoneSetting) ||
                    size(self.multiZoneSetting) <= 1) || (oldSelf.hasValue() &&
                    !((!has(oldSelf.value().multiZone) || oldSelf.value().multiZone || !has(oldSelf.value().multiZoneSetting)
                    || size(oldSelf.value().multiZoneSetting) <= 1)))
                - message: "spec.forProvider: multiZoneSetting takes at most three zones: primary, standby and arbiter"
                  optionalOldSelf: true
                  rule: >-
                    (!has(self.multiZoneSetting) || size(self.multiZoneSetting) <= 3) ||
                    (oldSelf.hasValue() && !((!has(oldSelf.value().multiZoneSetting) ||
                    size(oldSelf.value().multiZoneSetting) <= 3)))
                - message: "spec.forProvider: multiZoneSetting and resourceSpec exclude each other; remove one"
                  optionalOldSelf: true
                  rule: "!((has(self.multiZoneSetting) && size(self.multiZoneSetting) > 0 && (size(self.multiZoneSetting) > 1 || (has(self.multiZoneSetting[0].placement) && size(self.multiZoneSetting[0].placement) > 0 && ((has(self.multiZoneSetting[0].placement[0].zone) && size(self.multiZoneSetting[0].placement[0].zone) > 0))) || (has(self.multiZoneSetting[0].resourceSpec) && size(self.multiZoneSetting[0].resourceSpec) > 0 && ((has(self.multiZoneSetting[0].resourceSpec[0].commonCount)) || (has(self.multiZoneSetting[0].resourceSpec[0].commonResourceSpec) && size(self.multiZoneSetting[0].resourceSpec[0].commonResourceSpec) > 0 && ((has(self.multiZoneSetting[0].resourceSpec[0].commonResourceSpec[0].cpu) && self.multiZoneSetting[0].resourceSpec[0].commonResourceSpec[0].cpu != 0.0) || (has(self.multiZoneSetting[0].resourceSpec[0].commonResourceSpec[0].diskSize)) || (has(self.multiZoneSetting[0].resourceSpec[0].commonResourceSpec[0].diskType) && size(self.multiZoneSetting[0].resourceSpec[0].commonResourceSpec[0].diskType) > 0) || (has(self.multiZoneSetting[0].resourceSpec[0].commonResourceSpec[0].memSize) && self.multiZoneSetting[0].resourceSpec[0].commonResourceSpec[0].memSize != 0.0) || (has(self.multiZoneSetting[0].resourceSpec[0].commonResourceSpec[0].multiDisks) && size(self.multiZoneSetting[0].resourceSpec[0].commonResourceSpec[0].multiDisks) > 0 && (size(self.multiZoneSetting[0].resourceSpec[0].commonResourceSpec[0].multiDisks) > 1 || (has(self.multiZoneSetting[0].resourceSpec[0].commonResourceSpec[0].multiDisks[0].count)) || (has(self.multiZoneSetting[0].resourceSpec[0].commonResourceSpec[0].multiDisks[0].diskType) && size(self.multiZoneSetting[0].resourceSpec[0].commonResourceSpec[0].multiDisks[0].diskType) > 0) || (has(self.multiZoneSetting[0].resourceSpec[0].commonResourceSpec[0].multiDisks[0].volume)))) || (has(self.multiZoneSetting[0].resourceSpec[0].commonResourceSpec[0].rootSize) && self.multiZoneSetting[0].resourceSpec[0].commonResourceSpec[0].rootSize != 0.0) || (has(self.multiZoneSetting[0].resourceSpec[0].commonResourceSpec[0].spec) && size(self.multiZoneSetting[0].resourceSpec[0].commonResourceSpec[0].spec) > 0) || (has(self.multiZoneSetting[0].resourceSpec[0].commonResourceSpec[0].storageType) && self.multiZoneSetting[0].resourceSpec[0].commonResourceSpec[0].storageType != 0.0))) || (has(self.multiZoneSetting[0].resourceSpec[0].coreCount)) || (has(self.multiZoneSetting[0].resourceSpec[0].coreResourceSpec) && size(self.multiZoneSetting[0].resourceSpec[0].coreResourceSpec) > 0 && ((has(self.multiZoneSetting[0].resourceSpec[0].coreResourceSpec[0].cpu) && self.multiZoneSetting[0].resourceSpec[0].coreResourceSpec[0].cpu != 0.0) || (has(self.multiZoneSetting[0].resourceSpec[0].coreResourceSpec[0].diskSize)) || (has(self.multiZoneSetting[0].resourceSpec[0].coreResourceSpec[0].diskType) && size(self.multiZoneSetting[0].resourceSpec[0].coreResourceSpec[0].diskType) > 0) || (has(self.multiZoneSetting[0].resourceSpec[0].coreResourceSpec[0].memSize) && self.multiZoneSetting[0].resourceSpec[0].coreResourceSpec[0].memSize != 0.0) || (has(self.multiZoneSetting[0].resourceSpec[0].coreResourceSpec[0].multiDisks) && size(self.multiZoneSetting[0].resourceSpec[0].coreResourceSpec[0].multiDisks) > 0 && (size(self.multiZoneSetting[0].resourceSpec[0].coreResourceSpec[0].multiDisks) > 1 || (has(self.multiZoneSetting[0].resourceSpec[0].coreResourceSpec[0].multiDisks[0].count)) || (has(self.multiZoneSetting[0].resourceSpec[0].coreResourceSpec[0].multiDisks[0].diskType) && size(self.multiZoneSetting[0].resourceSpec[0].coreResourceSpec[0].multiDisks[0].diskType) > 0) || (has(self.multiZoneSetting[0].resourceSpec[0].coreResourceSpec[0].multiDisks[0].volume)))) || (has(self.multiZoneSetting[0].resourceSpec[0].coreResourceSpec[0].rootSize) && self.multiZoneSetting[0].resourceSpec[0].coreResourceSpec[0].rootSize != 0.0) || (has(self.multiZoneSetting[0].resourceSpec[0].coreResourceSpec[0].spec) && size(self.multiZoneSetting[0].resourceSpec[0].coreResourceSpec[0].spec) > 0) || (has(self.multiZoneSetting[0].resourceSpec[0].coreResourceSpec[0].storageType) && self.multiZoneSetting[0].resourceSpec[0].coreResourceSpec[0].storageType != 0.0))) || (has(self.multiZoneSetting[0].resourceSpec[0].masterCount)) || (has(self.multiZoneSetting[0].resourceSpec[0].masterResourceSpec) && size(self.multiZoneSetting[0].resourceSpec[0].masterResourceSpec) > 0 && ((has(self.multiZoneSetting[0].resourceSpec[0].masterResourceSpec[0].cpu) && self.multiZoneSetting[0].resourceSpec[0].masterResourceSpec[0].cpu != 0.0) || (has(self.multiZoneSetting[0].resourceSpec[0].masterResourceSpec[0].diskSize)) || (has(self.multiZoneSetting[0].resourceSpec[0].masterResourceSpec[0].diskType) && size(self.multiZoneSetting[0].resourceSpec[0].masterResourceSpec[0].diskType) > 0) || (has(self.multiZoneSetting[0].resourceSpec[0].masterResourceSpec[0].memSize) && self.multiZoneSetting[0].resourceSpec[0].masterResourceSpec[0].memSize != 0.0) || (has(self.multiZoneSetting[0].resourceSpec[0].masterResourceSpec[0].multiDisks) && size(self.multiZoneSetting[0].resourceSpec[0].masterResourceSpec[0].multiDisks) > 0 && (size(self.multiZoneSetting[0].resourceSpec[0].masterResourceSpec[0].multiDisks) > 1 || (has(self.multiZoneSetting[0].resourceSpec[0].masterResourceSpec[0].multiDisks[0].count)) || (has(self.multiZoneSetting[0].resourceSpec[0].masterResourceSpec[0].multiDisks[0].diskType) && size(self.multiZoneSetting[0].resourceSpec[0].masterResourceSpec[0].multiDisks[0].diskType) > 0) || (has(self.multiZoneSetting[0].resourceSpec[0].masterResourceSpec[0].multiDisks[0].volume)))) || (has(self.multiZoneSetting[0].resourceSpec[0].masterResourceSpec[0].rootSize) && self.multiZoneSetting[0].resourceSpec[0].masterResourceSpec[0].rootSize != 0.0) || (has(self.multiZoneSetting[0].resourceSpec[0].masterResourceSpec[0].spec) && size(self.multiZoneSetting[0].resourceSpec[0].masterResourceSpec[0].spec) > 0) || (has(self.multiZoneSetting[0].resourceSpec[0].masterResourceSpec[0].storageType) && self.multiZoneSetting[0].resourceSpec[0].masterResourceSpec[0].storageType != 0.0))) || (has(self.multiZoneSetting[0].resourceSpec[0].taskCount)) || (has(self.multiZoneSetting[0].resourceSpec[0].taskResourceSpec) && size(self.multiZoneSetting[0].resourceSpec[0].taskResourceSpec) > 0 && ((has(self.multiZoneSetting[0].resourceSpec[0].taskResourceSpec[0].cpu) && self.multiZoneSetting[0].resourceSpec[0].taskResourceSpec[0].cpu != 0.0) || (has(self.multiZoneSetting[0].resourceSpec[0].taskResourceSpec[0].diskSize)) || (has(self.multiZoneSetting[0].resourceSpec[0].taskResourceSpec[0].diskType) && size(self.multiZoneSetting[0].resourceSpec[0].taskResourceSpec[0].diskType) > 0) || (has(self.multiZoneSetting[0].resourceSpec[0].taskResourceSpec[0].memSize) && self.multiZoneSetting[0].resourceSpec[0].taskResourceSpec[0].memSize != 0.0) || (has(self.multiZoneSetting[0].resourceSpec[0].taskResourceSpec[0].multiDisks) && size(self.multiZoneSetting[0].resourceSpec[0].taskResourceSpec[0].multiDisks) > 0 && (size(self.multiZoneSetting[0].resourceSpec[0].taskResourceSpec[0].multiDisks) > 1 || (has(self.multiZoneSetting[0].resourceSpec[0].taskResourceSpec[0].multiDisks[0].count)) || (has(self.multiZoneSetting[0].resourceSpec[0].taskResourceSpec[0].multiDisks[0].diskType) && size(self.multiZoneSetting[0].resourceSpec[0].taskResourceSpec[0].multiDisks[0].diskType) > 0) || (has(self.multiZoneSetting[0].resourceSpec[0].taskResourceSpec[0].multiDisks[0].volume)))) || (has(self.multiZoneSetting[0].resourceSpec[0].taskResourceSpec[0].rootSize) && self.multiZoneSetting[0].resourceSpec[0].taskResourceSpec[0].rootSize != 0.0) || (has(self.multiZoneSetting[0].resourceSpec[0].taskResourceSpec[0].spec) && size(self.multiZoneSetting[0].resourceSpec[0].taskResourceSpec[0].spec) > 0) || (has(self.multiZoneSetting[0].resourceSpec[0].taskResourceSpec[0].storageType) && self.multiZoneSetting[0].resourceSpec[0].taskResourceSpec[0].storageType != 0.0))))) || (has(self.multiZoneSetting[0].vpcSettings) && size(self.multiZoneSetting[0].vpcSettings) > 0))) && (has(self.resourceSpec) && size(self.resourceSpec) > 0 && ((has(self.resourceSpec[0].commonCount)) || (has(self.resourceSpec[0].commonResourceSpec) && size(self.resourceSpec[0].commonResourceSpec) > 0 && ((has(self.resourceSpec[0].commonResourceSpec[0].cpu) && self.resourceSpec[0].commonResourceSpec[0].cpu != 0.0) || (has(self.resourceSpec[0].commonResourceSpec[0].diskSize)) || (has(self.resourceSpec[0].commonResourceSpec[0].diskType) && size(self.resourceSpec[0].commonResourceSpec[0].diskType) > 0) || (has(self.resourceSpec[0].commonResourceSpec[0].memSize) && self.resourceSpec[0].commonResourceSpec[0].memSize != 0.0) || (has(self.resourceSpec[0].commonResourceSpec[0].multiDisks) && size(self.resourceSpec[0].commonResourceSpec[0].multiDisks) > 0 && (size(self.resourceSpec[0].commonResourceSpec[0].multiDisks) > 1 || (has(self.resourceSpec[0].commonResourceSpec[0].multiDisks[0].count)) || (has(self.resourceSpec[0].commonResourceSpec[0].multiDisks[0].diskType) && size(self.resourceSpec[0].commonResourceSpec[0].multiDisks[0].diskType) > 0) || (has(self.resourceSpec[0].commonResourceSpec[0].multiDisks[0].volume)))) || (has(self.resourceSpec[0].commonResourceSpec[0].rootSize) && self.resourceSpec[0].commonResourceSpec[0].rootSize != 0.0) || (has(self.resourceSpec[0].commonResourceSpec[0].spec) && size(self.resourceSpec[0].commonResourceSpec[0].spec) > 0) || (has(self.resourceSpec[0].commonResourceSpec[0].storageType) && self.resourceSpec[0].commonResourceSpec[0].storageType != 0.0))) || (has(self.resourceSpec[0].coreCount)) || (has(self.resourceSpec[0].coreResourceSpec) && size(self.resourceSpec[0].coreResourceSpec) > 0 && ((has(self.resourceSpec[0].coreResourceSpec[0].cpu) && self.resourceSpec[0].coreResourceSpec[0].cpu != 0.0) || (has(self.resourceSpec[0].coreResourceSpec[0].diskSize)) || (has(self.resourceSpec[0].coreResourceSpec[0].diskType) && size(self.resourceSpec[0].coreResourceSpec[0].diskType) > 0) || (has(self.resourceSpec[0].coreResourceSpec[0].memSize) && self.resourceSpec[0].coreResourceSpec[0].memSize != 0.0) || (has(self.resourceSpec[0].coreResourceSpec[0].multiDisks) && size(self.resourceSpec[0].coreResourceSpec[0].multiDisks) > 0 && (size(self.resourceSpec[0].coreResourceSpec[0].multiDisks) > 1 || (has(self.resourceSpec[0].coreResourceSpec[0].multiDisks[0].count)) || (has(self.resourceSpec[0].coreResourceSpec[0].multiDisks[0].diskType) && size(self.resourceSpec[0].coreResourceSpec[0].multiDisks[0].diskType) > 0) || (has(self.resourceSpec[0].coreResourceSpec[0].multiDisks[0].volume)))) || (has(self.resourceSpec[0].coreResourceSpec[0].rootSize) && self.resourceSpec[0].coreResourceSpec[0].rootSize != 0.0) || (has(self.resourceSpec[0].coreResourceSpec[0].spec) && size(self.resourceSpec[0].coreResourceSpec[0].spec) > 0) || (has(self.resourceSpec[0].coreResourceSpec[0].storageType) && self.resourceSpec[0].coreResourceSpec[0].storageType != 0.0))) || (has(self.resourceSpec[0].masterCount)) || (has(self.resourceSpec[0].masterResourceSpec) && size(self.resourceSpec[0].masterResourceSpec) > 0 && ((has(self.resourceSpec[0].masterResourceSpec[0].cpu) && self.resourceSpec[0].masterResourceSpec[0].cpu != 0.0) || (has(self.resourceSpec[0].masterResourceSpec[0].diskSize)) || (has(self.resourceSpec[0].masterResourceSpec[0].diskType) && size(self.resourceSpec[0].masterResourceSpec[0].diskType) > 0) || (has(self.resourceSpec[0].masterResourceSpec[0].memSize) && self.resourceSpec[0].masterResourceSpec[0].memSize != 0.0) || (has(self.resourceSpec[0].masterResourceSpec[0].multiDisks) && size(self.resourceSpec[0].masterResourceSpec[0].multiDisks) > 0 && (size(self.resourceSpec[0].masterResourceSpec[0].multiDisks) > 1 || (has(self.resourceSpec[0].masterResourceSpec[0].multiDisks[0].count)) || (has(self.resourceSpec[0].masterResourceSpec[0].multiDisks[0].diskType) && size(self.resourceSpec[0].masterResourceSpec[0].multiDisks[0].diskType) > 0) || (has(self.resourceSpec[0].masterResourceSpec[0].multiDisks[0].volume)))) || (has(self.resourceSpec[0].masterResourceSpec[0].rootSize) && self.resourceSpec[0].masterResourceSpec[0].rootSize != 0.0) || (has(self.resourceSpec[0].masterResourceSpec[0].spec) && size(self.resourceSpec[0].masterResourceSpec[0].spec) > 0) || (has(self.resourceSpec[0].masterResourceSpec[0].storageType) && self.resourceSpec[0].masterResourceSpec[0].storageType != 0.0))) || (has(self.resourceSpec[0].taskCount)) || (has(self.resourceSpec[0].taskResourceSpec) && size(self.resourceSpec[0].taskResourceSpec) > 0 && ((has(self.resourceSpec[0].taskResourceSpec[0].cpu) && self.resourceSpec[0].taskResourceSpec[0].cpu != 0.0) || (has(self.resourceSpec[0].taskResourceSpec[0].diskSize)) || (has(self.resourceSpec[0].taskResourceSpec[0].diskType) && size(self.resourceSpec[0].taskResourceSpec[0].diskType) > 0) || (has(self.resourceSpec[0].taskResourceSpec[0].memSize) && self.resourceSpec[0].taskResourceSpec[0].memSize != 0.0) || (has(self.resourceSpec[0].taskResourceSpec[0].multiDisks) && size(self.resourceSpec[0].taskResourceSpec[0].multiDisks) > 0 && (size(self.resourceSpec[0].taskResourceSpec[0].multiDisks) > 1 || (has(self.resourceSpec[0].taskResourceSpec[0].multiDisks[0].count)) || (has(self.resourceSpec[0].taskResourceSpec[0].multiDisks[0].diskType) && size(self.resourceSpec[0].taskResourceSpec[0].multiDisks[0].diskType) > 0) || (has(self.resourceSpec[0].taskResourceSpec[0].multiDisks[0].volume)))) || (has(self.resourceSpec[0].taskResourceSpec[0].rootSize) && self.resourceSpec[0].taskResourceSpec[0].rootSize != 0.0) || (has(self.resourceSpec[0].taskResourceSpec[0].spec) && size(self.resourceSpec[0].taskResourceSpec[0].spec) > 0) || (has(self.resourceSpec[0].taskResourceSpec[0].storageType) && self.resourceSpec[0].taskResourceSpec[0].storageType != 0.0)))))) || (oldSelf.hasValue() && !(!((has(oldSelf.value().multiZoneSetting) && size(oldSelf.value().multiZoneSetting) > 0 && (size(oldSelf.value().multiZoneSetting) > 1 || (has(oldSelf.value().multiZoneSetting[0].placement) && size(oldSelf.value().multiZoneSetting[0].placement) > 0 && ((has(oldSelf.value().multiZoneSetting[0].placement[0].zone) && size(oldSelf.value().multiZoneSetting[0].placement[0].zone) > 0))) || (has(oldSelf.value().multiZoneSetting[0].resourceSpec) && size(oldSelf.value().multiZoneSetting[0].resourceSpec) > 0 && ((has(oldSelf.value().multiZoneSetting[0].resourceSpec[0].commonCount)) || (has(oldSelf.value().multiZoneSetting[0].resourceSpec[0].commonResourceSpec) && size(oldSelf.value().multiZoneSetting[0].resourceSpec[0].commonResourceSpec) > 0 && ((has(oldSelf.value().multiZoneSetting[0].resourceSpec[0].commonResourceSpec[0].cpu) && oldSelf.value().multiZoneSetting[0].resourceSpec[0].commonResourceSpec[0].cpu != 0.0) || (has(oldSelf.value().multiZoneSetting[0].resourceSpec[0].commonResourceSpec[0].diskSize)) || (has(oldSelf.value().multiZoneSetting[0].resourceSpec[0].commonResourceSpec[0].diskType) && size(oldSelf.value().multiZoneSetting[0].resourceSpec[0].commonResourceSpec[0].diskType) > 0) || (has(oldSelf.value().multiZoneSetting[0].resourceSpec[0].commonResourceSpec[0].memSize) && oldSelf.value().multiZoneSetting[0].resourceSpec[0].commonResourceSpec[0].memSize != 0.0) || (has(oldSelf.value().multiZoneSetting[0].resourceSpec[0].commonResourceSpec[0].multiDisks) && size(oldSelf.value().multiZoneSetting[0].resourceSpec[0].commonResourceSpec[0].multiDisks) > 0 && (size(oldSelf.value().multiZoneSetting[0].resourceSpec[0].commonResourceSpec[0].multiDisks) > 1 || (has(oldSelf.value().multiZoneSetting[0].resourceSpec[0].commonResourceSpec[0].multiDisks[0].count)) || (has(oldSelf.value().multiZoneSetting[0].resourceSpec[0].commonResourceSpec[0].multiDisks[0].diskType) && size(oldSelf.value().multiZoneSetting[0].resourceSpec[0].commonResourceSpec[0].multiDisks[0].diskType) > 0) || (has(oldSelf.value().multiZoneSetting[0].resourceSpec[0].commonResourceSpec[0].multiDisks[0].volume)))) || (has(oldSelf.value().multiZoneSetting[0].resourceSpec[0].commonResourceSpec[0].rootSize) && oldSelf.value().multiZoneSetting[0].resourceSpec[0].commonResourceSpec[0].rootSize != 0.0) || (has(oldSelf.value().multiZoneSetting[0].resourceSpec[0].commonResourceSpec[0].spec) && size(oldSelf.value().multiZoneSetting[0].resourceSpec[0].commonResourceSpec[0].spec) > 0) || (has(oldSelf.value().multiZoneSetting[0].resourceSpec[0].commonResourceSpec[0].storageType) && oldSelf.value().multiZoneSetting[0].resourceSpec[0].commonResourceSpec[0].storageType != 0.0))) || (has(oldSelf.value().multiZoneSetting[0].resourceSpec[0].coreCount)) || (has(oldSelf.value().multiZoneSetting[0].resourceSpec[0].coreResourceSpec) && size(oldSelf.value().multiZoneSetting[0].resourceSpec[0].coreResourceSpec) > 0 && ((has(oldSelf.value().multiZoneSetting[0].resourceSpec[0].coreResourceSpec[0].cpu) && oldSelf.value().multiZoneSetting[0].resourceSpec[0].coreResourceSpec[0].cpu != 0.0) || (has(oldSelf.value().multiZoneSetting[0].resourceSpec[0].coreResourceSpec[0].diskSize)) || (has(oldSelf.value().multiZoneSetting[0].resourceSpec[0].coreResourceSpec[0].diskType) && size(oldSelf.value().multiZoneSetting[0].resourceSpec[0].coreResourceSpec[0].diskType) > 0) || (has(oldSelf.value().multiZoneSetting[0].resourceSpec[0].coreResourceSpec[0].memSize) && oldSelf.value().multiZoneSetting[0].resourceSpec[0].coreResourceSpec[0].memSize != 0.0) || (has(oldSelf.value().multiZoneSetting[0].resourceSpec[0].coreResourceSpec[0].multiDisks) && size(oldSelf.value().multiZoneSetting[0].resourceSpec[0].coreResourceSpec[0].multiDisks) > 0 && (size(oldSelf.value().multiZoneSetting[0].resourceSpec[0].coreResourceSpec[0].multiDisks) > 1 || (has(oldSelf.value().multiZoneSetting[0].resourceSpec[0].coreResourceSpec[0].multiDisks[0].count)) || (has(oldSelf.value().multiZoneSetting[0].resourceSpec[0].coreResourceSpec[0].multiDisks[0].diskType) && size(oldSelf.value().multiZoneSetting[0].resourceSpec[0].coreResourceSpec[0].multiDisks[0].diskType) > 0) || (has(oldSelf.value().multiZoneSetting[0].resourceSpec[0].coreResourceSpec[0].multiDisks[0].volume)))) || (has(oldSelf.value().multiZoneSetting[0].resourceSpec[0].coreResourceSpec[0].rootSize) && oldSelf.value().multiZoneSetting[0].resourceSpec[0].coreResourceSpec[0].rootSize != 0.0) || (has(oldSelf.value().multiZoneSetting[0].resourceSpec[0].coreResourceSpec[0].spec) && size(oldSelf.value().multiZoneSetting[0].resourceSpec[0].coreResourceSpec[0].spec) > 0) || (has(oldSelf.value().multiZoneSetting[0].resourceSpec[0].coreResourceSpec[0].storageType) && oldSelf.value().multiZoneSetting[0].resourceSpec[0].coreResourceSpec[0].storageType != 0.0))) || (has(oldSelf.value().multiZoneSetting[0].resourceSpec[0].masterCount)) || (has(oldSelf.value().multiZoneSetting[0].resourceSpec[0].masterResourceSpec) && size(oldSelf.value().multiZoneSetting[0].resourceSpec[0].masterResourceSpec) > 0 && ((has(oldSelf.value().multiZoneSetting[0].resourceSpec[0].masterResourceSpec[0].cpu) && oldSelf.value().multiZoneSetting[0].resourceSpec[0].masterResourceSpec[0].cpu != 0.0) || (has(oldSelf.value().multiZoneSetting[0].resourceSpec[0].masterResourceSpec[0].diskSize)) || (has(oldSelf.value().multiZoneSetting[0].resourceSpec[0].masterResourceSpec[0].diskType) && size(oldSelf.value().multiZoneSetting[0].resourceSpec[0].masterResourceSpec[0].diskType) > 0) || (has(oldSelf.value().multiZoneSetting[0].resourceSpec[0].masterResourceSpec[0].memSize) && oldSelf.value().multiZoneSetting[0].resourceSpec[0].masterResourceSpec[0].memSize != 0.0) || (has(oldSelf.value().multiZoneSetting[0].resourceSpec[0].masterResourceSpec[0].multiDisks) && size(oldSelf.value().multiZoneSetting[0].resourceSpec[0].masterResourceSpec[0].multiDisks) > 0 && (size(oldSelf.value().multiZoneSetting[0].resourceSpec[0].masterResourceSpec[0].multiDisks) > 1 || (has(oldSelf.value().multiZoneSetting[0].resourceSpec[0].masterResourceSpec[0].multiDisks[0].count)) || (has(oldSelf.value().multiZoneSetting[0].resourceSpec[0].masterResourceSpec[0].multiDisks[0].diskType) && size(oldSelf.value().multiZoneSetting[0].resourceSpec[0].masterResourceSpec[0].multiDisks[0].diskType) > 0) || (has(oldSelf.value().multiZoneSetting[0].resourceSpec[0].masterResourceSpec[0].multiDisks[0].volume)))) || (has(oldSelf.value().multiZoneSetting[0].resourceSpec[0].masterResourceSpec[0].rootSize) && oldSelf.value().multiZoneSetting[0].resourceSpec[0].masterResourceSpec[0].rootSize != 0.0) || (has(oldSelf.value().multiZoneSetting[0].resourceSpec[0].masterResourceSpec[0].spec) && size(oldSelf.value().multiZoneSetting[0].resourceSpec[0].masterResourceSpec[0].spec) > 0) || (has(oldSelf.value().multiZoneSetting[0].resourceSpec[0].masterResourceSpec[0].storageType) && oldSelf.value().multiZoneSetting[0].resourceSpec[0].masterResourceSpec[0].storageType != 0.0))) || (has(oldSelf.value().multiZoneSetting[0].resourceSpec[0].taskCount)) || (has(oldSelf.value().multiZoneSetting[0].resourceSpec[0].taskResourceSpec) && size(oldSelf.value().multiZoneSetting[0].resourceSpec[0].taskResourceSpec) > 0 && ((has(oldSelf.value().multiZoneSetting[0].resourceSpec[0].taskResourceSpec[0].cpu) && oldSelf.value().multiZoneSetting[0].resourceSpec[0].taskResourceSpec[0].cpu != 0.0) || (has(oldSelf.value().multiZoneSetting[0].resourceSpec[0].taskResourceSpec[0].diskSize)) || (has(oldSelf.value().multiZoneSetting[0].resourceSpec[0].taskResourceSpec[0].diskType) && size(oldSelf.value().multiZoneSetting[0].resourceSpec[0].taskResourceSpec[0].diskType) > 0) || (has(oldSelf.value().multiZoneSetting[0].resourceSpec[0].taskResourceSpec[0].memSize) && oldSelf.value().multiZoneSetting[0].resourceSpec[0].taskResourceSpec[0].memSize != 0.0) || (has(oldSelf.value().multiZoneSetting[0].resourceSpec[0].taskResourceSpec[0].multiDisks) && size(oldSelf.value().multiZoneSetting[0].resourceSpec[0].taskResourceSpec[0].multiDisks) > 0 && (size(oldSelf.value().multiZoneSetting[0].resourceSpec[0].taskResourceSpec[0].multiDisks) > 1 || (has(oldSelf.value().multiZoneSetting[0].resourceSpec[0].taskResourceSpec[0].multiDisks[0].count)) || (has(oldSelf.value().multiZoneSetting[0].resourceSpec[0].taskResourceSpec[0].multiDisks[0].diskType) && size(oldSelf.value().multiZoneSetting[0].resourceSpec[0].taskResourceSpec[0].multiDisks[0].diskType) > 0) || (has(oldSelf.value().multiZoneSetting[0].resourceSpec[0].taskResourceSpec[0].multiDisks[0].volume)))) || (has(oldSelf.value().multiZoneSetting[0].resourceSpec[0].taskResourceSpec[0].rootSize) && oldSelf.value().multiZoneSetting[0].resourceSpec[0].taskResourceSpec[0].rootSize != 0.0) || (has(oldSelf.value().multiZoneSetting[0].resourceSpec[0].taskResourceSpec[0].spec) && size(oldSelf.value().multiZoneSetting[0].resourceSpec[0].taskResourceSpec[0].spec) > 0) || (has(oldSelf.value().multiZoneSetting[0].resourceSpec[0].taskResourceSpec[0].storageType) && oldSelf.value().multiZoneSetting[0].resourceSpec[0].taskResourceSpec[0].storageType != 0.0))))) || (has(oldSelf.value().multiZoneSetting[0].vpcSettings) && size(oldSelf.value().multiZoneSetting[0].vpcSettings) > 0))) && (has(oldSelf.value().resourceSpec) && size(oldSelf.value().resourceSpec) > 0 && ((has(oldSelf.value().resourceSpec[0].commonCount)) || (has(oldSelf.value().resourceSpec[0].commonResourceSpec) && size(oldSelf.value().resourceSpec[0].commonResourceSpec) > 0 && ((has(oldSelf.value().resourceSpec[0].commonResourceSpec[0].cpu) && oldSelf.value().resourceSpec[0].commonResourceSpec[0].cpu != 0.0) || (has(oldSelf.value().resourceSpec[0].commonResourceSpec[0].diskSize)) || (has(oldSelf.value().resourceSpec[0].commonResourceSpec[0].diskType) && size(oldSelf.value().resourceSpec[0].commonResourceSpec[0].diskType) > 0) || (has(oldSelf.value().resourceSpec[0].commonResourceSpec[0].memSize) && oldSelf.value().resourceSpec[0].commonResourceSpec[0].memSize != 0.0) || (has(oldSelf.value().resourceSpec[0].commonResourceSpec[0].multiDisks) && size(oldSelf.value().resourceSpec[0].commonResourceSpec[0].multiDisks) > 0 && (size(oldSelf.value().resourceSpec[0].commonResourceSpec[0].multiDisks) > 1 || (has(oldSelf.value().resourceSpec[0].commonResourceSpec[0].multiDisks[0].count)) || (has(oldSelf.value().resourceSpec[0].commonResourceSpec[0].multiDisks[0].diskType) && size(oldSelf.value().resourceSpec[0].commonResourceSpec[0].multiDisks[0].diskType) > 0) || (has(oldSelf.value().resourceSpec[0].commonResourceSpec[0].multiDisks[0].volume)))) || (has(oldSelf.value().resourceSpec[0].commonResourceSpec[0].rootSize) && oldSelf.value().resourceSpec[0].commonResourceSpec[0].rootSize != 0.0) || (has(oldSelf.value().resourceSpec[0].commonResourceSpec[0].spec) && size(oldSelf.value().resourceSpec[0].commonResourceSpec[0].spec) > 0) || (has(oldSelf.value().resourceSpec[0].commonResourceSpec[0].storageType) && oldSelf.value().resourceSpec[0].commonResourceSpec[0].storageType != 0.0))) || (has(oldSelf.value().resourceSpec[0].coreCount)) || (has(oldSelf.value().resourceSpec[0].coreResourceSpec) && size(oldSelf.value().resourceSpec[0].coreResourceSpec) > 0 && ((has(oldSelf.value().resourceSpec[0].coreResourceSpec[0].cpu) && oldSelf.value().resourceSpec[0].coreResourceSpec[0].cpu != 0.0) || (has(oldSelf.value().resourceSpec[0].coreResourceSpec[0].diskSize)) || (has(oldSelf.value().resourceSpec[0].coreResourceSpec[0].diskType) && size(oldSelf.value().resourceSpec[0].coreResourceSpec[0].diskType) > 0) || (has(oldSelf.value().resourceSpec[0].coreResourceSpec[0].memSize) && oldSelf.value().resourceSpec[0].coreResourceSpec[0].memSize != 0.0) || (has(oldSelf.value().resourceSpec[0].coreResourceSpec[0].multiDisks) && size(oldSelf.value().resourceSpec[0].coreResourceSpec[0].multiDisks) > 0 && (size(oldSelf.value().resourceSpec[0].coreResourceSpec[0].multiDisks) > 1 || (has(oldSelf.value().resourceSpec[0].coreResourceSpec[0].multiDisks[0].count)) || (has(oldSelf.value().resourceSpec[0].coreResourceSpec[0].multiDisks[0].diskType) && size(oldSelf.value().resourceSpec[0].coreResourceSpec[0].multiDisks[0].diskType) > 0) || (has(oldSelf.value().resourceSpec[0].coreResourceSpec[0].multiDisks[0].volume)))) || (has(oldSelf.value().resourceSpec[0].coreResourceSpec[0].rootSize) && oldSelf.value().resourceSpec[0].coreResourceSpec[0].rootSize != 0.0) || (has(oldSelf.value().resourceSpec[0].coreResourceSpec[0].spec) && size(oldSelf.value().resourceSpec[0].coreResourceSpec[0].spec) > 0) || (has(oldSelf.value().resourceSpec[0].coreResourceSpec[0].storageType) && oldSelf.value().resourceSpec[0].coreResourceSpec[0].storageType != 0.0))) || (has(oldSelf.value().resourceSpec[0].masterCount)) || (has(oldSelf.value().resourceSpec[0].masterResourceSpec) && size(oldSelf.value().resourceSpec[0].masterResourceSpec) > 0 && ((has(oldSelf.value().resourceSpec[0].masterResourceSpec[0].cpu) && oldSelf.value().resourceSpec[0].masterResourceSpec[0].cpu != 0.0) || (has(oldSelf.value().resourceSpec[0].masterResourceSpec[0].diskSize)) || (has(oldSelf.value().resourceSpec[0].masterResourceSpec[0].diskType) && size(oldSelf.value().resourceSpec[0].masterResourceSpec[0].diskType) > 0) || (has(oldSelf.value().resourceSpec[0].masterResourceSpec[0].memSize) && oldSelf.value().resourceSpec[0].masterResourceSpec[0].memSize != 0.0) || (has(oldSelf.value().resourceSpec[0].masterResourceSpec[0].multiDisks) && size(oldSelf.value().resourceSpec[0].masterResourceSpec[0].multiDisks) > 0 && (size(oldSelf.value().resourceSpec[0].masterResourceSpec[0].multiDisks) > 1 || (has(oldSelf.value().resourceSpec[0].masterResourceSpec[0].multiDisks[0].count)) || (has(oldSelf.value().resourceSpec[0].masterResourceSpec[0].multiDisks[0].diskType) && size(oldSelf.value().resourceSpec[0].masterResourceSpec[0].multiDisks[0].diskType) > 0) || (has(oldSelf.value().resourceSpec[0].masterResourceSpec[0].multiDisks[0].volume)))) || (has(oldSelf.value().resourceSpec[0].masterResourceSpec[0].rootSize) && oldSelf.value().resourceSpec[0].masterResourceSpec[0].rootSize != 0.0) || (has(oldSelf.value().resourceSpec[0].masterResourceSpec[0].spec) && size(oldSelf.value().resourceSpec[0].masterResourceSpec[0].spec) > 0) || (has(oldSelf.value().resourceSpec[0].masterResourceSpec[0].storageType) && oldSelf.value().resourceSpec[0].masterResourceSpec[0].storageType != 0.0))) || (has(oldSelf.value().resourceSpec[0].taskCount)) || (has(oldSelf.value().resourceSpec[0].taskResourceSpec) && size(oldSelf.value().resourceSpec[0].taskResourceSpec) > 0 && ((has(oldSelf.value().resourceSpec[0].taskResourceSpec[0].cpu) && oldSelf.value().resourceSpec[0].taskResourceSpec[0].cpu != 0.0) || (has(oldSelf.value().resourceSpec[0].taskResourceSpec[0].diskSize)) || (has(oldSelf.value().resourceSpec[0].taskResourceSpec[0].diskType) && size(oldSelf.value().resourceSpec[0].taskResourceSpec[0].diskType) > 0) || (has(oldSelf.value().resourceSpec[0].taskResourceSpec[0].memSize) && oldSelf.value().resourceSpec[0].taskResourceSpec[0].memSize != 0.0) || (has(oldSelf.value().resourceSpec[0].taskResourceSpec[0].multiDisks) && size(oldSelf.value().resourceSpec[0].taskResourceSpec[0].multiDisks) > 0 && (size(oldSelf.value().resourceSpec[0].taskResourceSpec[0].multiDisks) > 1 || (has(oldSelf.value().resourceSpec[0].taskResourceSpec[0].multiDisks[0].count)) || (has(oldSelf.value().resourceSpec[0].taskResourceSpec[0].multiDisks[0].diskType) && size(oldSelf.value().resourceSpec[0].taskResourceSpec[0].multiDisks[0].diskType) > 0) || (has(oldSelf.value().resourceSpec[0].taskResourceSpec[0].multiDisks[0].volume)))) || (has(oldSelf.value().resourceSpec[0].taskResourceSpec[0].rootSize) && oldSelf.value().resourceSpec[0].taskResourceSpec[0].rootSize != 0.0) || (has(oldSelf.value().resourceSpec[0].taskResourceSpec[0].spec) && size(oldSelf.value().resourceSpec[0].taskResourceSpec[0].spec) > 0) || (has(oldSelf.value().resourceSpec[0].taskResourceSpec[0].storageType) && oldSelf.value().resourceSpec[0].taskResourceSpec[0].storageType != 0.0))))))))"
                - message: "if multiZoneSetting is not in your manifest, let go of it with this patch, which leaves the cloud as it is, and apply again: kubectl patch KIND NAME --type=json -p '[{\"op\":\"move\",\"from\":\"/spec/forProvider/multiZoneSetting\",\"path\":\"/spec/initProvider/multiZoneSetting\"}]'"
                  rule: "!(has(oldSelf.multiZoneSetting) && (has(self.multiZoneSetting) && size(self.multiZoneSetting) > 0 && (size(self.multiZoneSetting) > 1 || (has(self.multiZoneSetting[0].placement) && size(self.multiZoneSetting[0].placement) > 0 && ((has(self.multiZoneSetting[0].placement[0].zone) && size(self.multiZoneSetting[0].placement[0].zone) > 0))) || (has(self.multiZoneSetting[0].resourceSpec) && size(self.multiZoneSetting[0].resourceSpec) > 0 && ((has(self.multiZoneSetting[0].resourceSpec[0].commonCount)) || (has(self.multiZoneSetting[0].resourceSpec[0].commonResourceSpec) && size(self.multiZoneSetting[0].resourceSpec[0].commonResourceSpec) > 0 && ((has(self.multiZoneSetting[0].resourceSpec[0].commonResourceSpec[0].cpu) && self.multiZoneSetting[0].resourceSpec[0].commonResourceSpec[0].cpu != 0.0) || (has(self.multiZoneSetting[0].resourceSpec[0].commonResourceSpec[0].diskSize)) || (has(self.multiZoneSetting[0].resourceSpec[0].commonResourceSpec[0].diskType) && size(self.multiZoneSetting[0].resourceSpec[0].commonResourceSpec[0].diskType) > 0) || (has(self.multiZoneSetting[0].resourceSpec[0].commonResourceSpec[0].memSize) && self.multiZoneSetting[0].resourceSpec[0].commonResourceSpec[0].memSize != 0.0) || (has(self.multiZoneSetting[0].resourceSpec[0].commonResourceSpec[0].multiDisks) && size(self.multiZoneSetting[0].resourceSpec[0].commonResourceSpec[0].multiDisks) > 0 && (size(self.multiZoneSetting[0].resourceSpec[0].commonResourceSpec[0].multiDisks) > 1 || (has(self.multiZoneSetting[0].resourceSpec[0].commonResourceSpec[0].multiDisks[0].count)) || (has(self.multiZoneSetting[0].resourceSpec[0].commonResourceSpec[0].multiDisks[0].diskType) && size(self.multiZoneSetting[0].resourceSpec[0].commonResourceSpec[0].multiDisks[0].diskType) > 0) || (has(self.multiZoneSetting[0].resourceSpec[0].commonResourceSpec[0].multiDisks[0].volume)))) || (has(self.multiZoneSetting[0].resourceSpec[0].commonResourceSpec[0].rootSize) && self.multiZoneSetting[0].resourceSpec[0].commonResourceSpec[0].rootSize != 0.0) || (has(self.multiZoneSetting[0].resourceSpec[0].commonResourceSpec[0].spec) && size(self.multiZoneSetting[0].resourceSpec[0].commonResourceSpec[0].spec) > 0) || (has(self.multiZoneSetting[0].resourceSpec[0].commonResourceSpec[0].storageType) && self.multiZoneSetting[0].resourceSpec[0].commonResourceSpec[0].storageType != 0.0))) || (has(self.multiZoneSetting[0].resourceSpec[0].coreCount)) || (has(self.multiZoneSetting[0].resourceSpec[0].coreResourceSpec) && size(self.multiZoneSetting[0].resourceSpec[0].coreResourceSpec) > 0 && ((has(self.multiZoneSetting[0].resourceSpec[0].coreResourceSpec[0].cpu) && self.multiZoneSetting[0].resourceSpec[0].coreResourceSpec[0].cpu != 0.0) || (has(self.multiZoneSetting[0].resourceSpec[0].coreResourceSpec[0].diskSize)) || (has(self.multiZoneSetting[0].resourceSpec[0].coreResourceSpec[0].diskType) && size(self.multiZoneSetting[0].resourceSpec[0].coreResourceSpec[0].diskType) > 0) || (has(self.multiZoneSetting[0].resourceSpec[0].coreResourceSpec[0].memSize) && self.multiZoneSetting[0].resourceSpec[0].coreResourceSpec[0].memSize != 0.0) || (has(self.multiZoneSetting[0].resourceSpec[0].coreResourceSpec[0].multiDisks) && size(self.multiZoneSetting[0].resourceSpec[0].coreResourceSpec[0].multiDisks) > 0 && (size(self.multiZoneSetting[0].resourceSpec[0].coreResourceSpec[0].multiDisks) > 1 || (has(self.multiZoneSetting[0].resourceSpec[0].coreResourceSpec[0].multiDisks[0].count)) || (has(self.multiZoneSetting[0].resourceSpec[0].coreResourceSpec[0].multiDisks[0].diskType) && size(self.multiZoneSetting[0].resourceSpec[0].coreResourceSpec[0].multiDisks[0].diskType) > 0) || (has(self.multiZoneSetting[0].resourceSpec[0].coreResourceSpec[0].multiDisks[0].volume)))) || (has(self.multiZoneSetting[0].resourceSpec[0].coreResourceSpec[0].rootSize) && self.multiZoneSetting[0].resourceSpec[0].coreResourceSpec[0].rootSize != 0.0) || (has(self.multiZoneSetting[0].resourceSpec[0].coreResourceSpec[0].spec) && size(self.multiZoneSetting[0].resourceSpec[0].coreResourceSpec[0].spec) > 0) || (has(self.multiZoneSetting[0].resourceSpec[0].coreResourceSpec[0].storageType) && self.multiZoneSetting[0].resourceSpec[0].coreResourceSpec[0].storageType != 0.0))) || (has(self.multiZoneSetting[0].resourceSpec[0].masterCount)) || (has(self.multiZoneSetting[0].resourceSpec[0].masterResourceSpec) && size(self.multiZoneSetting[0].resourceSpec[0].masterResourceSpec) > 0 && ((has(self.multiZoneSetting[0].resourceSpec[0].masterResourceSpec[0].cpu) && self.multiZoneSetting[0].resourceSpec[0].masterResourceSpec[0].cpu != 0.0) || (has(self.multiZoneSetting[0].resourceSpec[0].masterResourceSpec[0].diskSize)) || (has(self.multiZoneSetting[0].resourceSpec[0].masterResourceSpec[0].diskType) && size(self.multiZoneSetting[0].resourceSpec[0].masterResourceSpec[0].diskType) > 0) || (has(self.multiZoneSetting[0].resourceSpec[0].masterResourceSpec[0].memSize) && self.multiZoneSetting[0].resourceSpec[0].masterResourceSpec[0].memSize != 0.0) || (has(self.multiZoneSetting[0].resourceSpec[0].masterResourceSpec[0].multiDisks) && size(self.multiZoneSetting[0].resourceSpec[0].masterResourceSpec[0].multiDisks) > 0 && (size(self.multiZoneSetting[0].resourceSpec[0].masterResourceSpec[0].multiDisks) > 1 || (has(self.multiZoneSetting[0].resourceSpec[0].masterResourceSpec[0].multiDisks[0].count)) || (has(self.multiZoneSetting[0].resourceSpec[0].masterResourceSpec[0].multiDisks[0].diskType) && size(self.multiZoneSetting[0].resourceSpec[0].masterResourceSpec[0].multiDisks[0].diskType) > 0) || (has(self.multiZoneSetting[0].resourceSpec[0].masterResourceSpec[0].multiDisks[0].volume)))) || (has(self.multiZoneSetting[0].resourceSpec[0].masterResourceSpec[0].rootSize) && self.multiZoneSetting[0].resourceSpec[0].masterResourceSpec[0].rootSize != 0.0) || (has(self.multiZoneSetting[0].resourceSpec[0].masterResourceSpec[0].spec) && size(self.multiZoneSetting[0].resourceSpec[0].masterResourceSpec[0].spec) > 0) || (has(self.multiZoneSetting[0].resourceSpec[0].masterResourceSpec[0].storageType) && self.multiZoneSetting[0].resourceSpec[0].masterResourceSpec[0].storageType != 0.0))) || (has(self.multiZoneSetting[0].resourceSpec[0].taskCount)) || (has(self.multiZoneSetting[0].resourceSpec[0].taskResourceSpec) && size(self.multiZoneSetting[0].resourceSpec[0].taskResourceSpec) > 0 && ((has(self.multiZoneSetting[0].resourceSpec[0].taskResourceSpec[0].cpu) && self.multiZoneSetting[0].resourceSpec[0].taskResourceSpec[0].cpu != 0.0) || (has(self.multiZoneSetting[0].resourceSpec[0].taskResourceSpec[0].diskSize)) || (has(self.multiZoneSetting[0].resourceSpec[0].taskResourceSpec[0].diskType) && size(self.multiZoneSetting[0].resourceSpec[0].taskResourceSpec[0].diskType) > 0) || (has(self.multiZoneSetting[0].resourceSpec[0].taskResourceSpec[0].memSize) && self.multiZoneSetting[0].resourceSpec[0].taskResourceSpec[0].memSize != 0.0) || (has(self.multiZoneSetting[0].resourceSpec[0].taskResourceSpec[0].multiDisks) && size(self.multiZoneSetting[0].resourceSpec[0].taskResourceSpec[0].multiDisks) > 0 && (size(self.multiZoneSetting[0].resourceSpec[0].taskResourceSpec[0].multiDisks) > 1 || (has(self.multiZoneSetting[0].resourceSpec[0].taskResourceSpec[0].multiDisks[0].count)) || (has(self.multiZoneSetting[0].resourceSpec[0].taskResourceSpec[0].multiDisks[0].diskType) && size(self.multiZoneSetting[0].resourceSpec[0].taskResourceSpec[0].multiDisks[0].diskType) > 0) || (has(self.multiZoneSetting[0].resourceSpec[0].taskResourceSpec[0].multiDisks[0].volume)))) || (has(self.multiZoneSetting[0].resourceSpec[0].taskResourceSpec[0].rootSize) && self.multiZoneSetting[0].resourceSpec[0].taskResourceSpec[0].rootSize != 0.0) || (has(self.multiZoneSetting[0].resourceSpec[0].taskResourceSpec[0].spec) && size(self.multiZoneSetting[0].resourceSpec[0].taskResourceSpec[0].spec) > 0) || (has(self.multiZoneSetting[0].resourceSpec[0].taskResourceSpec[0].storageType) && self.multiZoneSetting[0].resourceSpec[0].taskResourceSpec[0].storageType != 0.0))))) || (has(self.multiZoneSetting[0].vpcSettings) && size(self.multiZoneSetting[0].vpcSettings) > 0))) && ((has(self.resourceSpec) && size(self.resourceSpec) > 0 && ((has(self.resourceSpec[0].commonCount)) || (has(self.resourceSpec[0].commonResourceSpec) && size(self.resourceSpec[0].commonResourceSpec) > 0 && ((has(self.resourceSpec[0].commonResourceSpec[0].cpu) && self.resourceSpec[0].commonResourceSpec[0].cpu != 0.0) || (has(self.resourceSpec[0].commonResourceSpec[0].diskSize)) || (has(self.resourceSpec[0].commonResourceSpec[0].diskType) && size(self.resourceSpec[0].commonResourceSpec[0].diskType) > 0) || (has(self.resourceSpec[0].commonResourceSpec[0].memSize) && self.resourceSpec[0].commonResourceSpec[0].memSize != 0.0) || (has(self.resourceSpec[0].commonResourceSpec[0].multiDisks) && size(self.resourceSpec[0].commonResourceSpec[0].multiDisks) > 0 && (size(self.resourceSpec[0].commonResourceSpec[0].multiDisks) > 1 || (has(self.resourceSpec[0].commonResourceSpec[0].multiDisks[0].count)) || (has(self.resourceSpec[0].commonResourceSpec[0].multiDisks[0].diskType) && size(self.resourceSpec[0].commonResourceSpec[0].multiDisks[0].diskType) > 0) || (has(self.resourceSpec[0].commonResourceSpec[0].multiDisks[0].volume)))) || (has(self.resourceSpec[0].commonResourceSpec[0].rootSize) && self.resourceSpec[0].commonResourceSpec[0].rootSize != 0.0) || (has(self.resourceSpec[0].commonResourceSpec[0].spec) && size(self.resourceSpec[0].commonResourceSpec[0].spec) > 0) || (has(self.resourceSpec[0].commonResourceSpec[0].storageType) && self.resourceSpec[0].commonResourceSpec[0].storageType != 0.0))) || (has(self.resourceSpec[0].coreCount)) || (has(self.resourceSpec[0].coreResourceSpec) && size(self.resourceSpec[0].coreResourceSpec) > 0 && ((has(self.resourceSpec[0].coreResourceSpec[0].cpu) && self.resourceSpec[0].coreResourceSpec[0].cpu != 0.0) || (has(self.resourceSpec[0].coreResourceSpec[0].diskSize)) || (has(self.resourceSpec[0].coreResourceSpec[0].diskType) && size(self.resourceSpec[0].coreResourceSpec[0].diskType) > 0) || (has(self.resourceSpec[0].coreResourceSpec[0].memSize) && self.resourceSpec[0].coreResourceSpec[0].memSize != 0.0) || (has(self.resourceSpec[0].coreResourceSpec[0].multiDisks) && size(self.resourceSpec[0].coreResourceSpec[0].multiDisks) > 0 && (size(self.resourceSpec[0].coreResourceSpec[0].multiDisks) > 1 || (has(self.resourceSpec[0].coreResourceSpec[0].multiDisks[0].count)) || (has(self.resourceSpec[0].coreResourceSpec[0].multiDisks[0].diskType) && size(self.resourceSpec[0].coreResourceSpec[0].multiDisks[0].diskType) > 0) || (has(self.resourceSpec[0].coreResourceSpec[0].multiDisks[0].volume)))) || (has(self.resourceSpec[0].coreResourceSpec[0].rootSize) && self.resourceSpec[0].coreResourceSpec[0].rootSize != 0.0) || (has(self.resourceSpec[0].coreResourceSpec[0].spec) && size(self.resourceSpec[0].coreResourceSpec[0].spec) > 0) || (has(self.resourceSpec[0].coreResourceSpec[0].storageType) && self.resourceSpec[0].coreResourceSpec[0].storageType != 0.0))) || (has(self.resourceSpec[0].masterCount)) || (has(self.resourceSpec[0].masterResourceSpec) && size(self.resourceSpec[0].masterResourceSpec) > 0 && ((has(self.resourceSpec[0].masterResourceSpec[0].cpu) && self.resourceSpec[0].masterResourceSpec[0].cpu != 0.0) || (has(self.resourceSpec[0].masterResourceSpec[0].diskSize)) || (has(self.resourceSpec[0].masterResourceSpec[0].diskType) && size(self.resourceSpec[0].masterResourceSpec[0].diskType) > 0) || (has(self.resourceSpec[0].masterResourceSpec[0].memSize) && self.resourceSpec[0].masterResourceSpec[0].memSize != 0.0) || (has(self.resourceSpec[0].masterResourceSpec[0].multiDisks) && size(self.resourceSpec[0].masterResourceSpec[0].multiDisks) > 0 && (size(self.resourceSpec[0].masterResourceSpec[0].multiDisks) > 1 || (has(self.resourceSpec[0].masterResourceSpec[0].multiDisks[0].count)) || (has(self.resourceSpec[0].masterResourceSpec[0].multiDisks[0].diskType) && size(self.resourceSpec[0].masterResourceSpec[0].multiDisks[0].diskType) > 0) || (has(self.resourceSpec[0].masterResourceSpec[0].multiDisks[0].volume)))) || (has(self.resourceSpec[0].masterResourceSpec[0].rootSize) && self.resourceSpec[0].masterResourceSpec[0].rootSize != 0.0) || (has(self.resourceSpec[0].masterResourceSpec[0].spec) && size(self.resourceSpec[0].masterResourceSpec[0].spec) > 0) || (has(self.resourceSpec[0].masterResourceSpec[0].storageType) && self.resourceSpec[0].masterResourceSpec[0].storageType != 0.0))) || (has(self.resourceSpec[0].taskCount)) || (has(self.resourceSpec[0].taskResourceSpec) && size(self.resourceSpec[0].taskResourceSpec) > 0 && ((has(self.resourceSpec[0].taskResourceSpec[0].cpu) && self.resourceSpec[0].taskResourceSpec[0].cpu != 0.0) || (has(self.resourceSpec[0].taskResourceSpec[0].diskSize)) || (has(self.resourceSpec[0].taskResourceSpec[0].diskType) && size(self.resourceSpec[0].taskResourceSpec[0].diskType) > 0) || (has(self.resourceSpec[0].taskResourceSpec[0].memSize) && self.resourceSpec[0].taskResourceSpec[0].memSize != 0.0) || (has(self.resourceSpec[0].taskResourceSpec[0].multiDisks) && size(self.resourceSpec[0].taskResourceSpec[0].multiDisks) > 0 && (size(self.resourceSpec[0].taskResourceSpec[0].multiDisks) > 1 || (has(self.resourceSpec[0].taskResourceSpec[0].multiDisks[0].count)) || (has(self.resourceSpec[0].taskResourceSpec[0].multiDisks[0].diskType) && size(self.resourceSpec[0].taskResourceSpec[0].multiDisks[0].diskType) > 0) || (has(self.resourceSpec[0].taskResourceSpec[0].multiDisks[0].volume)))) || (has(self.resourceSpec[0].taskResourceSpec[0].rootSize) && self.resourceSpec[0].taskResourceSpec[0].rootSize != 0.0) || (has(self.resourceSpec[0].taskResourceSpec[0].spec) && size(self.resourceSpec[0].taskResourceSpec[0].spec) > 0) || (has(self.resourceSpec[0].taskResourceSpec[0].storageType) && self.resourceSpec[0].taskResourceSpec[0].storageType != 0.0))))) && !(has(oldSelf.resourceSpec) && size(oldSelf.resourceSpec) > 0 && ((has(oldSelf.resourceSpec[0].commonCount)) || (has(oldSelf.resourceSpec[0].commonResourceSpec) && size(oldSelf.resourceSpec[0].commonResourceSpec) > 0 && ((has(oldSelf.resourceSpec[0].commonResourceSpec[0].cpu) && oldSelf.resourceSpec[0].commonResourceSpec[0].cpu != 0.0) || (has(oldSelf.resourceSpec[0].commonResourceSpec[0].diskSize)) || (has(oldSelf.resourceSpec[0].commonResourceSpec[0].diskType) && size(oldSelf.resourceSpec[0].commonResourceSpec[0].diskType) > 0) || (has(oldSelf.resourceSpec[0].commonResourceSpec[0].memSize) && oldSelf.resourceSpec[0].commonResourceSpec[0].memSize != 0.0) || (has(oldSelf.resourceSpec[0].commonResourceSpec[0].multiDisks) && size(oldSelf.resourceSpec[0].commonResourceSpec[0].multiDisks) > 0 && (size(oldSelf.resourceSpec[0].commonResourceSpec[0].multiDisks) > 1 || (has(oldSelf.resourceSpec[0].commonResourceSpec[0].multiDisks[0].count)) || (has(oldSelf.resourceSpec[0].commonResourceSpec[0].multiDisks[0].diskType) && size(oldSelf.resourceSpec[0].commonResourceSpec[0].multiDisks[0].diskType) > 0) || (has(oldSelf.resourceSpec[0].commonResourceSpec[0].multiDisks[0].volume)))) || (has(oldSelf.resourceSpec[0].commonResourceSpec[0].rootSize) && oldSelf.resourceSpec[0].commonResourceSpec[0].rootSize != 0.0) || (has(oldSelf.resourceSpec[0].commonResourceSpec[0].spec) && size(oldSelf.resourceSpec[0].commonResourceSpec[0].spec) > 0) || (has(oldSelf.resourceSpec[0].commonResourceSpec[0].storageType) && oldSelf.resourceSpec[0].commonResourceSpec[0].storageType != 0.0))) || (has(oldSelf.resourceSpec[0].coreCount)) || (has(oldSelf.resourceSpec[0].coreResourceSpec) && size(oldSelf.resourceSpec[0].coreResourceSpec) > 0 && ((has(oldSelf.resourceSpec[0].coreResourceSpec[0].cpu) && oldSelf.resourceSpec[0].coreResourceSpec[0].cpu != 0.0) || (has(oldSelf.resourceSpec[0].coreResourceSpec[0].diskSize)) || (has(oldSelf.resourceSpec[0].coreResourceSpec[0].diskType) && size(oldSelf.resourceSpec[0].coreResourceSpec[0].diskType) > 0) || (has(oldSelf.resourceSpec[0].coreResourceSpec[0].memSize) && oldSelf.resourceSpec[0].coreResourceSpec[0].memSize != 0.0) || (has(oldSelf.resourceSpec[0].coreResourceSpec[0].multiDisks) && size(oldSelf.resourceSpec[0].coreResourceSpec[0].multiDisks) > 0 && (size(oldSelf.resourceSpec[0].coreResourceSpec[0].multiDisks) > 1 || (has(oldSelf.resourceSpec[0].coreResourceSpec[0].multiDisks[0].count)) || (has(oldSelf.resourceSpec[0].coreResourceSpec[0].multiDisks[0].diskType) && size(oldSelf.resourceSpec[0].coreResourceSpec[0].multiDisks[0].diskType) > 0) || (has(oldSelf.resourceSpec[0].coreResourceSpec[0].multiDisks[0].volume)))) || (has(oldSelf.resourceSpec[0].coreResourceSpec[0].rootSize) && oldSelf.resourceSpec[0].coreResourceSpec[0].rootSize != 0.0) || (has(oldSelf.resourceSpec[0].coreResourceSpec[0].spec) && size(oldSelf.resourceSpec[0].coreResourceSpec[0].spec) > 0) || (has(oldSelf.resourceSpec[0].coreResourceSpec[0].storageType) && oldSelf.resourceSpec[0].coreResourceSpec[0].storageType != 0.0))) || (has(oldSelf.resourceSpec[0].masterCount)) || (has(oldSelf.resourceSpec[0].masterResourceSpec) && size(oldSelf.resourceSpec[0].masterResourceSpec) > 0 && ((has(oldSelf.resourceSpec[0].masterResourceSpec[0].cpu) && oldSelf.resourceSpec[0].masterResourceSpec[0].cpu != 0.0) || (has(oldSelf.resourceSpec[0].masterResourceSpec[0].diskSize)) || (has(oldSelf.resourceSpec[0].masterResourceSpec[0].diskType) && size(oldSelf.resourceSpec[0].masterResourceSpec[0].diskType) > 0) || (has(oldSelf.resourceSpec[0].masterResourceSpec[0].memSize) && oldSelf.resourceSpec[0].masterResourceSpec[0].memSize != 0.0) || (has(oldSelf.resourceSpec[0].masterResourceSpec[0].multiDisks) && size(oldSelf.resourceSpec[0].masterResourceSpec[0].multiDisks) > 0 && (size(oldSelf.resourceSpec[0].masterResourceSpec[0].multiDisks) > 1 || (has(oldSelf.resourceSpec[0].masterResourceSpec[0].multiDisks[0].count)) || (has(oldSelf.resourceSpec[0].masterResourceSpec[0].multiDisks[0].diskType) && size(oldSelf.resourceSpec[0].masterResourceSpec[0].multiDisks[0].diskType) > 0) || (has(oldSelf.resourceSpec[0].masterResourceSpec[0].multiDisks[0].volume)))) || (has(oldSelf.resourceSpec[0].masterResourceSpec[0].rootSize) && oldSelf.resourceSpec[0].masterResourceSpec[0].rootSize != 0.0) || (has(oldSelf.resourceSpec[0].masterResourceSpec[0].spec) && size(oldSelf.resourceSpec[0].masterResourceSpec[0].spec) > 0) || (has(oldSelf.resourceSpec[0].masterResourceSpec[0].storageType) && oldSelf.resourceSpec[0].masterResourceSpec[0].storageType != 0.0))) || (has(oldSelf.resourceSpec[0].taskCount)) || (has(oldSelf.resourceSpec[0].taskResourceSpec) && size(oldSelf.resourceSpec[0].taskResourceSpec) > 0 && ((has(oldSelf.resourceSpec[0].taskResourceSpec[0].cpu) && oldSelf.resourceSpec[0].taskResourceSpec[0].cpu != 0.0) || (has(oldSelf.resourceSpec[0].taskResourceSpec[0].diskSize)) || (has(oldSelf.resourceSpec[0].taskResourceSpec[0].diskType) && size(oldSelf.resourceSpec[0].taskResourceSpec[0].diskType) > 0) || (has(oldSelf.resourceSpec[0].taskResourceSpec[0].memSize) && oldSelf.resourceSpec[0].taskResourceSpec[0].memSize != 0.0) || (has(oldSelf.resourceSpec[0].taskResourceSpec[0].multiDisks) && size(oldSelf.resourceSpec[0].taskResourceSpec[0].multiDisks) > 0 && (size(oldSelf.resourceSpec[0].taskResourceSpec[0].multiDisks) > 1 || (has(oldSelf.resourceSpec[0].taskResourceSpec[0].multiDisks[0].count)) || (has(oldSelf.resourceSpec[0].taskResourceSpec[0].multiDisks[0].diskType) && size(oldSelf.resourceSpec[0].taskResourceSpec[0].multiDisks[0].diskType) > 0) || (has(oldSelf.resourceSpec[0].taskResourceSpec[0].multiDisks[0].volume)))) || (has(oldSelf.resourceSpec[0].taskResourceSpec[0].rootSize) && oldSelf.resourceSpec[0].taskResourceSpec[0].rootSize != 0.0) || (has(oldSelf.resourceSpec[0].taskResourceSpec[0].spec) && size(oldSelf.resourceSpec[0].taskResourceSpec[0].spec) > 0) || (has(oldSelf.resourceSpec[0].taskResourceSpec[0].storageType) && oldSelf.resourceSpec[0].taskResourceSpec[0].storageType != 0.0)))))))"
                - message: "if resourceSpec is not in your manifest, let go of it with this patch, which leaves the cloud as it is, and apply again: kubectl patch KIND NAME --type=json -p '[{\"op\":\"move\",\"from\":\"/spec/forProvider/resourceSpec\",\"path\":\"/spec/initProvider/resourceSpec\"}]'"
                  rule: "!(has(oldSelf.resourceSpec) && (has(self.resourceSpec) && size(self.resourceSpec) > 0 && ((has(self.resourceSpec[0].commonCount)) || (has(self.resourceSpec[0].commonResourceSpec) && size(self.resourceSpec[0].commonResourceSpec) > 0 && ((has(self.resourceSpec[0].commonResourceSpec[0].cpu) && self.resourceSpec[0].commonResourceSpec[0].cpu != 0.0) || (has(self.resourceSpec[0].commonResourceSpec[0].diskSize)) || (has(self.resourceSpec[0].commonResourceSpec[0].diskType) && size(self.resourceSpec[0].commonResourceSpec[0].diskType) > 0) || (has(self.resourceSpec[0].commonResourceSpec[0].memSize) && self.resourceSpec[0].commonResourceSpec[0].memSize != 0.0) || (has(self.resourceSpec[0].commonResourceSpec[0].multiDisks) && size(self.resourceSpec[0].commonResourceSpec[0].multiDisks) > 0 && (size(self.resourceSpec[0].commonResourceSpec[0].multiDisks) > 1 || (has(self.resourceSpec[0].commonResourceSpec[0].multiDisks[0].count)) || (has(self.resourceSpec[0].commonResourceSpec[0].multiDisks[0].diskType) && size(self.resourceSpec[0].commonResourceSpec[0].multiDisks[0].diskType) > 0) || (has(self.resourceSpec[0].commonResourceSpec[0].multiDisks[0].volume)))) || (has(self.resourceSpec[0].commonResourceSpec[0].rootSize) && self.resourceSpec[0].commonResourceSpec[0].rootSize != 0.0) || (has(self.resourceSpec[0].commonResourceSpec[0].spec) && size(self.resourceSpec[0].commonResourceSpec[0].spec) > 0) || (has(self.resourceSpec[0].commonResourceSpec[0].storageType) && self.resourceSpec[0].commonResourceSpec[0].storageType != 0.0))) || (has(self.resourceSpec[0].coreCount)) || (has(self.resourceSpec[0].coreResourceSpec) && size(self.resourceSpec[0].coreResourceSpec) > 0 && ((has(self.resourceSpec[0].coreResourceSpec[0].cpu) && self.resourceSpec[0].coreResourceSpec[0].cpu != 0.0) || (has(self.resourceSpec[0].coreResourceSpec[0].diskSize)) || (has(self.resourceSpec[0].coreResourceSpec[0].diskType) && size(self.resourceSpec[0].coreResourceSpec[0].diskType) > 0) || (has(self.resourceSpec[0].coreResourceSpec[0].memSize) && self.resourceSpec[0].coreResourceSpec[0].memSize != 0.0) || (has(self.resourceSpec[0].coreResourceSpec[0].multiDisks) && size(self.resourceSpec[0].coreResourceSpec[0].multiDisks) > 0 && (size(self.resourceSpec[0].coreResourceSpec[0].multiDisks) > 1 || (has(self.resourceSpec[0].coreResourceSpec[0].multiDisks[0].count)) || (has(self.resourceSpec[0].coreResourceSpec[0].multiDisks[0].diskType) && size(self.resourceSpec[0].coreResourceSpec[0].multiDisks[0].diskType) > 0) || (has(self.resourceSpec[0].coreResourceSpec[0].multiDisks[0].volume)))) || (has(self.resourceSpec[0].coreResourceSpec[0].rootSize) && self.resourceSpec[0].coreResourceSpec[0].rootSize != 0.0) || (has(self.resourceSpec[0].coreResourceSpec[0].spec) && size(self.resourceSpec[0].coreResourceSpec[0].spec) > 0) || (has(self.resourceSpec[0].coreResourceSpec[0].storageType) && self.resourceSpec[0].coreResourceSpec[0].storageType != 0.0))) || (has(self.resourceSpec[0].masterCount)) || (has(self.resourceSpec[0].masterResourceSpec) && size(self.resourceSpec[0].masterResourceSpec) > 0 && ((has(self.resourceSpec[0].masterResourceSpec[0].cpu) && self.resourceSpec[0].masterResourceSpec[0].cpu != 0.0) || (has(self.resourceSpec[0].masterResourceSpec[0].diskSize)) || (has(self.resourceSpec[0].masterResourceSpec[0].diskType) && size(self.resourceSpec[0].masterResourceSpec[0].diskType) > 0) || (has(self.resourceSpec[0].masterResourceSpec[0].memSize) && self.resourceSpec[0].masterResourceSpec[0].memSize != 0.0) || (has(self.resourceSpec[0].masterResourceSpec[0].multiDisks) && size(self.resourceSpec[0].masterResourceSpec[0].multiDisks) > 0 && (size(self.resourceSpec[0].masterResourceSpec[0].multiDisks) > 1 || (has(self.resourceSpec[0].masterResourceSpec[0].multiDisks[0].count)) || (has(self.resourceSpec[0].masterResourceSpec[0].multiDisks[0].diskType) && size(self.resourceSpec[0].masterResourceSpec[0].multiDisks[0].diskType) > 0) || (has(self.resourceSpec[0].masterResourceSpec[0].multiDisks[0].volume)))) || (has(self.resourceSpec[0].masterResourceSpec[0].rootSize) && self.resourceSpec[0].masterResourceSpec[0].rootSize != 0.0) || (has(self.resourceSpec[0].masterResourceSpec[0].spec) && size(self.resourceSpec[0].masterResourceSpec[0].spec) > 0) || (has(self.resourceSpec[0].masterResourceSpec[0].storageType) && self.resourceSpec[0].masterResourceSpec[0].storageType != 0.0))) || (has(self.resourceSpec[0].taskCount)) || (has(self.resourceSpec[0].taskResourceSpec) && size(self.resourceSpec[0].taskResourceSpec) > 0 && ((has(self.resourceSpec[0].taskResourceSpec[0].cpu) && self.resourceSpec[0].taskResourceSpec[0].cpu != 0.0) || (has(self.resourceSpec[0].taskResourceSpec[0].diskSize)) || (has(self.resourceSpec[0].taskResourceSpec[0].diskType) && size(self.resourceSpec[0].taskResourceSpec[0].diskType) > 0) || (has(self.resourceSpec[0].taskResourceSpec[0].memSize) && self.resourceSpec[0].taskResourceSpec[0].memSize != 0.0) || (has(self.resourceSpec[0].taskResourceSpec[0].multiDisks) && size(self.resourceSpec[0].taskResourceSpec[0].multiDisks) > 0 && (size(self.resourceSpec[0].taskResourceSpec[0].multiDisks) > 1 || (has(self.resourceSpec[0].taskResourceSpec[0].multiDisks[0].count)) || (has(self.resourceSpec[0].taskResourceSpec[0].multiDisks[0].diskType) && size(self.resourceSpec[0].taskResourceSpec[0].multiDisks[0].diskType) > 0) || (has(self.resourceSpec[0].taskResourceSpec[0].multiDisks[0].volume)))) || (has(self.resourceSpec[0].taskResourceSpec[0].rootSize) && self.resourceSpec[0].taskResourceSpec[0].rootSize != 0.0) || (has(self.resourceSpec[0].taskResourceSpec[0].spec) && size(self.resourceSpec[0].taskResourceSpec[0].spec) > 0) || (has(self.resourceSpec[0].taskResourceSpec[0].storageType) && self.resourceSpec[0].taskResourceSpec[0].storageType != 0.0))))) && ((has(self.multiZoneSetting) && size(self.multiZoneSetting) > 0 && (size(self.multiZoneSetting) > 1 || (has(self.multiZoneSetting[0].placement) && size(self.multiZoneSetting[0].placement) > 0 && ((has(self.multiZoneSetting[0].placement[0].zone) && size(self.multiZoneSetting[0].placement[0].zone) > 0))) || (has(self.multiZoneSetting[0].resourceSpec) && size(self.multiZoneSetting[0].resourceSpec) > 0 && ((has(self.multiZoneSetting[0].resourceSpec[0].commonCount)) || (has(self.multiZoneSetting[0].resourceSpec[0].commonResourceSpec) && size(self.multiZoneSetting[0].resourceSpec[0].commonResourceSpec) > 0 && ((has(self.multiZoneSetting[0].resourceSpec[0].commonResourceSpec[0].cpu) && self.multiZoneSetting[0].resourceSpec[0].commonResourceSpec[0].cpu != 0.0) || (has(self.multiZoneSetting[0].resourceSpec[0].commonResourceSpec[0].diskSize)) || (has(self.multiZoneSetting[0].resourceSpec[0].commonResourceSpec[0].diskType) && size(self.multiZoneSetting[0].resourceSpec[0].commonResourceSpec[0].diskType) > 0) || (has(self.multiZoneSetting[0].resourceSpec[0].commonResourceSpec[0].memSize) && self.multiZoneSetting[0].resourceSpec[0].commonResourceSpec[0].memSize != 0.0) || (has(self.multiZoneSetting[0].resourceSpec[0].commonResourceSpec[0].multiDisks) && size(self.multiZoneSetting[0].resourceSpec[0].commonResourceSpec[0].multiDisks) > 0 && (size(self.multiZoneSetting[0].resourceSpec[0].commonResourceSpec[0].multiDisks) > 1 || (has(self.multiZoneSetting[0].resourceSpec[0].commonResourceSpec[0].multiDisks[0].count)) || (has(self.multiZoneSetting[0].resourceSpec[0].commonResourceSpec[0].multiDisks[0].diskType) && size(self.multiZoneSetting[0].resourceSpec[0].commonResourceSpec[0].multiDisks[0].diskType) > 0) || (has(self.multiZoneSetting[0].resourceSpec[0].commonResourceSpec[0].multiDisks[0].volume)))) || (has(self.multiZoneSetting[0].resourceSpec[0].commonResourceSpec[0].rootSize) && self.multiZoneSetting[0].resourceSpec[0].commonResourceSpec[0].rootSize != 0.0) || (has(self.multiZoneSetting[0].resourceSpec[0].commonResourceSpec[0].spec) && size(self.multiZoneSetting[0].resourceSpec[0].commonResourceSpec[0].spec) > 0) || (has(self.multiZoneSetting[0].resourceSpec[0].commonResourceSpec[0].storageType) && self.multiZoneSetting[0].resourceSpec[0].commonResourceSpec[0].storageType != 0.0))) || (has(self.multiZoneSetting[0].resourceSpec[0].coreCount)) || (has(self.multiZoneSetting[0].resourceSpec[0].coreResourceSpec) && size(self.multiZoneSetting[0].resourceSpec[0].coreResourceSpec) > 0 && ((has(self.multiZoneSetting[0].resourceSpec[0].coreResourceSpec[0].cpu) && self.multiZoneSetting[0].resourceSpec[0].coreResourceSpec[0].cpu != 0.0) || (has(self.multiZoneSetting[0].resourceSpec[0].coreResourceSpec[0].diskSize)) || (has(self.multiZoneSetting[0].resourceSpec[0].coreResourceSpec[0].diskType) && size(self.multiZoneSetting[0].resourceSpec[0].coreResourceSpec[0].diskType) > 0) || (has(self.multiZoneSetting[0].resourceSpec[0].coreResourceSpec[0].memSize) && self.multiZoneSetting[0].resourceSpec[0].coreResourceSpec[0].memSize != 0.0) || (has(self.multiZoneSetting[0].resourceSpec[0].coreResourceSpec[0].multiDisks) && size(self.multiZoneSetting[0].resourceSpec[0].coreResourceSpec[0].multiDisks) > 0 && (size(self.multiZoneSetting[0].resourceSpec[0].coreResourceSpec[0].multiDisks) > 1 || (has(self.multiZoneSetting[0].resourceSpec[0].coreResourceSpec[0].multiDisks[0].count)) || (has(self.multiZoneSetting[0].resourceSpec[0].coreResourceSpec[0].multiDisks[0].diskType) && size(self.multiZoneSetting[0].resourceSpec[0].coreResourceSpec[0].multiDisks[0].diskType) > 0) || (has(self.multiZoneSetting[0].resourceSpec[0].coreResourceSpec[0].multiDisks[0].volume)))) || (has(self.multiZoneSetting[0].resourceSpec[0].coreResourceSpec[0].rootSize) && self.multiZoneSetting[0].resourceSpec[0].coreResourceSpec[0].rootSize != 0.0) || (has(self.multiZoneSetting[0].resourceSpec[0].coreResourceSpec[0].spec) && size(self.multiZoneSetting[0].resourceSpec[0].coreResourceSpec[0].spec) > 0) || (has(self.multiZoneSetting[0].resourceSpec[0].coreResourceSpec[0].storageType) && self.multiZoneSetting[0].resourceSpec[0].coreResourceSpec[0].storageType != 0.0))) || (has(self.multiZoneSetting[0].resourceSpec[0].masterCount)) || (has(self.multiZoneSetting[0].resourceSpec[0].masterResourceSpec) && size(self.multiZoneSetting[0].resourceSpec[0].masterResourceSpec) > 0 && ((has(self.multiZoneSetting[0].resourceSpec[0].masterResourceSpec[0].cpu) && self.multiZoneSetting[0].resourceSpec[0].masterResourceSpec[0].cpu != 0.0) || (has(self.multiZoneSetting[0].resourceSpec[0].masterResourceSpec[0].diskSize)) || (has(self.multiZoneSetting[0].resourceSpec[0].masterResourceSpec[0].diskType) && size(self.multiZoneSetting[0].resourceSpec[0].masterResourceSpec[0].diskType) > 0) || (has(self.multiZoneSetting[0].resourceSpec[0].masterResourceSpec[0].memSize) && self.multiZoneSetting[0].resourceSpec[0].masterResourceSpec[0].memSize != 0.0) || (has(self.multiZoneSetting[0].resourceSpec[0].masterResourceSpec[0].multiDisks) && size(self.multiZoneSetting[0].resourceSpec[0].masterResourceSpec[0].multiDisks) > 0 && (size(self.multiZoneSetting[0].resourceSpec[0].masterResourceSpec[0].multiDisks) > 1 || (has(self.multiZoneSetting[0].resourceSpec[0].masterResourceSpec[0].multiDisks[0].count)) || (has(self.multiZoneSetting[0].resourceSpec[0].masterResourceSpec[0].multiDisks[0].diskType) && size(self.multiZoneSetting[0].resourceSpec[0].masterResourceSpec[0].multiDisks[0].diskType) > 0) || (has(self.multiZoneSetting[0].resourceSpec[0].masterResourceSpec[0].multiDisks[0].volume)))) || (has(self.multiZoneSetting[0].resourceSpec[0].masterResourceSpec[0].rootSize) && self.multiZoneSetting[0].resourceSpec[0].masterResourceSpec[0].rootSize != 0.0) || (has(self.multiZoneSetting[0].resourceSpec[0].masterResourceSpec[0].spec) && size(self.multiZoneSetting[0].resourceSpec[0].masterResourceSpec[0].spec) > 0) || (has(self.multiZoneSetting[0].resourceSpec[0].masterResourceSpec[0].storageType) && self.multiZoneSetting[0].resourceSpec[0].masterResourceSpec[0].storageType != 0.0))) || (has(self.multiZoneSetting[0].resourceSpec[0].taskCount)) || (has(self.multiZoneSetting[0].resourceSpec[0].taskResourceSpec) && size(self.multiZoneSetting[0].resourceSpec[0].taskResourceSpec) > 0 && ((has(self.multiZoneSetting[0].resourceSpec[0].taskResourceSpec[0].cpu) && self.multiZoneSetting[0].resourceSpec[0].taskResourceSpec[0].cpu != 0.0) || (has(self.multiZoneSetting[0].resourceSpec[0].taskResourceSpec[0].diskSize)) || (has(self.multiZoneSetting[0].resourceSpec[0].taskResourceSpec[0].diskType) && size(self.multiZoneSetting[0].resourceSpec[0].taskResourceSpec[0].diskType) > 0) || (has(self.multiZoneSetting[0].resourceSpec[0].taskResourceSpec[0].memSize) && self.multiZoneSetting[0].resourceSpec[0].taskResourceSpec[0].memSize != 0.0) || (has(self.multiZoneSetting[0].resourceSpec[0].taskResourceSpec[0].multiDisks) && size(self.multiZoneSetting[0].resourceSpec[0].taskResourceSpec[0].multiDisks) > 0 && (size(self.multiZoneSetting[0].resourceSpec[0].taskResourceSpec[0].multiDisks) > 1 || (has(self.multiZoneSetting[0].resourceSpec[0].taskResourceSpec[0].multiDisks[0].count)) || (has(self.multiZoneSetting[0].resourceSpec[0].taskResourceSpec[0].multiDisks[0].diskType) && size(self.multiZoneSetting[0].resourceSpec[0].taskResourceSpec[0].multiDisks[0].diskType) > 0) || (has(self.multiZoneSetting[0].resourceSpec[0].taskResourceSpec[0].multiDisks[0].volume)))) || (has(self.multiZoneSetting[0].resourceSpec[0].taskResourceSpec[0].rootSize) && self.multiZoneSetting[0].resourceSpec[0].taskResourceSpec[0].rootSize != 0.0) || (has(self.multiZoneSetting[0].resourceSpec[0].taskResourceSpec[0].spec) && size(self.multiZoneSetting[0].resourceSpec[0].taskResourceSpec[0].spec) > 0) || (has(self.multiZoneSetting[0].resourceSpec[0].taskResourceSpec[0].storageType) && self.multiZoneSetting[0].resourceSpec[0].taskResourceSpec[0].storageType != 0.0))))) || (has(self.multiZoneSetting[0].vpcSettings) && size(self.multiZoneSetting[0].vpcSettings) > 0))) && !(has(oldSelf.multiZoneSetting) && size(oldSelf.multiZoneSetting) > 0 && (size(oldSelf.multiZoneSetting) > 1 || (has(oldSelf.multiZoneSetting[0].placement) && size(oldSelf.multiZoneSetting[0].placement) > 0 && ((has(oldSelf.multiZoneSetting[0].placement[0].zone) && size(oldSelf.multiZoneSetting[0].placement[0].zone) > 0))) || (has(oldSelf.multiZoneSetting[0].resourceSpec) && size(oldSelf.multiZoneSetting[0].resourceSpec) > 0 && ((has(oldSelf.multiZoneSetting[0].resourceSpec[0].commonCount)) || (has(oldSelf.multiZoneSetting[0].resourceSpec[0].commonResourceSpec) && size(oldSelf.multiZoneSetting[0].resourceSpec[0].commonResourceSpec) > 0 && ((has(oldSelf.multiZoneSetting[0].resourceSpec[0].commonResourceSpec[0].cpu) && oldSelf.multiZoneSetting[0].resourceSpec[0].commonResourceSpec[0].cpu != 0.0) || (has(oldSelf.multiZoneSetting[0].resourceSpec[0].commonResourceSpec[0].diskSize)) || (has(oldSelf.multiZoneSetting[0].resourceSpec[0].commonResourceSpec[0].diskType) && size(oldSelf.multiZoneSetting[0].resourceSpec[0].commonResourceSpec[0].diskType) > 0) || (has(oldSelf.multiZoneSetting[0].resourceSpec[0].commonResourceSpec[0].memSize) && oldSelf.multiZoneSetting[0].resourceSpec[0].commonResourceSpec[0].memSize != 0.0) || (has(oldSelf.multiZoneSetting[0].resourceSpec[0].commonResourceSpec[0].multiDisks) && size(oldSelf.multiZoneSetting[0].resourceSpec[0].commonResourceSpec[0].multiDisks) > 0 && (size(oldSelf.multiZoneSetting[0].resourceSpec[0].commonResourceSpec[0].multiDisks) > 1 || (has(oldSelf.multiZoneSetting[0].resourceSpec[0].commonResourceSpec[0].multiDisks[0].count)) || (has(oldSelf.multiZoneSetting[0].resourceSpec[0].commonResourceSpec[0].multiDisks[0].diskType) && size(oldSelf.multiZoneSetting[0].resourceSpec[0].commonResourceSpec[0].multiDisks[0].diskType) > 0) || (has(oldSelf.multiZoneSetting[0].resourceSpec[0].commonResourceSpec[0].multiDisks[0].volume)))) || (has(oldSelf.multiZoneSetting[0].resourceSpec[0].commonResourceSpec[0].rootSize) && oldSelf.multiZoneSetting[0].resourceSpec[0].commonResourceSpec[0].rootSize != 0.0) || (has(oldSelf.multiZoneSetting[0].resourceSpec[0].commonResourceSpec[0].spec) && size(oldSelf.multiZoneSetting[0].resourceSpec[0].commonResourceSpec[0].spec) > 0) || (has(oldSelf.multiZoneSetting[0].resourceSpec[0].commonResourceSpec[0].storageType) && oldSelf.multiZoneSetting[0].resourceSpec[0].commonResourceSpec[0].storageType != 0.0))) || (has(oldSelf.multiZoneSetting[0].resourceSpec[0].coreCount)) || (has(oldSelf.multiZoneSetting[0].resourceSpec[0].coreResourceSpec) && size(oldSelf.multiZoneSetting[0].resourceSpec[0].coreResourceSpec) > 0 && ((has(oldSelf.multiZoneSetting[0].resourceSpec[0].coreResourceSpec[0].cpu) && oldSelf.multiZoneSetting[0].resourceSpec[0].coreResourceSpec[0].cpu != 0.0) || (has(oldSelf.multiZoneSetting[0].resourceSpec[0].coreResourceSpec[0].diskSize)) || (has(oldSelf.multiZoneSetting[0].resourceSpec[0].coreResourceSpec[0].diskType) && size(oldSelf.multiZoneSetting[0].resourceSpec[0].coreResourceSpec[0].diskType) > 0) || (has(oldSelf.multiZoneSetting[0].resourceSpec[0].coreResourceSpec[0].memSize) && oldSelf.multiZoneSetting[0].resourceSpec[0].coreResourceSpec[0].memSize != 0.0) || (has(oldSelf.multiZoneSetting[0].resourceSpec[0].coreResourceSpec[0].multiDisks) && size(oldSelf.multiZoneSetting[0].resourceSpec[0].coreResourceSpec[0].multiDisks) > 0 && (size(oldSelf.multiZoneSetting[0].resourceSpec[0].coreResourceSpec[0].multiDisks) > 1 || (has(oldSelf.multiZoneSetting[0].resourceSpec[0].coreResourceSpec[0].multiDisks[0].count)) || (has(oldSelf.multiZoneSetting[0].resourceSpec[0].coreResourceSpec[0].multiDisks[0].diskType) && size(oldSelf.multiZoneSetting[0].resourceSpec[0].coreResourceSpec[0].multiDisks[0].diskType) > 0) || (has(oldSelf.multiZoneSetting[0].resourceSpec[0].coreResourceSpec[0].multiDisks[0].volume)))) || (has(oldSelf.multiZoneSetting[0].resourceSpec[0].coreResourceSpec[0].rootSize) && oldSelf.multiZoneSetting[0].resourceSpec[0].coreResourceSpec[0].rootSize != 0.0) || (has(oldSelf.multiZoneSetting[0].resourceSpec[0].coreResourceSpec[0].spec) && size(oldSelf.multiZoneSetting[0].resourceSpec[0].coreResourceSpec[0].spec) > 0) || (has(oldSelf.multiZoneSetting[0].resourceSpec[0].coreResourceSpec[0].storageType) && oldSelf.multiZoneSetting[0].resourceSpec[0].coreResourceSpec[0].storageType != 0.0))) || (has(oldSelf.multiZoneSetting[0].resourceSpec[0].masterCount)) || (has(oldSelf.multiZoneSetting[0].resourceSpec[0].masterResourceSpec) && size(oldSelf.multiZoneSetting[0].resourceSpec[0].masterResourceSpec) > 0 && ((has(oldSelf.multiZoneSetting[0].resourceSpec[0].masterResourceSpec[0].cpu) && oldSelf.multiZoneSetting[0].resourceSpec[0].masterResourceSpec[0].cpu != 0.0) || (has(oldSelf.multiZoneSetting[0].resourceSpec[0].masterResourceSpec[0].diskSize)) || (has(oldSelf.multiZoneSetting[0].resourceSpec[0].masterResourceSpec[0].diskType) && size(oldSelf.multiZoneSetting[0].resourceSpec[0].masterResourceSpec[0].diskType) > 0) || (has(oldSelf.multiZoneSetting[0].resourceSpec[0].masterResourceSpec[0].memSize) && oldSelf.multiZoneSetting[0].resourceSpec[0].masterResourceSpec[0].memSize != 0.0) || (has(oldSelf.multiZoneSetting[0].resourceSpec[0].masterResourceSpec[0].multiDisks) && size(oldSelf.multiZoneSetting[0].resourceSpec[0].masterResourceSpec[0].multiDisks) > 0 && (size(oldSelf.multiZoneSetting[0].resourceSpec[0].masterResourceSpec[0].multiDisks) > 1 || (has(oldSelf.multiZoneSetting[0].resourceSpec[0].masterResourceSpec[0].multiDisks[0].count)) || (has(oldSelf.multiZoneSetting[0].resourceSpec[0].masterResourceSpec[0].multiDisks[0].diskType) && size(oldSelf.multiZoneSetting[0].resourceSpec[0].masterResourceSpec[0].multiDisks[0].diskType) > 0) || (has(oldSelf.multiZoneSetting[0].resourceSpec[0].masterResourceSpec[0].multiDisks[0].volume)))) || (has(oldSelf.multiZoneSetting[0].resourceSpec[0].masterResourceSpec[0].rootSize) && oldSelf.multiZoneSetting[0].resourceSpec[0].masterResourceSpec[0].rootSize != 0.0) || (has(oldSelf.multiZoneSetting[0].resourceSpec[0].masterResourceSpec[0].spec) && size(oldSelf.multiZoneSetting[0].resourceSpec[0].masterResourceSpec[0].spec) > 0) || (has(oldSelf.multiZoneSetting[0].resourceSpec[0].masterResourceSpec[0].storageType) && oldSelf.multiZoneSetting[0].resourceSpec[0].masterResourceSpec[0].storageType != 0.0))) || (has(oldSelf.multiZoneSetting[0].resourceSpec[0].taskCount)) || (has(oldSelf.multiZoneSetting[0].resourceSpec[0].taskResourceSpec) && size(oldSelf.multiZoneSetting[0].resourceSpec[0].taskResourceSpec) > 0 && ((has(oldSelf.multiZoneSetting[0].resourceSpec[0].taskResourceSpec[0].cpu) && oldSelf.multiZoneSetting[0].resourceSpec[0].taskResourceSpec[0].cpu != 0.0) || (has(oldSelf.multiZoneSetting[0].resourceSpec[0].taskResourceSpec[0].diskSize)) || (has(oldSelf.multiZoneSetting[0].resourceSpec[0].taskResourceSpec[0].diskType) && size(oldSelf.multiZoneSetting[0].resourceSpec[0].taskResourceSpec[0].diskType) > 0) || (has(oldSelf.multiZoneSetting[0].resourceSpec[0].taskResourceSpec[0].memSize) && oldSelf.multiZoneSetting[0].resourceSpec[0].taskResourceSpec[0].memSize != 0.0) || (has(oldSelf.multiZoneSetting[0].resourceSpec[0].taskResourceSpec[0].multiDisks) && size(oldSelf.multiZoneSetting[0].resourceSpec[0].taskResourceSpec[0].multiDisks) > 0 && (size(oldSelf.multiZoneSetting[0].resourceSpec[0].taskResourceSpec[0].multiDisks) > 1 || (has(oldSelf.multiZoneSetting[0].resourceSpec[0].taskResourceSpec[0].multiDisks[0].count)) || (has(oldSelf.multiZoneSetting[0].resourceSpec[0].taskResourceSpec[0].multiDisks[0].diskType) && size(oldSelf.multiZoneSetting[0].resourceSpec[0].taskResourceSpec[0].multiDisks[0].diskType) > 0) || (has(oldSelf.multiZoneSetting[0].resourceSpec[0].taskResourceSpec[0].multiDisks[0].volume)))) || (has(oldSelf.multiZoneSetting[0].resourceSpec[0].taskResourceSpec[0].rootSize) && oldSelf.multiZoneSetting[0].resourceSpec[0].taskResourceSpec[0].rootSize != 0.0) || (has(oldSelf.multiZoneSetting[0].resourceSpec[0].taskResourceSpec[0].spec) && size(oldSelf.multiZoneSetting[0].resourceSpec[0].taskResourceSpec[0].spec) > 0) || (has(oldSelf.multiZoneSetting[0].resourceSpec[0].taskResourceSpec[0].storageType) && oldSelf.multiZoneSetting[0].resourceSpec[0].taskResourceSpec[0].storageType != 0.0))))) || (has(oldSelf.multiZoneSetting[0].vpcSettings) && size(oldSelf.multiZoneSetting[0].vpcSettings) > 0)))))"
              initProvider:
                description: >-
                  Fields that are sent at creation, where forProvider lacks them, and then left
                  alone.
                properties:
                  autoRenew:
                    description: >-
                      1 renews the nodes of a prepaid cluster when they expire, and 0 does not.
                      Hourly clusters ignore it.
                    type: number
                    x-kubernetes-validations:
                    - message: spec.initProvider.autoRenew must be from 0 to 1
                      optionalOldSelf: true
                      rule: >-
                        (self >= 0.0 && self <= 1.0) || (oldSelf.hasValue() && !((oldSelf.value() >=
                        0.0 && oldSelf.value() <= 1.0)))
                  deleteOptions:
                    description: >-
                      What else goes when the resource is deleted. By default, whatever can still be
                      restored stays.
                    items:
                      properties:
                        deleteMetaDb:
                          description: >-
                            Also destroys the cluster's meta database, unless another cluster shares it.
                            This cannot be undone.
                          type: boolean
                        releaseFromRecycleBin:
                          description: >-
                            Destroys a prepaid cluster at once. Otherwise it can be restored from the
                            recycle bin for 7 days.
                          type: boolean
                      type: object
                    type: array
                    x-kubernetes-validations:
                    - message: spec.initProvider.deleteOptions takes one item; merge the items into one
                      optionalOldSelf: true
                      rule: size(self) <= 1 || (oldSelf.hasValue() && !(size(oldSelf.value()) <= 1))
                  displayStrategy:
                    description: Accepted and ignored.
                    type: string
                  extendFsField:
                    description: An outside file system for the cluster to use.
                    type: string
                  instanceName:
                    description: "The cluster's name: 6 to 36 letters, Chinese characters, digits, hyphens or underscores."
                    maxLength: 128
                    type: string
                    x-kubernetes-validations:
                    - message: >-
                        spec.initProvider.instanceName must be 6 to 36 letters, Chinese characters,
                        digits, - or _
                      optionalOldSelf: true
                      rule: >-
                        (self == '' || self.matches(r'^(?:[\p{Han}A-Za-z0-9_-]{6,36})\z')) ||
                        (oldSelf.hasValue() && self == oldSelf.value())
                  loginSettingsSecretRef:
                    description: >-
                      A Secret with the keys password, public_key_id or both, for logging in to the
                      nodes as root. It is needed to create the cluster.
                    properties:
                      name:
                        description: The Secret's name.
                        type: string
                    required:
                    - name
                    type: object
                  multiZone:
                    description: >-
                      Whether the cluster spans zones. Two or three zones in multiZoneSetting imply
                      it.
                    type: boolean
                  multiZoneSetting:
                    description: The zones of a multi-zone cluster, in the order primary, standby, arbiter.
                    items:
                      properties:
                        placement:
                          description: Which zone this is.
                          items:
                            properties:
                              zone:
                                description: The zone, such as ap-guangzhou-3.
                                type: string
                            type: object
                          type: array
                        resourceSpec:
                          description: The number and size of the nodes in this zone.
                          items:
                            properties:
                              commonCount:
                                description: How many common nodes, which run ZooKeeper and the HDFS journal.
                                type: number
                              commonResourceSpec:
                                description: The size of a common node.
                                items:
                                  properties:
                                    cpu:
                                      description: How many vCPUs.
                                      type: number
                                    diskSize:
                                      description: The first data disk's size in GB.
                                      type: number
                                    diskType:
                                      description: The first data disk's type, such as CLOUD_SSD or CLOUD_PREMIUM.
                                      type: string
                                    memSize:
                                      description: Memory in MiB.
                                      type: number
                                    multiDisks:
                                      description: Further data disks.
                                      items:
                                        properties:
                                          count:
                                            description: How many disks of this type and size.
                                            type: number
                                          diskType:
                                            description: Their type, such as CLOUD_SSD.
                                            type: string
                                          volume:
                                            description: The size of each in GB.
                                            type: number
                                        type: object
                                      maxItems: 256
                                      type: array
                                    rootSize:
                                      description: The system disk's size in GB.
                                      type: number
                                    spec:
                                      description: The instance family, such as CVM.S5.
                                      type: string
                                    storageType:
                                      description: "The system disk's type by number: 4 CLOUD_SSD, 5 CLOUD_PREMIUM, 6 CLOUD_HSSD, and so on."
                                      type: number
                                  type: object
                                type: array
                              coreCount:
                                description: How many core nodes, which hold HDFS data and run tasks.
                                type: number
                              coreResourceSpec:
                                description: The size of a core node.
                                items:
                                  properties:
                                    cpu:
                                      description: How many vCPUs.
                                      type: number
                                    diskSize:
                                      description: The first data disk's size in GB.
                                      type: number
                                    diskType:
                                      description: The first data disk's type, such as CLOUD_SSD or CLOUD_PREMIUM.
                                      type: string
                                    memSize:
                                      description: Memory in MiB.
                                      type: number
                                    multiDisks:
                                      description: Further data disks.
                                      items:
                                        properties:
                                          count:
                                            description: How many disks of this type and size.
                                            type: number
                                          diskType:
                                            description: Their type, such as CLOUD_SSD.
                                            type: string
                                          volume:
                                            description: The size of each in GB.
                                            type: number
                                        type: object
                                      maxItems: 256
                                      type: array
                                    rootSize:
                                      description: The system disk's size in GB.
                                      type: number
                                    spec:
                                      description: The instance family, such as CVM.S5.
                                      type: string
                                    storageType:
                                      description: "The system disk's type by number: 4 CLOUD_SSD, 5 CLOUD_PREMIUM, 6 CLOUD_HSSD, and so on."
                                      type: number
                                  type: object
                                type: array
                              masterCount:
                                description: How many master nodes.
                                type: number
                              masterResourceSpec:
                                description: The size of a master node.
                                items:
                                  properties:
                                    cpu:
                                      description: How many vCPUs.
                                      type: number
                                    diskSize:
                                      description: The first data disk's size in GB.
                                      type: number
                                    diskType:
                                      description: The first data disk's type, such as CLOUD_SSD or CLOUD_PREMIUM.
                                      type: string
                                    memSize:
                                      description: Memory in MiB.
                                      type: number
                                    multiDisks:
                                      description: Further data disks.
                                      items:
                                        properties:
                                          count:
                                            description: How many disks of this type and size.
                                            type: number
                                          diskType:
                                            description: Their type, such as CLOUD_SSD.
                                            type: string
                                          volume:
                                            description: The size of each in GB.
                                            type: number
                                        type: object
                                      maxItems: 256
                                      type: array
                                    rootSize:
                                      description: The system disk's size in GB.
                                      type: number
                                    spec:
                                      description: The instance family, such as CVM.S5.
                                      type: string
                                    storageType:
                                      description: "The system disk's type by number: 4 CLOUD_SSD, 5 CLOUD_PREMIUM, 6 CLOUD_HSSD, and so on."
                                      type: number
                                  type: object
                                type: array
                              taskCount:
                                description: >-
                                  How many task nodes, which hold no data. Nodes of the cloud's own autoscaler
                                  are not counted.
                                type: number
                              taskResourceSpec:
                                description: The size of a task node.
                                items:
                                  properties:
                                    cpu:
                                      description: How many vCPUs.
                                      type: number
                                    diskSize:
                                      description: The first data disk's size in GB.
                                      type: number
                                    diskType:
                                      description: The first data disk's type, such as CLOUD_SSD or CLOUD_PREMIUM.
                                      type: string
                                    memSize:
                                      description: Memory in MiB.
                                      type: number
                                    multiDisks:
                                      description: Further data disks.
                                      items:
                                        properties:
                                          count:
                                            description: How many disks of this type and size.
                                            type: number
                                          diskType:
                                            description: Their type, such as CLOUD_SSD.
                                            type: string
                                          volume:
                                            description: The size of each in GB.
                                            type: number
                                        type: object
                                      maxItems: 256
                                      type: array
                                    rootSize:
                                      description: The system disk's size in GB.
                                      type: number
                                    spec:
                                      description: The instance family, such as CVM.S5.
                                      type: string
                                    storageType:
                                      description: "The system disk's type by number: 4 CLOUD_SSD, 5 CLOUD_PREMIUM, 6 CLOUD_HSSD, and so on."
                                      type: number
                                  type: object
                                type: array
                            type: object
                          type: array
                        vpcSettings:
                          additionalProperties:
                            type: string
                          description: The network in this zone, with the keys vpc_id and subnet_id.
                          nullable: true
                          type: object
                      type: object
                    maxItems: 256
                    type: array
                    x-kubernetes-validations:
                    - message: >-
                        spec.initProvider.multiZoneSetting[].resourceSpec[0].commonCount must be at
                        least 0
                      optionalOldSelf: true
                      rule: >-
                        self.all(x0, (!has(x0.resourceSpec) || (size(x0.resourceSpec) == 0 ||
                        (!has(x0.resourceSpec[0].commonCount) || (x0.resourceSpec[0].commonCount >= 0.0))))) ||
                        (oldSelf.hasValue() && self == oldSelf.value())
                    - message: >-
                        spec.initProvider.multiZoneSetting[].resourceSpec[0].coreCount must be at least
                        0
                      optionalOldSelf: true
                      rule: >-
                        self.all(x0, (!has(x0.resourceSpec) || (size(x0.resourceSpec) == 0 ||
                        (!has(x0.resourceSpec[0].coreCount) || (x0.resourceSpec[0].coreCount >= 0.0))))) ||
                        (oldSelf.hasValue() && self == oldSelf.value())
                    - message: >-
                        spec.initProvider.multiZoneSetting[].resourceSpec[0].masterCount must be at
                        least 0
                      optionalOldSelf: true
                      rule: >-
                        self.all(x0, (!has(x0.resourceSpec) || (size(x0.resourceSpec) == 0 ||
                        (!has(x0.resourceSpec[0].masterCount) || (x0.resourceSpec[0].masterCount >= 0.0))))) ||
                        (oldSelf.hasValue() && self == oldSelf.value())
                    - message: >-
                        spec.initProvider.multiZoneSetting[].resourceSpec[0].taskCount must be at least
                        0
                      optionalOldSelf: true
                      rule: >-
                        self.all(x0, (!has(x0.resourceSpec) || (size(x0.resourceSpec) == 0 ||
                        (!has(x0.resourceSpec[0].taskCount) || (x0.resourceSpec[0].taskCount >= 0.0))))) ||
                        (oldSelf.hasValue() && self == oldSelf.value())
                    - message: >-
                        spec.initProvider.multiZoneSetting[].placement takes one item; merge the items
                        into one
                      optionalOldSelf: true
                      rule: >-
                        self.all(x0, (!has(x0.placement) || size(x0.placement) <= 1)) ||
                        (oldSelf.hasValue() && self == oldSelf.value())
                    - message: >-
                        spec.initProvider.multiZoneSetting[].resourceSpec takes one item; merge the
                        items into one
                      optionalOldSelf: true
                      rule: >-
                        self.all(x0, (!has(x0.resourceSpec) || size(x0.resourceSpec) <= 1)) ||
                        (oldSelf.hasValue() && self == oldSelf.value())
                    - message: >-
                        spec.initProvider.multiZoneSetting[].resourceSpec[0].commonResourceSpec takes
                        one item; merge the items into one
                      optionalOldSelf: true
                      rule: >-
                        self.all(x0, (!has(x0.resourceSpec) || (size(x0.resourceSpec) == 0 ||
                        (!has(x0.resourceSpec[0].commonResourceSpec) ||
                        size(x0.resourceSpec[0].commonResourceSpec) <= 1)))) || (oldSelf.hasValue() && self == oldSelf.value())
                    - message: >-
                        spec.initProvider.multiZoneSetting[].resourceSpec[0].coreResourceSpec takes one
                        item; merge the items into one
                      optionalOldSelf: true
                      rule: >-
                        self.all(x0, (!has(x0.resourceSpec) || (size(x0.resourceSpec) == 0 ||
                        (!has(x0.resourceSpec[0].coreResourceSpec) || size(x0.resourceSpec[0].coreResourceSpec) <=
                        1)))) || (oldSelf.hasValue() && self == oldSelf.value())
                    - message: >-
                        spec.initProvider.multiZoneSetting[].resourceSpec[0].masterResourceSpec takes
                        one item; merge the items into one
                      optionalOldSelf: true
                      rule: >-
                        self.all(x0, (!has(x0.resourceSpec) || (size(x0.resourceSpec) == 0 ||
                        (!has(x0.resourceSpec[0].masterResourceSpec) ||
                        size(x0.resourceSpec[0].masterResourceSpec) <= 1)))) || (oldSelf.hasValue() && self == oldSelf.value())
                    - message: >-
                        spec.initProvider.multiZoneSetting[].resourceSpec[0].taskResourceSpec takes one
                        item; merge the items into one
                      optionalOldSelf: true
                      rule: >-
                        self.all(x0, (!has(x0.resourceSpec) || (size(x0.resourceSpec) == 0 ||
                        (!has(x0.resourceSpec[0].taskResourceSpec) || size(x0.resourceSpec[0].taskResourceSpec) <=
                        1)))) || (oldSelf.hasValue() && self == oldSelf.value())
                  needMasterWan:
                    description: Whether master nodes get a public address. Unset means that they do not.
                    type: string
                    x-kubernetes-validations:
                    - message: >-
                        spec.initProvider.needMasterWan must be one of NEED_MASTER_WAN,
                        NOT_NEED_MASTER_WAN
                      optionalOldSelf: true
                      rule: >-
                        (self == '' || self in ['NEED_MASTER_WAN', 'NOT_NEED_MASTER_WAN']) ||
                        (oldSelf.hasValue() && !((oldSelf.value() == '' || oldSelf.value() in ['NEED_MASTER_WAN',
                        'NOT_NEED_MASTER_WAN'])))
                  payMode:
                    description: 0 pays by the hour, and 1 pays in advance by the month.
                    type: number
                    x-kubernetes-validations:
                    - message: spec.initProvider.payMode must be from 0 to 1
                      optionalOldSelf: true
                      rule: >-
                        (self >= 0.0 && self <= 1.0) || (oldSelf.hasValue() && !((oldSelf.value() >=
                        0.0 && oldSelf.value() <= 1.0)))
                  placement:
                    additionalProperties:
                      type: string
                    description: >-
                      The older spelling of placementInfo, with the keys zone and project_id.
                      placementInfo wins.
                    nullable: true
                    type: object
                  placementInfo:
                    description: The cluster's zone and project.
                    items:
                      properties:
                        projectId:
                          description: The project that owns the cluster; the default project, 0, if unset.
                          type: number
                        zone:
                          description: The zone, such as ap-guangzhou-3.
                          type: string
                      type: object
                    type: array
                    x-kubernetes-validations:
                    - message: spec.initProvider.placementInfo takes one item; merge the items into one
                      optionalOldSelf: true
                      rule: size(self) <= 1 || (oldSelf.hasValue() && !(size(oldSelf.value()) <= 1))
                  preExecutedFileSettings:
                    description: Scripts from COS to run on the nodes while the cluster is built.
                    items:
                      properties:
                        args:
                          description: The script's arguments, in order.
                          items:
                            type: string
                          type: array
                        cosFileName:
                          description: The script's file name.
                          type: string
                        cosFileUri:
                          description: The script's address in COS.
                          type: string
                        cosSecretId:
                          description: The id of a key that may read the script.
                          type: string
                        cosSecretKey:
                          description: That key's secret, in plain text. Prefer cosSecretKeySecretRef.
                          type: string
                        cosSecretKeySecretRef:
                          description: Where that key's secret is kept.
                          properties:
                            key:
                              description: The key within the Secret.
                              type: string
                            name:
                              description: The Secret's name.
                              type: string
                          required:
                          - key
                          - name
                          type: object
                        remark:
                          description: A note for people.
                          type: string
                        runOrder:
                          description: The script's place in the order of running.
                          type: number
                        whenRun:
                          description: >-
                            resourceAfter runs it once the machines are up, and clusterAfter once the
                            services are.
                          type: string
                      type: object
                    maxItems: 256
                    type: array
                    x-kubernetes-validations:
                    - message: "spec.initProvider.preExecutedFileSettings[]: cosSecretKey and cosSecretKeySecretRef exclude each other; remove one"
                      optionalOldSelf: true
                      rule: >-
                        self.all(x0, !((has(x0.cosSecretKey) && size(x0.cosSecretKey) > 0) &&
                        (has(x0.cosSecretKeySecretRef)))) || (oldSelf.hasValue() && self == oldSelf.value())
                  productId:
                    description: The EMR release by its number, such as 44 for EMR-V3.5.0.
                    type: number
                  resourceSpec:
                    description: The number and size of the nodes of each role.
                    items:
                      properties:
                        commonCount:
                          description: How many common nodes, which run ZooKeeper and the HDFS journal.
                          type: number
                        commonResourceSpec:
                          description: The size of a common node.
                          items:
                            properties:
                              cpu:
                                description: How many vCPUs.
                                type: number
                              diskSize:
                                description: The first data disk's size in GB.
                                type: number
                              diskType:
                                description: The first data disk's type, such as CLOUD_SSD or CLOUD_PREMIUM.
                                type: string
                              memSize:
                                description: Memory in MiB.
                                type: number
                              multiDisks:
                                description: Further data disks.
                                items:
                                  properties:
                                    count:
                                      description: How many disks of this type and size.
                                      type: number
                                    diskType:
                                      description: Their type, such as CLOUD_SSD.
                                      type: string
                                    volume:
                                      description: The size of each in GB.
                                      type: number
                                  type: object
                                maxItems: 256
                                type: array
                              rootSize:
                                description: The system disk's size in GB.
                                type: number
                              spec:
                                description: The instance family, such as CVM.S5.
                                type: string
                              storageType:
                                description: "The system disk's type by number: 4 CLOUD_SSD, 5 CLOUD_PREMIUM, 6 CLOUD_HSSD, and so on."
                                type: number
                            type: object
                          type: array
                        coreCount:
                          description: How many core nodes, which hold HDFS data and run tasks.
                          type: number
                        coreResourceSpec:
                          description: The size of a core node.
                          items:
                            properties:
                              cpu:
                                description: How many vCPUs.
                                type: number
                              diskSize:
                                description: The first data disk's size in GB.
                                type: number
                              diskType:
                                description: The first data disk's type, such as CLOUD_SSD or CLOUD_PREMIUM.
                                type: string
                              memSize:
                                description: Memory in MiB.
                                type: number
                              multiDisks:
                                description: Further data disks.
                                items:
                                  properties:
                                    count:
                                      description: How many disks of this type and size.
                                      type: number
                                    diskType:
                                      description: Their type, such as CLOUD_SSD.
                                      type: string
                                    volume:
                                      description: The size of each in GB.
                                      type: number
                                  type: object
                                maxItems: 256
                                type: array
                              rootSize:
                                description: The system disk's size in GB.
                                type: number
                              spec:
                                description: The instance family, such as CVM.S5.
                                type: string
                              storageType:
                                description: "The system disk's type by number: 4 CLOUD_SSD, 5 CLOUD_PREMIUM, 6 CLOUD_HSSD, and so on."
                                type: number
                            type: object
                          type: array
                        masterCount:
                          description: How many master nodes.
                          type: number
                        masterResourceSpec:
                          description: The size of a master node.
                          items:
                            properties:
                              cpu:
                                description: How many vCPUs.
                                type: number
                              diskSize:
                                description: The first data disk's size in GB.
                                type: number
                              diskType:
                                description: The first data disk's type, such as CLOUD_SSD or CLOUD_PREMIUM.
                                type: string
                              memSize:
                                description: Memory in MiB.
                                type: number
                              multiDisks:
                                description: Further data disks.
                                items:
                                  properties:
                                    count:
                                      description: How many disks of this type and size.
                                      type: number
                                    diskType:
                                      description: Their type, such as CLOUD_SSD.
                                      type: string
                                    volume:
                                      description: The size of each in GB.
                                      type: number
                                  type: object
                                maxItems: 256
                                type: array
                              rootSize:
                                description: The system disk's size in GB.
                                type: number
                              spec:
                                description: The instance family, such as CVM.S5.
                                type: string
                              storageType:
                                description: "The system disk's type by number: 4 CLOUD_SSD, 5 CLOUD_PREMIUM, 6 CLOUD_HSSD, and so on."
                                type: number
                            type: object
                          type: array
                        taskCount:
                          description: >-
                            How many task nodes, which hold no data. Nodes of the cloud's own autoscaler
                            are not counted.
                          type: number
                        taskResourceSpec:
                          description: The size of a task node.
                          items:
                            properties:
                              cpu:
                                description: How many vCPUs.
                                type: number
                              diskSize:
                                description: The first data disk's size in GB.
                                type: number
                              diskType:
                                description: The first data disk's type, such as CLOUD_SSD or CLOUD_PREMIUM.
                                type: string
                              memSize:
                                description: Memory in MiB.
                                type: number
                              multiDisks:
                                description: Further data disks.
                                items:
                                  properties:
                                    count:
                                      description: How many disks of this type and size.
                                      type: number
                                    diskType:
                                      description: Their type, such as CLOUD_SSD.
                                      type: string
                                    volume:
                                      description: The size of each in GB.
                                      type: number
                                  type: object
                                maxItems: 256
                                type: array
                              rootSize:
                                description: The system disk's size in GB.
                                type: number
                              spec:
                                description: The instance family, such as CVM.S5.
                                type: string
                              storageType:
                                description: "The system disk's type by number: 4 CLOUD_SSD, 5 CLOUD_PREMIUM, 6 CLOUD_HSSD, and so on."
                                type: number
                            type: object
                          type: array
                      type: object
                    type: array
                    x-kubernetes-validations:
                    - message: spec.initProvider.resourceSpec[0].commonCount must be at least 0
                      optionalOldSelf: true
                      rule: >-
                        (size(self) == 0 || (!has(self[0].commonCount) || (self[0].commonCount >=
                        0.0))) || (oldSelf.hasValue() && !((size(oldSelf.value()) == 0 ||
                        (!has(oldSelf.value()[0].commonCount) || (oldSelf.value()[0].commonCount >= 0.0)))))
                    - message: spec.initProvider.resourceSpec[0].coreCount must be at least 0
                      optionalOldSelf: true
                      rule: >-
                        (size(self) == 0 || (!has(self[0].coreCount) || (self[0].coreCount >= 0.0))) ||
                        (oldSelf.hasValue() && !((size(oldSelf.value()) == 0 ||
                        (!has(oldSelf.value()[0].coreCount) || (oldSelf.value()[0].coreCount >= 0.0)))))
                    - message: spec.initProvider.resourceSpec[0].masterCount must be at least 0
                      optionalOldSelf: true
                      rule: >-
                        (size(self) == 0 || (!has(self[0].masterCount) || (self[0].masterCount >=
                        0.0))) || (oldSelf.hasValue() && !((size(oldSelf.value()) == 0 ||
                        (!has(oldSelf.value()[0].masterCount) || (oldSelf.value()[0].masterCount >= 0.0)))))
                    - message: spec.initProvider.resourceSpec[0].taskCount must be at least 0
                      optionalOldSelf: true
                      rule: >-
                        (size(self) == 0 || (!has(self[0].taskCount) || (self[0].taskCount >= 0.0))) ||
                        (oldSelf.hasValue() && !((size(oldSelf.value()) == 0 ||
                        (!has(oldSelf.value()[0].taskCount) || (oldSelf.value()[0].taskCount >= 0.0)))))
                    - message: spec.initProvider.resourceSpec takes one item; merge the items into one
                      optionalOldSelf: true
                      rule: size(self) <= 1 || (oldSelf.hasValue() && !(size(oldSelf.value()) <= 1))
                    - message: >-
                        spec.initProvider.resourceSpec[0].commonResourceSpec takes one item; merge the
                        items into one
                      optionalOldSelf: true
                      rule: >-
                        (size(self) == 0 || (!has(self[0].commonResourceSpec) ||
                        size(self[0].commonResourceSpec) <= 1)) || (oldSelf.hasValue() && !((size(oldSelf.value()) == 0 ||
                        (!has(oldSelf.value()[0].commonResourceSpec) ||
                        size(oldSelf.value()[0].commonResourceSpec) <= 1))))
                    - message: >-
                        spec.initProvider.resourceSpec[0].coreResourceSpec takes one item; merge the
                        items into one
                      optionalOldSelf: true
                      rule: >-
                        (size(self) == 0 || (!has(self[0].coreResourceSpec) ||
                        size(self[0].coreResourceSpec) <= 1)) || (oldSelf.hasValue() && !((size(oldSelf.value()) == 0 ||
                        (!has(oldSelf.value()[0].coreResourceSpec) || size(oldSelf.value()[0].coreResourceSpec)
                        <= 1))))
                    - message: >-
                        spec.initProvider.resourceSpec[0].masterResourceSpec takes one item; merge the
                        items into one
                      optionalOldSelf: true
                      rule: >-
                        (size(self) == 0 || (!has(self[0].masterResourceSpec) ||
                        size(self[0].masterResourceSpec) <= 1)) || (oldSelf.hasValue() && !((size(oldSelf.value()) == 0 ||
                        (!has(oldSelf.value()[0].masterResourceSpec) ||
                        size(oldSelf.value()[0].masterResourceSpec) <= 1))))
                    - message: >-
                        spec.initProvider.resourceSpec[0].taskResourceSpec takes one item; merge the
                        items into one
                      optionalOldSelf: true
                      rule: >-
                        (size(self) == 0 || (!has(self[0].taskResourceSpec) ||
                        size(self[0].taskResourceSpec) <= 1)) || (oldSelf.hasValue() && !((size(oldSelf.value()) == 0 ||
                        (!has(oldSelf.value()[0].taskResourceSpec) || size(oldSelf.value()[0].taskResourceSpec)
                        <= 1))))
                  sceneName:
                    description: >-
                      The use that the cluster is set up for, such as Hadoop-Hbase; Hadoop-Default if
                      unset.
                    type: string
                  sgId:
                    description: The nodes' security group. If unset the cloud makes one, with SSH open.
                    type: string
                  softwares:
                    description: "The components to install, each as name-version, such as hdfs-3.2.2. Each release requires some: most need hdfs, yarn, zookeeper, openldap and knox."
                    items:
                      type: string
                    nullable: true
                    type: array
                    x-kubernetes-list-type: set
                  supportHa:
                    description: 1 runs the master services twice for high availability, and 0 once.
                    type: number
                    x-kubernetes-validations:
                    - message: spec.initProvider.supportHa must be from 0 to 1
                      optionalOldSelf: true
                      rule: >-
                        (self >= 0.0 && self <= 1.0) || (oldSelf.hasValue() && !((oldSelf.value() >=
                        0.0 && oldSelf.value() <= 1.0)))
                  tags:
                    additionalProperties:
                      type: string
                    description: The cluster's tags. Tags that others have put on it are left alone.
                    nullable: true
                    type: object
                  terminateNodeInfo:
                    description: The nodes that Rivet may remove when a count is lowered. It removes no others.
                    items:
                      properties:
                        cvmInstanceIds:
                          description: The nodes' CVM ids, such as ins-1a2b3c4d. Ids that are already gone are skipped.
                          items:
                            type: string
                          type: array
                        nodeFlag:
                          description: The role that these nodes have. A node of another role is not removed.
                          maxLength: 128
                          type: string
                      type: object
                    maxItems: 256
                    type: array
                    x-kubernetes-validations:
                    - message: >-
                        spec.initProvider.terminateNodeInfo[].nodeFlag must be MASTER, CORE, TASK or
                        ROUTER
                      optionalOldSelf: true
                      rule: >-
                        self.all(x0, (!has(x0.nodeFlag) || (x0.nodeFlag == '' ||
                        x0.nodeFlag.matches(r'^(?:(?i)master|core|task|router)\z')))) || (oldSelf.hasValue() && self ==
                        oldSelf.value())
                  timeSpan:
                    description: "How long nodes are bought for: months if prepaid, where it is required, and 3600 if hourly."
                    type: number
                  timeUnit:
                    description: "The unit of timeSpan: m if prepaid, s if hourly. Unset follows payMode."
                    type: string
                    x-kubernetes-validations:
                    - message: spec.initProvider.timeUnit must be one of s, m
                      optionalOldSelf: true
                      rule: >-
                        (self == '' || self in ['s', 'm']) || (oldSelf.hasValue() && !((oldSelf.value()
                        == '' || oldSelf.value() in ['s', 'm'])))
                  vpcSettings:
                    additionalProperties:
                      type: string
                    description: The cluster's network, with the keys vpc_id and subnet_id.
                    nullable: true
                    type: object
                type: object
                x-kubernetes-validations:
                - message: "spec.initProvider: payMode 0 goes with timeUnit s, and payMode 1 with timeUnit m"
                  optionalOldSelf: true
                  rule: "(!has(self.payMode) || !has(self.timeUnit) || self.timeUnit != (self.payMode == 0.0 ? 'm' : 's')) || (oldSelf.hasValue() && !((!has(oldSelf.value().payMode) || !has(oldSelf.value().timeUnit) || oldSelf.value().timeUnit != (oldSelf.value().payMode == 0.0 ? 'm' : 's'))))"
                - message: "spec.initProvider: multiZoneSetting needs multiZone to be true, unless it has only one zone"
                  optionalOldSelf: true
                  rule: >-
                    (!has(self.multiZone) || self.multiZone || !has(self.multiZoneSetting) ||
                    size(self.multiZoneSetting) <= 1) || (oldSelf.hasValue() &&
                    !((!has(oldSelf.value().multiZone) || oldSelf.value().multiZone || !has(oldSelf.value().multiZoneSetting)
                    || size(oldSelf.value().multiZoneSetting) <= 1)))
                - message: "spec.initProvider: multiZoneSetting takes at most three zones: primary, standby and arbiter"
                  optionalOldSelf: true
                  rule: >-
                    (!has(self.multiZoneSetting) || size(self.multiZoneSetting) <= 3) ||
                    (oldSelf.hasValue() && !((!has(oldSelf.value().multiZoneSetting) ||
                    size(oldSelf.value().multiZoneSetting) <= 3)))
                - message: "spec.initProvider: multiZoneSetting and resourceSpec exclude each other; remove one"
                  optionalOldSelf: true
                  rule: "!((has(self.multiZoneSetting) && size(self.multiZoneSetting) > 0 && (size(self.multiZoneSetting) > 1 || (has(self.multiZoneSetting[0].placement) && size(self.multiZoneSetting[0].placement) > 0 && ((has(self.multiZoneSetting[0].placement[0].zone) && size(self.multiZoneSetting[0].placement[0].zone) > 0))) || (has(self.multiZoneSetting[0].resourceSpec) && size(self.multiZoneSetting[0].resourceSpec) > 0 && ((has(self.multiZoneSetting[0].resourceSpec[0].commonCount)) || (has(self.multiZoneSetting[0].resourceSpec[0].commonResourceSpec) && size(self.multiZoneSetting[0].resourceSpec[0].commonResourceSpec) > 0 && ((has(self.multiZoneSetting[0].resourceSpec[0].commonResourceSpec[0].cpu) && self.multiZoneSetting[0].resourceSpec[0].commonResourceSpec[0].cpu != 0.0) || (has(self.multiZoneSetting[0].resourceSpec[0].commonResourceSpec[0].diskSize)) || (has(self.multiZoneSetting[0].resourceSpec[0].commonResourceSpec[0].diskType) && size(self.multiZoneSetting[0].resourceSpec[0].commonResourceSpec[0].diskType) > 0) || (has(self.multiZoneSetting[0].resourceSpec[0].commonResourceSpec[0].memSize) && self.multiZoneSetting[0].resourceSpec[0].commonResourceSpec[0].memSize != 0.0) || (has(self.multiZoneSetting[0].resourceSpec[0].commonResourceSpec[0].multiDisks) && size(self.multiZoneSetting[0].resourceSpec[0].commonResourceSpec[0].multiDisks) > 0 && (size(self.multiZoneSetting[0].resourceSpec[0].commonResourceSpec[0].multiDisks) > 1 || (has(self.multiZoneSetting[0].resourceSpec[0].commonResourceSpec[0].multiDisks[0].count)) || (has(self.multiZoneSetting[0].resourceSpec[0].commonResourceSpec[0].multiDisks[0].diskType) && size(self.multiZoneSetting[0].resourceSpec[0].commonResourceSpec[0].multiDisks[0].diskType) > 0) || (has(self.multiZoneSetting[0].resourceSpec[0].commonResourceSpec[0].multiDisks[0].volume)))) || (has(self.multiZoneSetting[0].resourceSpec[0].commonResourceSpec[0].rootSize) && self.multiZoneSetting[0].resourceSpec[0].commonResourceSpec[0].rootSize != 0.0) || (has(self.multiZoneSetting[0].resourceSpec[0].commonResourceSpec[0].spec) && size(self.multiZoneSetting[0].resourceSpec[0].commonResourceSpec[0].spec) > 0) || (has(self.multiZoneSetting[0].resourceSpec[0].commonResourceSpec[0].storageType) && self.multiZoneSetting[0].resourceSpec[0].commonResourceSpec[0].storageType != 0.0))) || (has(self.multiZoneSetting[0].resourceSpec[0].coreCount)) || (has(self.multiZoneSetting[0].resourceSpec[0].coreResourceSpec) && size(self.multiZoneSetting[0].resourceSpec[0].coreResourceSpec) > 0 && ((has(self.multiZoneSetting[0].resourceSpec[0].coreResourceSpec[0].cpu) && self.multiZoneSetting[0].resourceSpec[0].coreResourceSpec[0].cpu != 0.0) || (has(self.multiZoneSetting[0].resourceSpec[0].coreResourceSpec[0].diskSize)) || (has(self.multiZoneSetting[0].resourceSpec[0].coreResourceSpec[0].diskType) && size(self.multiZoneSetting[0].resourceSpec[0].coreResourceSpec[0].diskType) > 0) || (has(self.multiZoneSetting[0].resourceSpec[0].coreResourceSpec[0].memSize) && self.multiZoneSetting[0].resourceSpec[0].coreResourceSpec[0].memSize != 0.0) || (has(self.multiZoneSetting[0].resourceSpec[0].coreResourceSpec[0].multiDisks) && size(self.multiZoneSetting[0].resourceSpec[0].coreResourceSpec[0].multiDisks) > 0 && (size(self.multiZoneSetting[0].resourceSpec[0].coreResourceSpec[0].multiDisks) > 1 || (has(self.multiZoneSetting[0].resourceSpec[0].coreResourceSpec[0].multiDisks[0].count)) || (has(self.multiZoneSetting[0].resourceSpec[0].coreResourceSpec[0].multiDisks[0].diskType) && size(self.multiZoneSetting[0].resourceSpec[0].coreResourceSpec[0].multiDisks[0].diskType) > 0) || (has(self.multiZoneSetting[0].resourceSpec[0].coreResourceSpec[0].multiDisks[0].volume)))) || (has(self.multiZoneSetting[0].resourceSpec[0].coreResourceSpec[0].rootSize) && self.multiZoneSetting[0].resourceSpec[0].coreResourceSpec[0].rootSize != 0.0) || (has(self.multiZoneSetting[0].resourceSpec[0].coreResourceSpec[0].spec) && size(self.multiZoneSetting[0].resourceSpec[0].coreResourceSpec[0].spec) > 0) || (has(self.multiZoneSetting[0].resourceSpec[0].coreResourceSpec[0].storageType) && self.multiZoneSetting[0].resourceSpec[0].coreResourceSpec[0].storageType != 0.0))) || (has(self.multiZoneSetting[0].resourceSpec[0].masterCount)) || (has(self.multiZoneSetting[0].resourceSpec[0].masterResourceSpec) && size(self.multiZoneSetting[0].resourceSpec[0].masterResourceSpec) > 0 && ((has(self.multiZoneSetting[0].resourceSpec[0].masterResourceSpec[0].cpu) && self.multiZoneSetting[0].resourceSpec[0].masterResourceSpec[0].cpu != 0.0) || (has(self.multiZoneSetting[0].resourceSpec[0].masterResourceSpec[0].diskSize)) || (has(self.multiZoneSetting[0].resourceSpec[0].masterResourceSpec[0].diskType) && size(self.multiZoneSetting[0].resourceSpec[0].masterResourceSpec[0].diskType) > 0) || (has(self.multiZoneSetting[0].resourceSpec[0].masterResourceSpec[0].memSize) && self.multiZoneSetting[0].resourceSpec[0].masterResourceSpec[0].memSize != 0.0) || (has(self.multiZoneSetting[0].resourceSpec[0].masterResourceSpec[0].multiDisks) && size(self.multiZoneSetting[0].resourceSpec[0].masterResourceSpec[0].multiDisks) > 0 && (size(self.multiZoneSetting[0].resourceSpec[0].masterResourceSpec[0].multiDisks) > 1 || (has(self.multiZoneSetting[0].resourceSpec[0].masterResourceSpec[0].multiDisks[0].count)) || (has(self.multiZoneSetting[0].resourceSpec[0].masterResourceSpec[0].multiDisks[0].diskType) && size(self.multiZoneSetting[0].resourceSpec[0].masterResourceSpec[0].multiDisks[0].diskType) > 0) || (has(self.multiZoneSetting[0].resourceSpec[0].masterResourceSpec[0].multiDisks[0].volume)))) || (has(self.multiZoneSetting[0].resourceSpec[0].masterResourceSpec[0].rootSize) && self.multiZoneSetting[0].resourceSpec[0].masterResourceSpec[0].rootSize != 0.0) || (has(self.multiZoneSetting[0].resourceSpec[0].masterResourceSpec[0].spec) && size(self.multiZoneSetting[0].resourceSpec[0].masterResourceSpec[0].spec) > 0) || (has(self.multiZoneSetting[0].resourceSpec[0].masterResourceSpec[0].storageType) && self.multiZoneSetting[0].resourceSpec[0].masterResourceSpec[0].storageType != 0.0))) || (has(self.multiZoneSetting[0].resourceSpec[0].taskCount)) || (has(self.multiZoneSetting[0].resourceSpec[0].taskResourceSpec) && size(self.multiZoneSetting[0].resourceSpec[0].taskResourceSpec) > 0 && ((has(self.multiZoneSetting[0].resourceSpec[0].taskResourceSpec[0].cpu) && self.multiZoneSetting[0].resourceSpec[0].taskResourceSpec[0].cpu != 0.0) || (has(self.multiZoneSetting[0].resourceSpec[0].taskResourceSpec[0].diskSize)) || (has(self.multiZoneSetting[0].resourceSpec[0].taskResourceSpec[0].diskType) && size(self.multiZoneSetting[0].resourceSpec[0].taskResourceSpec[0].diskType) > 0) || (has(self.multiZoneSetting[0].resourceSpec[0].taskResourceSpec[0].memSize) && self.multiZoneSetting[0].resourceSpec[0].taskResourceSpec[0].memSize != 0.0) || (has(self.multiZoneSetting[0].resourceSpec[0].taskResourceSpec[0].multiDisks) && size(self.multiZoneSetting[0].resourceSpec[0].taskResourceSpec[0].multiDisks) > 0 && (size(self.multiZoneSetting[0].resourceSpec[0].taskResourceSpec[0].multiDisks) > 1 || (has(self.multiZoneSetting[0].resourceSpec[0].taskResourceSpec[0].multiDisks[0].count)) || (has(self.multiZoneSetting[0].resourceSpec[0].taskResourceSpec[0].multiDisks[0].diskType) && size(self.multiZoneSetting[0].resourceSpec[0].taskResourceSpec[0].multiDisks[0].diskType) > 0) || (has(self.multiZoneSetting[0].resourceSpec[0].taskResourceSpec[0].multiDisks[0].volume)))) || (has(self.multiZoneSetting[0].resourceSpec[0].taskResourceSpec[0].rootSize) && self.multiZoneSetting[0].resourceSpec[0].taskResourceSpec[0].rootSize != 0.0) || (has(self.multiZoneSetting[0].resourceSpec[0].taskResourceSpec[0].spec) && size(self.multiZoneSetting[0].resourceSpec[0].taskResourceSpec[0].spec) > 0) || (has(self.multiZoneSetting[0].resourceSpec[0].taskResourceSpec[0].storageType) && self.multiZoneSetting[0].resourceSpec[0].taskResourceSpec[0].storageType != 0.0))))) || (has(self.multiZoneSetting[0].vpcSettings) && size(self.multiZoneSetting[0].vpcSettings) > 0))) && (has(self.resourceSpec) && size(self.resourceSpec) > 0 && ((has(self.resourceSpec[0].commonCount)) || (has(self.resourceSpec[0].commonResourceSpec) && size(self.resourceSpec[0].commonResourceSpec) > 0 && ((has(self.resourceSpec[0].commonResourceSpec[0].cpu) && self.resourceSpec[0].commonResourceSpec[0].cpu != 0.0) || (has(self.resourceSpec[0].commonResourceSpec[0].diskSize)) || (has(self.resourceSpec[0].commonResourceSpec[0].diskType) && size(self.resourceSpec[0].commonResourceSpec[0].diskType) > 0) || (has(self.resourceSpec[0].commonResourceSpec[0].memSize) && self.resourceSpec[0].commonResourceSpec[0].memSize != 0.0) || (has(self.resourceSpec[0].commonResourceSpec[0].multiDisks) && size(self.resourceSpec[0].commonResourceSpec[0].multiDisks) > 0 && (size(self.resourceSpec[0].commonResourceSpec[0].multiDisks) > 1 || (has(self.resourceSpec[0].commonResourceSpec[0].multiDisks[0].count)) || (has(self.resourceSpec[0].commonResourceSpec[0].multiDisks[0].diskType) && size(self.resourceSpec[0].commonResourceSpec[0].multiDisks[0].diskType) > 0) || (has(self.resourceSpec[0].commonResourceSpec[0].multiDisks[0].volume)))) || (has(self.resourceSpec[0].commonResourceSpec[0].rootSize) && self.resourceSpec[0].commonResourceSpec[0].rootSize != 0.0) || (has(self.resourceSpec[0].commonResourceSpec[0].spec) && size(self.resourceSpec[0].commonResourceSpec[0].spec) > 0) || (has(self.resourceSpec[0].commonResourceSpec[0].storageType) && self.resourceSpec[0].commonResourceSpec[0].storageType != 0.0))) || (has(self.resourceSpec[0].coreCount)) || (has(self.resourceSpec[0].coreResourceSpec) && size(self.resourceSpec[0].coreResourceSpec) > 0 && ((has(self.resourceSpec[0].coreResourceSpec[0].cpu) && self.resourceSpec[0].coreResourceSpec[0].cpu != 0.0) || (has(self.resourceSpec[0].coreResourceSpec[0].diskSize)) || (has(self.resourceSpec[0].coreResourceSpec[0].diskType) && size(self.resourceSpec[0].coreResourceSpec[0].diskType) > 0) || (has(self.resourceSpec[0].coreResourceSpec[0].memSize) && self.resourceSpec[0].coreResourceSpec[0].memSize != 0.0) || (has(self.resourceSpec[0].coreResourceSpec[0].multiDisks) && size(self.resourceSpec[0].coreResourceSpec[0].multiDisks) > 0 && (size(self.resourceSpec[0].coreResourceSpec[0].multiDisks) > 1 || (has(self.resourceSpec[0].coreResourceSpec[0].multiDisks[0].count)) || (has(self.resourceSpec[0].coreResourceSpec[0].multiDisks[0].diskType) && size(self.resourceSpec[0].coreResourceSpec[0].multiDisks[0].diskType) > 0) || (has(self.resourceSpec[0].coreResourceSpec[0].multiDisks[0].volume)))) || (has(self.resourceSpec[0].coreResourceSpec[0].rootSize) && self.resourceSpec[0].coreResourceSpec[0].rootSize != 0.0) || (has(self.resourceSpec[0].coreResourceSpec[0].spec) && size(self.resourceSpec[0].coreResourceSpec[0].spec) > 0) || (has(self.resourceSpec[0].coreResourceSpec[0].storageType) && self.resourceSpec[0].coreResourceSpec[0].storageType != 0.0))) || (has(self.resourceSpec[0].masterCount)) || (has(self.resourceSpec[0].masterResourceSpec) && size(self.resourceSpec[0].masterResourceSpec) > 0 && ((has(self.resourceSpec[0].masterResourceSpec[0].cpu) && self.resourceSpec[0].masterResourceSpec[0].cpu != 0.0) || (has(self.resourceSpec[0].masterResourceSpec[0].diskSize)) || (has(self.resourceSpec[0].masterResourceSpec[0].diskType) && size(self.resourceSpec[0].masterResourceSpec[0].diskType) > 0) || (has(self.resourceSpec[0].masterResourceSpec[0].memSize) && self.resourceSpec[0].masterResourceSpec[0].memSize != 0.0) || (has(self.resourceSpec[0].masterResourceSpec[0].multiDisks) && size(self.resourceSpec[0].masterResourceSpec[0].multiDisks) > 0 && (size(self.resourceSpec[0].masterResourceSpec[0].multiDisks) > 1 || (has(self.resourceSpec[0].masterResourceSpec[0].multiDisks[0].count)) || (has(self.resourceSpec[0].masterResourceSpec[0].multiDisks[0].diskType) && size(self.resourceSpec[0].masterResourceSpec[0].multiDisks[0].diskType) > 0) || (has(self.resourceSpec[0].masterResourceSpec[0].multiDisks[0].volume)))) || (has(self.resourceSpec[0].masterResourceSpec[0].rootSize) && self.resourceSpec[0].masterResourceSpec[0].rootSize != 0.0) || (has(self.resourceSpec[0].masterResourceSpec[0].spec) && size(self.resourceSpec[0].masterResourceSpec[0].spec) > 0) || (has(self.resourceSpec[0].masterResourceSpec[0].storageType) && self.resourceSpec[0].masterResourceSpec[0].storageType != 0.0))) || (has(self.resourceSpec[0].taskCount)) || (has(self.resourceSpec[0].taskResourceSpec) && size(self.resourceSpec[0].taskResourceSpec) > 0 && ((has(self.resourceSpec[0].taskResourceSpec[0].cpu) && self.resourceSpec[0].taskResourceSpec[0].cpu != 0.0) || (has(self.resourceSpec[0].taskResourceSpec[0].diskSize)) || (has(self.resourceSpec[0].taskResourceSpec[0].diskType) && size(self.resourceSpec[0].taskResourceSpec[0].diskType) > 0) || (has(self.resourceSpec[0].taskResourceSpec[0].memSize) && self.resourceSpec[0].taskResourceSpec[0].memSize != 0.0) || (has(self.resourceSpec[0].taskResourceSpec[0].multiDisks) && size(self.resourceSpec[0].taskResourceSpec[0].multiDisks) > 0 && (size(self.resourceSpec[0].taskResourceSpec[0].multiDisks) > 1 || (has(self.resourceSpec[0].taskResourceSpec[0].multiDisks[0].count)) || (has(self.resourceSpec[0].taskResourceSpec[0].multiDisks[0].diskType) && size(self.resourceSpec[0].taskResourceSpec[0].multiDisks[0].diskType) > 0) || (has(self.resourceSpec[0].taskResourceSpec[0].multiDisks[0].volume)))) || (has(self.resourceSpec[0].taskResourceSpec[0].rootSize) && self.resourceSpec[0].taskResourceSpec[0].rootSize != 0.0) || (has(self.resourceSpec[0].taskResourceSpec[0].spec) && size(self.resourceSpec[0].taskResourceSpec[0].spec) > 0) || (has(self.resourceSpec[0].taskResourceSpec[0].storageType) && self.resourceSpec[0].taskResourceSpec[0].storageType != 0.0)))))) || (oldSelf.hasValue() && !(!((has(oldSelf.value().multiZoneSetting) && size(oldSelf.value().multiZoneSetting) > 0 && (size(oldSelf.value().multiZoneSetting) > 1 || (has(oldSelf.value().multiZoneSetting[0].placement) && size(oldSelf.value().multiZoneSetting[0].placement) > 0 && ((has(oldSelf.value().multiZoneSetting[0].placement[0].zone) && size(oldSelf.value().multiZoneSetting[0].placement[0].zone) > 0))) || (has(oldSelf.value().multiZoneSetting[0].resourceSpec) && size(oldSelf.value().multiZoneSetting[0].resourceSpec) > 0 && ((has(oldSelf.value().multiZoneSetting[0].resourceSpec[0].commonCount)) || (has(oldSelf.value().multiZoneSetting[0].resourceSpec[0].commonResourceSpec) && size(oldSelf.value().multiZoneSetting[0].resourceSpec[0].commonResourceSpec) > 0 && ((has(oldSelf.value().multiZoneSetting[0].resourceSpec[0].commonResourceSpec[0].cpu) && oldSelf.value().multiZoneSetting[0].resourceSpec[0].commonResourceSpec[0].cpu != 0.0) || (has(oldSelf.value().multiZoneSetting[0].resourceSpec[0].commonResourceSpec[0].diskSize)) || (has(oldSelf.value().multiZoneSetting[0].resourceSpec[0].commonResourceSpec[0].diskType) && size(oldSelf.value().multiZoneSetting[0].resourceSpec[0].commonResourceSpec[0].diskType) > 0) || (has(oldSelf.value().multiZoneSetting[0].resourceSpec[0].commonResourceSpec[0].memSize) && oldSelf.value().multiZoneSetting[0].resourceSpec[0].commonResourceSpec[0].memSize != 0.0) || (has(oldSelf.value().multiZoneSetting[0].resourceSpec[0].commonResourceSpec[0].multiDisks) && size(oldSelf.value().multiZoneSetting[0].resourceSpec[0].commonResourceSpec[0].multiDisks) > 0 && (size(oldSelf.value().multiZoneSetting[0].resourceSpec[0].commonResourceSpec[0].multiDisks) > 1 || (has(oldSelf.value().multiZoneSetting[0].resourceSpec[0].commonResourceSpec[0].multiDisks[0].count)) || (has(oldSelf.value().multiZoneSetting[0].resourceSpec[0].commonResourceSpec[0].multiDisks[0].diskType) && size(oldSelf.value().multiZoneSetting[0].resourceSpec[0].commonResourceSpec[0].multiDisks[0].diskType) > 0) || (has(oldSelf.value().multiZoneSetting[0].resourceSpec[0].commonResourceSpec[0].multiDisks[0].volume)))) || (has(oldSelf.value().multiZoneSetting[0].resourceSpec[0].commonResourceSpec[0].rootSize) && oldSelf.value().multiZoneSetting[0].resourceSpec[0].commonResourceSpec[0].rootSize != 0.0) || (has(oldSelf.value().multiZoneSetting[0].resourceSpec[0].commonResourceSpec[0].spec) && size(oldSelf.value().multiZoneSetting[0].resourceSpec[0].commonResourceSpec[0].spec) > 0) || (has(oldSelf.value().multiZoneSetting[0].resourceSpec[0].commonResourceSpec[0].storageType) && oldSelf.value().multiZoneSetting[0].resourceSpec[0].commonResourceSpec[0].storageType != 0.0))) || (has(oldSelf.value().multiZoneSetting[0].resourceSpec[0].coreCount)) || (has(oldSelf.value().multiZoneSetting[0].resourceSpec[0].coreResourceSpec) && size(oldSelf.value().multiZoneSetting[0].resourceSpec[0].coreResourceSpec) > 0 && ((has(oldSelf.value().multiZoneSetting[0].resourceSpec[0].coreResourceSpec[0].cpu) && oldSelf.value().multiZoneSetting[0].resourceSpec[0].coreResourceSpec[0].cpu != 0.0) || (has(oldSelf.value().multiZoneSetting[0].resourceSpec[0].coreResourceSpec[0].diskSize)) || (has(oldSelf.value().multiZoneSetting[0].resourceSpec[0].coreResourceSpec[0].diskType) && size(oldSelf.value().multiZoneSetting[0].resourceSpec[0].coreResourceSpec[0].diskType) > 0) || (has(oldSelf.value().multiZoneSetting[0].resourceSpec[0].coreResourceSpec[0].memSize) && oldSelf.value().multiZoneSetting[0].resourceSpec[0].coreResourceSpec[0].memSize != 0.0) || (has(oldSelf.value().multiZoneSetting[0].resourceSpec[0].coreResourceSpec[0].multiDisks) && size(oldSelf.value().multiZoneSetting[0].resourceSpec[0].coreResourceSpec[0].multiDisks) > 0 && (size(oldSelf.value().multiZoneSetting[0].resourceSpec[0].coreResourceSpec[0].multiDisks) > 1 || (has(oldSelf.value().multiZoneSetting[0].resourceSpec[0].coreResourceSpec[0].multiDisks[0].count)) || (has(oldSelf.value().multiZoneSetting[0].resourceSpec[0].coreResourceSpec[0].multiDisks[0].diskType) && size(oldSelf.value().multiZoneSetting[0].resourceSpec[0].coreResourceSpec[0].multiDisks[0].diskType) > 0) || (has(oldSelf.value().multiZoneSetting[0].resourceSpec[0].coreResourceSpec[0].multiDisks[0].volume)))) || (has(oldSelf.value().multiZoneSetting[0].resourceSpec[0].coreResourceSpec[0].rootSize) && oldSelf.value().multiZoneSetting[0].resourceSpec[0].coreResourceSpec[0].rootSize != 0.0) || (has(oldSelf.value().multiZoneSetting[0].resourceSpec[0].coreResourceSpec[0].spec) && size(oldSelf.value().multiZoneSetting[0].resourceSpec[0].coreResourceSpec[0].spec) > 0) || (has(oldSelf.value().multiZoneSetting[0].resourceSpec[0].coreResourceSpec[0].storageType) && oldSelf.value().multiZoneSetting[0].resourceSpec[0].coreResourceSpec[0].storageType != 0.0))) || (has(oldSelf.value().multiZoneSetting[0].resourceSpec[0].masterCount)) || (has(oldSelf.value().multiZoneSetting[0].resourceSpec[0].masterResourceSpec) && size(oldSelf.value().multiZoneSetting[0].resourceSpec[0].masterResourceSpec) > 0 && ((has(oldSelf.value().multiZoneSetting[0].resourceSpec[0].masterResourceSpec[0].cpu) && oldSelf.value().multiZoneSetting[0].resourceSpec[0].masterResourceSpec[0].cpu != 0.0) || (has(oldSelf.value().multiZoneSetting[0].resourceSpec[0].masterResourceSpec[0].diskSize)) || (has(oldSelf.value().multiZoneSetting[0].resourceSpec[0].masterResourceSpec[0].diskType) && size(oldSelf.value().multiZoneSetting[0].resourceSpec[0].masterResourceSpec[0].diskType) > 0) || (has(oldSelf.value().multiZoneSetting[0].resourceSpec[0].masterResourceSpec[0].memSize) && oldSelf.value().multiZoneSetting[0].resourceSpec[0].masterResourceSpec[0].memSize != 0.0) || (has(oldSelf.value().multiZoneSetting[0].resourceSpec[0].masterResourceSpec[0].multiDisks) && size(oldSelf.value().multiZoneSetting[0].resourceSpec[0].masterResourceSpec[0].multiDisks) > 0 && (size(oldSelf.value().multiZoneSetting[0].resourceSpec[0].masterResourceSpec[0].multiDisks) > 1 || (has(oldSelf.value().multiZoneSetting[0].resourceSpec[0].masterResourceSpec[0].multiDisks[0].count)) || (has(oldSelf.value().multiZoneSetting[0].resourceSpec[0].masterResourceSpec[0].multiDisks[0].diskType) && size(oldSelf.value().multiZoneSetting[0].resourceSpec[0].masterResourceSpec[0].multiDisks[0].diskType) > 0) || (has(oldSelf.value().multiZoneSetting[0].resourceSpec[0].masterResourceSpec[0].multiDisks[0].volume)))) || (has(oldSelf.value().multiZoneSetting[0].resourceSpec[0].masterResourceSpec[0].rootSize) && oldSelf.value().multiZoneSetting[0].resourceSpec[0].masterResourceSpec[0].rootSize != 0.0) || (has(oldSelf.value().multiZoneSetting[0].resourceSpec[0].masterResourceSpec[0].spec) && size(oldSelf.value().multiZoneSetting[0].resourceSpec[0].masterResourceSpec[0].spec) > 0) || (has(oldSelf.value().multiZoneSetting[0].resourceSpec[0].masterResourceSpec[0].storageType) && oldSelf.value().multiZoneSetting[0].resourceSpec[0].masterResourceSpec[0].storageType != 0.0))) || (has(oldSelf.value().multiZoneSetting[0].resourceSpec[0].taskCount)) || (has(oldSelf.value().multiZoneSetting[0].resourceSpec[0].taskResourceSpec) && size(oldSelf.value().multiZoneSetting[0].resourceSpec[0].taskResourceSpec) > 0 && ((has(oldSelf.value().multiZoneSetting[0].resourceSpec[0].taskResourceSpec[0].cpu) && oldSelf.value().multiZoneSetting[0].resourceSpec[0].taskResourceSpec[0].cpu != 0.0) || (has(oldSelf.value().multiZoneSetting[0].resourceSpec[0].taskResourceSpec[0].diskSize)) || (has(oldSelf.value().multiZoneSetting[0].resourceSpec[0].taskResourceSpec[0].diskType) && size(oldSelf.value().multiZoneSetting[0].resourceSpec[0].taskResourceSpec[0].diskType) > 0) || (has(oldSelf.value().multiZoneSetting[0].resourceSpec[0].taskResourceSpec[0].memSize) && oldSelf.value().multiZoneSetting[0].resourceSpec[0].taskResourceSpec[0].memSize != 0.0) || (has(oldSelf.value().multiZoneSetting[0].resourceSpec[0].taskResourceSpec[0].multiDisks) && size(oldSelf.value().multiZoneSetting[0].resourceSpec[0].taskResourceSpec[0].multiDisks) > 0 && (size(oldSelf.value().multiZoneSetting[0].resourceSpec[0].taskResourceSpec[0].multiDisks) > 1 || (has(oldSelf.value().multiZoneSetting[0].resourceSpec[0].taskResourceSpec[0].multiDisks[0].count)) || (has(oldSelf.value().multiZoneSetting[0].resourceSpec[0].taskResourceSpec[0].multiDisks[0].diskType) && size(oldSelf.value().multiZoneSetting[0].resourceSpec[0].taskResourceSpec[0].multiDisks[0].diskType) > 0) || (has(oldSelf.value().multiZoneSetting[0].resourceSpec[0].taskResourceSpec[0].multiDisks[0].volume)))) || (has(oldSelf.value().multiZoneSetting[0].resourceSpec[0].taskResourceSpec[0].rootSize) && oldSelf.value().multiZoneSetting[0].resourceSpec[0].taskResourceSpec[0].rootSize != 0.0) || (has(oldSelf.value().multiZoneSetting[0].resourceSpec[0].taskResourceSpec[0].spec) && size(oldSelf.value().multiZoneSetting[0].resourceSpec[0].taskResourceSpec[0].spec) > 0) || (has(oldSelf.value().multiZoneSetting[0].resourceSpec[0].taskResourceSpec[0].storageType) && oldSelf.value().multiZoneSetting[0].resourceSpec[0].taskResourceSpec[0].storageType != 0.0))))) || (has(oldSelf.value().multiZoneSetting[0].vpcSettings) && size(oldSelf.value().multiZoneSetting[0].vpcSettings) > 0))) && (has(oldSelf.value().resourceSpec) && size(oldSelf.value().resourceSpec) > 0 && ((has(oldSelf.value().resourceSpec[0].commonCount)) || (has(oldSelf.value().resourceSpec[0].commonResourceSpec) && size(oldSelf.value().resourceSpec[0].commonResourceSpec) > 0 && ((has(oldSelf.value().resourceSpec[0].commonResourceSpec[0].cpu) && oldSelf.value().resourceSpec[0].commonResourceSpec[0].cpu != 0.0) || (has(oldSelf.value().resourceSpec[0].commonResourceSpec[0].diskSize)) || (has(oldSelf.value().resourceSpec[0].commonResourceSpec[0].diskType) && size(oldSelf.value().resourceSpec[0].commonResourceSpec[0].diskType) > 0) || (has(oldSelf.value().resourceSpec[0].commonResourceSpec[0].memSize) && oldSelf.value().resourceSpec[0].commonResourceSpec[0].memSize != 0.0) || (has(oldSelf.value().resourceSpec[0].commonResourceSpec[0].multiDisks) && size(oldSelf.value().resourceSpec[0].commonResourceSpec[0].multiDisks) > 0 && (size(oldSelf.value().resourceSpec[0].commonResourceSpec[0].multiDisks) > 1 || (has(oldSelf.value().resourceSpec[0].commonResourceSpec[0].multiDisks[0].count)) || (has(oldSelf.value().resourceSpec[0].commonResourceSpec[0].multiDisks[0].diskType) && size(oldSelf.value().resourceSpec[0].commonResourceSpec[0].multiDisks[0].diskType) > 0) || (has(oldSelf.value().resourceSpec[0].commonResourceSpec[0].multiDisks[0].volume)))) || (has(oldSelf.value().resourceSpec[0].commonResourceSpec[0].rootSize) && oldSelf.value().resourceSpec[0].commonResourceSpec[0].rootSize != 0.0) || (has(oldSelf.value().resourceSpec[0].commonResourceSpec[0].spec) && size(oldSelf.value().resourceSpec[0].commonResourceSpec[0].spec) > 0) || (has(oldSelf.value().resourceSpec[0].commonResourceSpec[0].storageType) && oldSelf.value().resourceSpec[0].commonResourceSpec[0].storageType != 0.0))) || (has(oldSelf.value().resourceSpec[0].coreCount)) || (has(oldSelf.value().resourceSpec[0].coreResourceSpec) && size(oldSelf.value().resourceSpec[0].coreResourceSpec) > 0 && ((has(oldSelf.value().resourceSpec[0].coreResourceSpec[0].cpu) && oldSelf.value().resourceSpec[0].coreResourceSpec[0].cpu != 0.0) || (has(oldSelf.value().resourceSpec[0].coreResourceSpec[0].diskSize)) || (has(oldSelf.value().resourceSpec[0].coreResourceSpec[0].diskType) && size(oldSelf.value().resourceSpec[0].coreResourceSpec[0].diskType) > 0) || (has(oldSelf.value().resourceSpec[0].coreResourceSpec[0].memSize) && oldSelf.value().resourceSpec[0].coreResourceSpec[0].memSize != 0.0) || (has(oldSelf.value().resourceSpec[0].coreResourceSpec[0].multiDisks) && size(oldSelf.value().resourceSpec[0].coreResourceSpec[0].multiDisks) > 0 && (size(oldSelf.value().resourceSpec[0].coreResourceSpec[0].multiDisks) > 1 || (has(oldSelf.value().resourceSpec[0].coreResourceSpec[0].multiDisks[0].count)) || (has(oldSelf.value().resourceSpec[0].coreResourceSpec[0].multiDisks[0].diskType) && size(oldSelf.value().resourceSpec[0].coreResourceSpec[0].multiDisks[0].diskType) > 0) || (has(oldSelf.value().resourceSpec[0].coreResourceSpec[0].multiDisks[0].volume)))) || (has(oldSelf.value().resourceSpec[0].coreResourceSpec[0].rootSize) && oldSelf.value().resourceSpec[0].coreResourceSpec[0].rootSize != 0.0) || (has(oldSelf.value().resourceSpec[0].coreResourceSpec[0].spec) && size(oldSelf.value().resourceSpec[0].coreResourceSpec[0].spec) > 0) || (has(oldSelf.value().resourceSpec[0].coreResourceSpec[0].storageType) && oldSelf.value().resourceSpec[0].coreResourceSpec[0].storageType != 0.0))) || (has(oldSelf.value().resourceSpec[0].masterCount)) || (has(oldSelf.value().resourceSpec[0].masterResourceSpec) && size(oldSelf.value().resourceSpec[0].masterResourceSpec) > 0 && ((has(oldSelf.value().resourceSpec[0].masterResourceSpec[0].cpu) && oldSelf.value().resourceSpec[0].masterResourceSpec[0].cpu != 0.0) || (has(oldSelf.value().resourceSpec[0].masterResourceSpec[0].diskSize)) || (has(oldSelf.value().resourceSpec[0].masterResourceSpec[0].diskType) && size(oldSelf.value().resourceSpec[0].masterResourceSpec[0].diskType) > 0) || (has(oldSelf.value().resourceSpec[0].masterResourceSpec[0].memSize) && oldSelf.value().resourceSpec[0].masterResourceSpec[0].memSize != 0.0) || (has(oldSelf.value().resourceSpec[0].masterResourceSpec[0].multiDisks) && size(oldSelf.value().resourceSpec[0].masterResourceSpec[0].multiDisks) > 0 && (size(oldSelf.value().resourceSpec[0].masterResourceSpec[0].multiDisks) > 1 || (has(oldSelf.value().resourceSpec[0].masterResourceSpec[0].multiDisks[0].count)) || (has(oldSelf.value().resourceSpec[0].masterResourceSpec[0].multiDisks[0].diskType) && size(oldSelf.value().resourceSpec[0].masterResourceSpec[0].multiDisks[0].diskType) > 0) || (has(oldSelf.value().resourceSpec[0].masterResourceSpec[0].multiDisks[0].volume)))) || (has(oldSelf.value().resourceSpec[0].masterResourceSpec[0].rootSize) && oldSelf.value().resourceSpec[0].masterResourceSpec[0].rootSize != 0.0) || (has(oldSelf.value().resourceSpec[0].masterResourceSpec[0].spec) && size(oldSelf.value().resourceSpec[0].masterResourceSpec[0].spec) > 0) || (has(oldSelf.value().resourceSpec[0].masterResourceSpec[0].storageType) && oldSelf.value().resourceSpec[0].masterResourceSpec[0].storageType != 0.0))) || (has(oldSelf.value().resourceSpec[0].taskCount)) || (has(oldSelf.value().resourceSpec[0].taskResourceSpec) && size(oldSelf.value().resourceSpec[0].taskResourceSpec) > 0 && ((has(oldSelf.value().resourceSpec[0].taskResourceSpec[0].cpu) && oldSelf.value().resourceSpec[0].taskResourceSpec[0].cpu != 0.0) || (has(oldSelf.value().resourceSpec[0].taskResourceSpec[0].diskSize)) || (has(oldSelf.value().resourceSpec[0].taskResourceSpec[0].diskType) && size(oldSelf.value().resourceSpec[0].taskResourceSpec[0].diskType) > 0) || (has(oldSelf.value().resourceSpec[0].taskResourceSpec[0].memSize) && oldSelf.value().resourceSpec[0].taskResourceSpec[0].memSize != 0.0) || (has(oldSelf.value().resourceSpec[0].taskResourceSpec[0].multiDisks) && size(oldSelf.value().resourceSpec[0].taskResourceSpec[0].multiDisks) > 0 && (size(oldSelf.value().resourceSpec[0].taskResourceSpec[0].multiDisks) > 1 || (has(oldSelf.value().resourceSpec[0].taskResourceSpec[0].multiDisks[0].count)) || (has(oldSelf.value().resourceSpec[0].taskResourceSpec[0].multiDisks[0].diskType) && size(oldSelf.value().resourceSpec[0].taskResourceSpec[0].multiDisks[0].diskType) > 0) || (has(oldSelf.value().resourceSpec[0].taskResourceSpec[0].multiDisks[0].volume)))) || (has(oldSelf.value().resourceSpec[0].taskResourceSpec[0].rootSize) && oldSelf.value().resourceSpec[0].taskResourceSpec[0].rootSize != 0.0) || (has(oldSelf.value().resourceSpec[0].taskResourceSpec[0].spec) && size(oldSelf.value().resourceSpec[0].taskResourceSpec[0].spec) > 0) || (has(oldSelf.value().resourceSpec[0].taskResourceSpec[0].storageType) && oldSelf.value().resourceSpec[0].taskResourceSpec[0].storageType != 0.0))))))))"
              managementPolicies:
                default:
                - "*"
                description: >-
                  What Rivet may do to the cloud object. "*" allows everything, ["Observe"] only
                  reports, and an empty list pauses the resource.
                items:
                  enum:
                  - Observe
                  - Create
                  - Update
                  - Delete
                  - LateInitialize
                  - "*"
                  type: string
                type: array
              providerConfigRef:
                default:
                  kind: ClusterProviderConfig
                  name: default
                description: The config that holds the credentials for this resource.
                properties:
                  kind:
                    description: ProviderConfig for one in the resource's namespace, or ClusterProviderConfig.
                    type: string
                  name:
                    description: The config's name.
                    type: string
                required:
                - kind
                - name
                type: object
              writeConnectionSecretToRef:
                description: >-
                  The Secret to write the connection details to. It is removed together with this
                  resource.
                properties:
                  name:
                    description: The Secret's name.
                    type: string
                required:
                - name
                type: object
            required:
            - forProvider
            type: object
            x-kubernetes-validations:
            - message: spec.forProvider.instanceName is a required parameter
              optionalOldSelf: true
              rule: "!('*' in self.managementPolicies || 'Create' in self.managementPolicies || 'Update' in self.managementPolicies) || has(self.forProvider.instanceName) || (has(self.initProvider) && has(self.initProvider.instanceName)) || (oldSelf.hasValue() && !(!('*' in oldSelf.value().managementPolicies || 'Create' in oldSelf.value().managementPolicies || 'Update' in oldSelf.value().managementPolicies) || has(oldSelf.value().forProvider.instanceName) || (has(oldSelf.value().initProvider) && has(oldSelf.value().initProvider.instanceName))))"
            - message: spec.forProvider.payMode is a required parameter
              optionalOldSelf: true
              rule: "!('*' in self.managementPolicies || 'Create' in self.managementPolicies || 'Update' in self.managementPolicies) || has(self.forProvider.payMode) || (has(self.initProvider) && has(self.initProvider.payMode)) || (oldSelf.hasValue() && !(!('*' in oldSelf.value().managementPolicies || 'Create' in oldSelf.value().managementPolicies || 'Update' in oldSelf.value().managementPolicies) || has(oldSelf.value().forProvider.payMode) || (has(oldSelf.value().initProvider) && has(oldSelf.value().initProvider.payMode))))"
            - message: spec.forProvider.productId is a required parameter
              optionalOldSelf: true
              rule: "!('*' in self.managementPolicies || 'Create' in self.managementPolicies || 'Update' in self.managementPolicies) || has(self.forProvider.productId) || (has(self.initProvider) && has(self.initProvider.productId)) || (oldSelf.hasValue() && !(!('*' in oldSelf.value().managementPolicies || 'Create' in oldSelf.value().managementPolicies || 'Update' in oldSelf.value().managementPolicies) || has(oldSelf.value().forProvider.productId) || (has(oldSelf.value().initProvider) && has(oldSelf.value().initProvider.productId))))"
            - message: spec.forProvider.softwares is a required parameter
              optionalOldSelf: true
              rule: "!('*' in self.managementPolicies || 'Create' in self.managementPolicies || 'Update' in self.managementPolicies) || has(self.forProvider.softwares) || (has(self.initProvider) && has(self.initProvider.softwares)) || (oldSelf.hasValue() && !(!('*' in oldSelf.value().managementPolicies || 'Create' in oldSelf.value().managementPolicies || 'Update' in oldSelf.value().managementPolicies) || has(oldSelf.value().forProvider.softwares) || (has(oldSelf.value().initProvider) && has(oldSelf.value().initProvider.softwares))))"
            - message: spec.forProvider.supportHa is a required parameter
              optionalOldSelf: true
              rule: "!('*' in self.managementPolicies || 'Create' in self.managementPolicies || 'Update' in self.managementPolicies) || has(self.forProvider.supportHa) || (has(self.initProvider) && has(self.initProvider.supportHa)) || (oldSelf.hasValue() && !(!('*' in oldSelf.value().managementPolicies || 'Create' in oldSelf.value().managementPolicies || 'Update' in oldSelf.value().managementPolicies) || has(oldSelf.value().forProvider.supportHa) || (has(oldSelf.value().initProvider) && has(oldSelf.value().initProvider.supportHa))))"
            - message: spec.forProvider.vpcSettings is a required parameter
              optionalOldSelf: true
              rule: "!('*' in self.managementPolicies || 'Create' in self.managementPolicies || 'Update' in self.managementPolicies) || has(self.forProvider.vpcSettings) || (has(self.initProvider) && has(self.initProvider.vpcSettings)) || has(self.forProvider.multiZoneSetting) || (has(self.initProvider) && has(self.initProvider.multiZoneSetting)) || (oldSelf.hasValue() && !(!('*' in oldSelf.value().managementPolicies || 'Create' in oldSelf.value().managementPolicies || 'Update' in oldSelf.value().managementPolicies) || has(oldSelf.value().forProvider.vpcSettings) || (has(oldSelf.value().initProvider) && has(oldSelf.value().initProvider.vpcSettings)) || has(oldSelf.value().forProvider.multiZoneSetting) || (has(oldSelf.value().initProvider) && has(oldSelf.value().initProvider.multiZoneSetting))))"
          status:
            description: What Rivet last saw and did.
            properties:
              atProvider:
                description: The cloud object as Rivet last read it.
                properties:
                  autoRenew:
                    description: >-
                      1 renews the nodes of a prepaid cluster when they expire, and 0 does not.
                      Hourly clusters ignore it.
                    type: number
                  deleteOptions:
                    description: >-
                      What else goes when the resource is deleted. By default, whatever can still be
                      restored stays.
                    items:
                      properties:
                        deleteMetaDb:
                          description: >-
                            Also destroys the cluster's meta database, unless another cluster shares it.
                            This cannot be undone.
                          type: boolean
                        releaseFromRecycleBin:
                          description: >-
                            Destroys a prepaid cluster at once. Otherwise it can be restored from the
                            recycle bin for 7 days.
                          type: boolean
                      type: object
                    type: array
                  displayStrategy:
                    description: Accepted and ignored.
                    type: string
                  extendFsField:
                    description: An outside file system for the cluster to use.
                    type: string
                  hiveMetaDb:
                    description: >-
                      The MySQL instance that holds Hive's metadata. It may be another cluster's
                      metaDb.
                    type: string
                  id:
                    description: The cluster's id, which is also the external name.
                    type: string
                  instanceId:
                    description: The same as id.
                    type: string
                  instanceName:
                    description: "The cluster's name: 6 to 36 letters, Chinese characters, digits, hyphens or underscores."
                    type: string
                  metaDb:
                    description: The MySQL instance that the cloud bought for the cluster's metadata.
                    type: string
                  multiZone:
                    description: >-
                      Whether the cluster spans zones. Two or three zones in multiZoneSetting imply
                      it.
                    type: boolean
                  multiZoneSetting:
                    description: The zones of a multi-zone cluster, in the order primary, standby, arbiter.
                    items:
                      properties:
                        placement:
                          description: Which zone this is.
                          items:
                            properties:
                              zone:
                                description: The zone, such as ap-guangzhou-3.
                                type: string
                            type: object
                          type: array
                        resourceSpec:
                          description: The number and size of the nodes in this zone.
                          items:
                            properties:
                              commonCount:
                                description: How many common nodes, which run ZooKeeper and the HDFS journal.
                                type: number
                              commonResourceSpec:
                                description: The size of a common node.
                                items:
                                  properties:
                                    cpu:
                                      description: How many vCPUs.
                                      type: number
                                    diskSize:
                                      description: The first data disk's size in GB.
                                      type: number
                                    diskType:
                                      description: The first data disk's type, such as CLOUD_SSD or CLOUD_PREMIUM.
                                      type: string
                                    memSize:
                                      description: Memory in MiB.
                                      type: number
                                    multiDisks:
                                      description: Further data disks.
                                      items:
                                        properties:
                                          count:
                                            description: How many disks of this type and size.
                                            type: number
                                          diskType:
                                            description: Their type, such as CLOUD_SSD.
                                            type: string
                                          volume:
                                            description: The size of each in GB.
                                            type: number
                                        type: object
                                      type: array
                                    rootSize:
                                      description: The system disk's size in GB.
                                      type: number
                                    spec:
                                      description: The instance family, such as CVM.S5.
                                      type: string
                                    storageType:
                                      description: "The system disk's type by number: 4 CLOUD_SSD, 5 CLOUD_PREMIUM, 6 CLOUD_HSSD, and so on."
                                      type: number
                                  type: object
                                type: array
                              coreCount:
                                description: How many core nodes, which hold HDFS data and run tasks.
                                type: number
                              coreResourceSpec:
                                description: The size of a core node.
                                items:
                                  properties:
                                    cpu:
                                      description: How many vCPUs.
                                      type: number
                                    diskSize:
                                      description: The first data disk's size in GB.
                                      type: number
                                    diskType:
                                      description: The first data disk's type, such as CLOUD_SSD or CLOUD_PREMIUM.
                                      type: string
                                    memSize:
                                      description: Memory in MiB.
                                      type: number
                                    multiDisks:
                                      description: Further data disks.
                                      items:
                                        properties:
                                          count:
                                            description: How many disks of this type and size.
                                            type: number
                                          diskType:
                                            description: Their type, such as CLOUD_SSD.
                                            type: string
                                          volume:
                                            description: The size of each in GB.
                                            type: number
                                        type: object
                                      type: array
                                    rootSize:
                                      description: The system disk's size in GB.
                                      type: number
                                    spec:
                                      description: The instance family, such as CVM.S5.
                                      type: string
                                    storageType:
                                      description: "The system disk's type by number: 4 CLOUD_SSD, 5 CLOUD_PREMIUM, 6 CLOUD_HSSD, and so on."
                                      type: number
                                  type: object
                                type: array
                              masterCount:
                                description: How many master nodes.
                                type: number
                              masterResourceSpec:
                                description: The size of a master node.
                                items:
                                  properties:
                                    cpu:
                                      description: How many vCPUs.
                                      type: number
                                    diskSize:
                                      description: The first data disk's size in GB.
                                      type: number
                                    diskType:
                                      description: The first data disk's type, such as CLOUD_SSD or CLOUD_PREMIUM.
                                      type: string
                                    memSize:
                                      description: Memory in MiB.
                                      type: number
                                    multiDisks:
                                      description: Further data disks.
                                      items:
                                        properties:
                                          count:
                                            description: How many disks of this type and size.
                                            type: number
                                          diskType:
                                            description: Their type, such as CLOUD_SSD.
                                            type: string
                                          volume:
                                            description: The size of each in GB.
                                            type: number
                                        type: object
                                      type: array
                                    rootSize:
                                      description: The system disk's size in GB.
                                      type: number
                                    spec:
                                      description: The instance family, such as CVM.S5.
                                      type: string
                                    storageType:
                                      description: "The system disk's type by number: 4 CLOUD_SSD, 5 CLOUD_PREMIUM, 6 CLOUD_HSSD, and so on."
                                      type: number
                                  type: object
                                type: array
                              taskCount:
                                description: >-
                                  How many task nodes, which hold no data. Nodes of the cloud's own autoscaler
                                  are not counted.
                                type: number
                              taskResourceSpec:
                                description: The size of a task node.
                                items:
                                  properties:
                                    cpu:
                                      description: How many vCPUs.
                                      type: number
                                    diskSize:
                                      description: The first data disk's size in GB.
                                      type: number
                                    diskType:
                                      description: The first data disk's type, such as CLOUD_SSD or CLOUD_PREMIUM.
                                      type: string
                                    memSize:
                                      description: Memory in MiB.
                                      type: number
                                    multiDisks:
                                      description: Further data disks.
                                      items:
                                        properties:
                                          count:
                                            description: How many disks of this type and size.
                                            type: number
                                          diskType:
                                            description: Their type, such as CLOUD_SSD.
                                            type: string
                                          volume:
                                            description: The size of each in GB.
                                            type: number
                                        type: object
                                      type: array
                                    rootSize:
                                      description: The system disk's size in GB.
                                      type: number
                                    spec:
                                      description: The instance family, such as CVM.S5.
                                      type: string
                                    storageType:
                                      description: "The system disk's type by number: 4 CLOUD_SSD, 5 CLOUD_PREMIUM, 6 CLOUD_HSSD, and so on."
                                      type: number
                                  type: object
                                type: array
                            type: object
                          type: array
                        vpcSettings:
                          additionalProperties:
                            type: string
                          description: The network in this zone, with the keys vpc_id and subnet_id.
                          type: object
                      type: object
                    type: array
                  needMasterWan:
                    description: Whether master nodes get a public address. Unset means that they do not.
                    type: string
                  payMode:
                    description: 0 pays by the hour, and 1 pays in advance by the month.
                    type: number
                  placement:
                    additionalProperties:
                      type: string
                    description: >-
                      The older spelling of placementInfo, with the keys zone and project_id.
                      placementInfo wins.
                    type: object
                  placementInfo:
                    description: The cluster's zone and project.
                    items:
                      properties:
                        projectId:
                          description: The project that owns the cluster; the default project, 0, if unset.
                          type: number
                        zone:
                          description: The zone, such as ap-guangzhou-3.
                          type: string
                      type: object
                    type: array
                  preExecutedFileSettings:
                    description: Scripts from COS to run on the nodes while the cluster is built.
                    items:
                      properties:
                        args:
                          description: The script's arguments, in order.
                          items:
                            type: string
                          type: array
                        cosFileName:
                          description: The script's file name.
                          type: string
                        cosFileUri:
                          description: The script's address in COS.
                          type: string
                        cosSecretId:
                          description: The id of a key that may read the script.
                          type: string
                        remark:
                          description: A note for people.
                          type: string
                        runOrder:
                          description: The script's place in the order of running.
                          type: number
                        whenRun:
                          description: >-
                            resourceAfter runs it once the machines are up, and clusterAfter once the
                            services are.
                          type: string
                      type: object
                    type: array
                  productId:
                    description: The EMR release by its number, such as 44 for EMR-V3.5.0.
                    type: number
                  publicIps:
                    description: The nodes' public addresses. Those that are elastic IPs outlive the cluster.
                    items:
                      type: string
                    type: array
                  resourceSpec:
                    description: The number and size of the nodes of each role.
                    items:
                      properties:
                        commonCount:
                          description: How many common nodes, which run ZooKeeper and the HDFS journal.
                          type: number
                        commonResourceSpec:
                          description: The size of a common node.
                          items:
                            properties:
                              cpu:
                                description: How many vCPUs.
                                type: number
                              diskSize:
                                description: The first data disk's size in GB.
                                type: number
                              diskType:
                                description: The first data disk's type, such as CLOUD_SSD or CLOUD_PREMIUM.
                                type: string
                              memSize:
                                description: Memory in MiB.
                                type: number
                              multiDisks:
                                description: Further data disks.
                                items:
                                  properties:
                                    count:
                                      description: How many disks of this type and size.
                                      type: number
                                    diskType:
                                      description: Their type, such as CLOUD_SSD.
                                      type: string
                                    volume:
                                      description: The size of each in GB.
                                      type: number
                                  type: object
                                type: array
                              rootSize:
                                description: The system disk's size in GB.
                                type: number
                              spec:
                                description: The instance family, such as CVM.S5.
                                type: string
                              storageType:
                                description: "The system disk's type by number: 4 CLOUD_SSD, 5 CLOUD_PREMIUM, 6 CLOUD_HSSD, and so on."
                                type: number
                            type: object
                          type: array
                        coreCount:
                          description: How many core nodes, which hold HDFS data and run tasks.
                          type: number
                        coreResourceSpec:
                          description: The size of a core node.
                          items:
                            properties:
                              cpu:
                                description: How many vCPUs.
                                type: number
                              diskSize:
                                description: The first data disk's size in GB.
                                type: number
                              diskType:
                                description: The first data disk's type, such as CLOUD_SSD or CLOUD_PREMIUM.
                                type: string
                              memSize:
                                description: Memory in MiB.
                                type: number
                              multiDisks:
                                description: Further data disks.
                                items:
                                  properties:
                                    count:
                                      description: How many disks of this type and size.
                                      type: number
                                    diskType:
                                      description: Their type, such as CLOUD_SSD.
                                      type: string
                                    volume:
                                      description: The size of each in GB.
                                      type: number
                                  type: object
                                type: array
                              rootSize:
                                description: The system disk's size in GB.
                                type: number
                              spec:
                                description: The instance family, such as CVM.S5.
                                type: string
                              storageType:
                                description: "The system disk's type by number: 4 CLOUD_SSD, 5 CLOUD_PREMIUM, 6 CLOUD_HSSD, and so on."
                                type: number
                            type: object
                          type: array
                        masterCount:
                          description: How many master nodes.
                          type: number
                        masterResourceSpec:
                          description: The size of a master node.
                          items:
                            properties:
                              cpu:
                                description: How many vCPUs.
                                type: number
                              diskSize:
                                description: The first data disk's size in GB.
                                type: number
                              diskType:
                                description: The first data disk's type, such as CLOUD_SSD or CLOUD_PREMIUM.
                                type: string
                              memSize:
                                description: Memory in MiB.
                                type: number
                              multiDisks:
                                description: Further data disks.
                                items:
                                  properties:
                                    count:
                                      description: How many disks of this type and size.
                                      type: number
                                    diskType:
                                      description: Their type, such as CLOUD_SSD.
                                      type: string
                                    volume:
                                      description: The size of each in GB.
                                      type: number
                                  type: object
                                type: array
                              rootSize:
                                description: The system disk's size in GB.
                                type: number
                              spec:
                                description: The instance family, such as CVM.S5.
                                type: string
                              storageType:
                                description: "The system disk's type by number: 4 CLOUD_SSD, 5 CLOUD_PREMIUM, 6 CLOUD_HSSD, and so on."
                                type: number
                            type: object
                          type: array
                        taskCount:
                          description: >-
                            How many task nodes, which hold no data. Nodes of the cloud's own autoscaler
                            are not counted.
                          type: number
                        taskResourceSpec:
                          description: The size of a task node.
                          items:
                            properties:
                              cpu:
                                description: How many vCPUs.
                                type: number
                              diskSize:
                                description: The first data disk's size in GB.
                                type: number
                              diskType:
                                description: The first data disk's type, such as CLOUD_SSD or CLOUD_PREMIUM.
                                type: string
                              memSize:
                                description: Memory in MiB.
                                type: number
                              multiDisks:
                                description: Further data disks.
                                items:
                                  properties:
                                    count:
                                      description: How many disks of this type and size.
                                      type: number
                                    diskType:
                                      description: Their type, such as CLOUD_SSD.
                                      type: string
                                    volume:
                                      description: The size of each in GB.
                                      type: number
                                  type: object
                                type: array
                              rootSize:
                                description: The system disk's size in GB.
                                type: number
                              spec:
                                description: The instance family, such as CVM.S5.
                                type: string
                              storageType:
                                description: "The system disk's type by number: 4 CLOUD_SSD, 5 CLOUD_PREMIUM, 6 CLOUD_HSSD, and so on."
                                type: number
                            type: object
                          type: array
                      type: object
                    type: array
                  sceneName:
                    description: >-
                      The use that the cluster is set up for, such as Hadoop-Hbase; Hadoop-Default if
                      unset.
                    type: string
                  sgId:
                    description: The nodes' security group. If unset the cloud makes one, with SSH open.
                    type: string
                  softwares:
                    description: "The components to install, each as name-version, such as hdfs-3.2.2. Each release requires some: most need hdfs, yarn, zookeeper, openldap and knox."
                    items:
                      type: string
                    type: array
                    x-kubernetes-list-type: set
                  state:
                    description: What the cluster is doing, in words.
                    type: string
                  status:
                    description: The cloud's number for that state.
                    type: number
                  supportHa:
                    description: 1 runs the master services twice for high availability, and 0 once.
                    type: number
                  tags:
                    additionalProperties:
                      type: string
                    description: The cluster's tags. Tags that others have put on it are left alone.
                    type: object
                  terminateNodeInfo:
                    description: The nodes that Rivet may remove when a count is lowered. It removes no others.
                    items:
                      properties:
                        cvmInstanceIds:
                          description: The nodes' CVM ids, such as ins-1a2b3c4d. Ids that are already gone are skipped.
                          items:
                            type: string
                          type: array
                        nodeFlag:
                          description: The role that these nodes have. A node of another role is not removed.
                          type: string
                      type: object
                    type: array
                  timeSpan:
                    description: "How long nodes are bought for: months if prepaid, where it is required, and 3600 if hourly."
                    type: number
                  timeUnit:
                    description: "The unit of timeSpan: m if prepaid, s if hourly. Unset follows payMode."
                    type: string
                  vpcSettings:
                    additionalProperties:
                      type: string
                    description: The cluster's network, with the keys vpc_id and subnet_id.
                    type: object
                type: object
              conditions:
                description: >-
                  Ready follows the cloud's state, Synced says whether the last pass worked, and
                  UpToDate names the fields that differ from the cloud.
                items:
                  properties:
                    lastTransitionTime:
                      description: When the status, reason or message last changed.
                      format: date-time
                      type: string
                    message:
                      description: The details, for a person.
                      type: string
                    observedGeneration:
                      description: The generation of the spec that this condition describes.
                      format: int64
                      type: integer
                    reason:
                      description: The cause in one word, for a program.
                      type: string
                    status:
                      description: True, False or Unknown.
                      type: string
                    type:
                      description: Which aspect of the resource this is about.
                      type: string
                  required:
                  - lastTransitionTime
                  - reason
                  - status
                  - type
                  type: object
                type: array
                x-kubernetes-list-map-keys:
                - type
                x-kubernetes-list-type: map
              lastHandledReconcileAt:
                description: >-
                  The last value of the crossplane.io/reconcile-requested-at annotation that was
                  acted on.
                type: string
              observedGeneration:
                description: The generation of the spec that this status describes.
                format: int64
                type: integer
              reached:
                description: "Where users name the objects: a digest of the one that this resource's credentials last reached, and of its location. Other tenants give way only to a resource that has reached the object."
                type: string
              record:
                description: >-
                  A copy of the annotation rivet.crossplane.io/record, from which Rivet restores
                  it after a replace.
                type: string
            type: object
        required:
        - spec
        type: object
    served: true
    storage: true
    subresources:
      status: {}
