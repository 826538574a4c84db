---
# Written by `cargo xtask generate`.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: oceanawslaunchspecs.oceanawslaunchspec.spot.m.upbound.io
spec:
  group: oceanawslaunchspec.spot.m.upbound.io
  names:
    categories:
    - crossplane
    - managed
    - spot
    kind: OceanAwsLaunchSpec
    listKind: OceanAwsLaunchSpecList
    plural: oceanawslaunchspecs
    singular: oceanawslaunchspec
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
    - jsonPath: .status.atProvider.oceanId
      name: OCEAN
      priority: 0
      type: string
    - jsonPath: .status.atProvider.roll.status
      name: ROLL
      priority: 0
      type: string
    - jsonPath: .status.atProvider.resourceLimits[0].minInstanceCount
      name: MIN
      priority: 1
      type: integer
    - jsonPath: .status.atProvider.resourceLimits[0].maxInstanceCount
      name: MAX
      priority: 1
      type: integer
    - jsonPath: .metadata.creationTimestamp
      name: AGE
      priority: 0
      type: date
    name: v1alpha1
    schema:
      openAPIV3Schema:
        description: >-
          A virtual node group of a Spot Ocean cluster on AWS. Whatever it leaves unset
          is inherited from the cluster.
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
                  associatePublicIpAddress:
                    description: >-
                      Whether nodes get a public IP address. Unset follows the cluster, so it differs
                      from false.
                    type: boolean
                  autoscaleDown:
                    description: How fast the autoscaler may remove nodes.
                    items:
                      properties:
                        isAggressiveScaleDownEnabled:
                          description: Removes idle nodes without the usual wait.
                          type: boolean
                        maxScaleDownPercentage:
                          description: >-
                            The share of nodes, in percent, that may be removed at once. The cluster must
                            leave it unset.
                          type: number
                      type: object
                    type: array
                    x-kubernetes-validations:
                    - message: spec.forProvider.autoscaleDown[0].maxScaleDownPercentage must be from 0.1 to 100
                      optionalOldSelf: true
                      rule: >-
                        (size(self) == 0 || (!has(self[0].maxScaleDownPercentage) ||
                        (self[0].maxScaleDownPercentage == -1.0 || self[0].maxScaleDownPercentage >= 0.1 &&
                        self[0].maxScaleDownPercentage <= 100.0))) || (oldSelf.hasValue() && !((size(oldSelf.value()) ==
                        0 || (!has(oldSelf.value()[0].maxScaleDownPercentage) ||
                        (oldSelf.value()[0].maxScaleDownPercentage == -1.0 || oldSelf.value()[0].maxScaleDownPercentage >= 0.1
                        && oldSelf.value()[0].maxScaleDownPercentage <= 100.0)))))
                    - message: spec.forProvider.autoscaleDown takes one item; merge the items into one
                      optionalOldSelf: true
                      rule: size(self) <= 1 || (oldSelf.hasValue() && !(size(oldSelf.value()) <= 1))
                  autoscaleHeadrooms:
                    description: Spare capacity to keep ready, in units of a fixed size.
                    items:
                      properties:
                        cpuPerUnit:
                          description: Millicores in one unit.
                          type: number
                        gpuPerUnit:
                          description: GPUs in one unit.
                          type: number
                        memoryPerUnit:
                          description: MiB of memory in one unit.
                          type: number
                        numOfUnits:
                          description: How many units to keep free.
                          type: number
                      type: object
                    maxItems: 256
                    type: array
                  autoscaleHeadroomsAutomatic:
                    description: Spare capacity to keep ready, as a share of what is running.
                    items:
                      properties:
                        autoHeadroomPercentage:
                          description: >-
                            Spare capacity in percent of the running workload. The cluster must have
                            isAutoConfig on.
                          type: number
                      type: object
                    type: array
                    x-kubernetes-validations:
                    - message: >-
                        spec.forProvider.autoscaleHeadroomsAutomatic[0].autoHeadroomPercentage must be
                        from 0 to 200
                      optionalOldSelf: true
                      rule: >-
                        (size(self) == 0 || (!has(self[0].autoHeadroomPercentage) ||
                        (self[0].autoHeadroomPercentage == -1.0 || self[0].autoHeadroomPercentage >= 0.0 &&
                        self[0].autoHeadroomPercentage <= 200.0))) || (oldSelf.hasValue() && !((size(oldSelf.value()) ==
                        0 || (!has(oldSelf.value()[0].autoHeadroomPercentage) ||
                        (oldSelf.value()[0].autoHeadroomPercentage == -1.0 || oldSelf.value()[0].autoHeadroomPercentage >= 0.0
                        && oldSelf.value()[0].autoHeadroomPercentage <= 200.0)))))
                    - message: >-
                        spec.forProvider.autoscaleHeadroomsAutomatic takes one item; merge the items
                        into one
                      optionalOldSelf: true
                      rule: size(self) <= 1 || (oldSelf.hasValue() && !(size(oldSelf.value()) <= 1))
                  blockDeviceMappings:
                    description: The volumes that each node starts with.
                    items:
                      properties:
                        deviceName:
                          description: Where the volume attaches, such as /dev/xvda.
                          type: string
                        ebs:
                          description: The EBS volume to attach.
                          items:
                            properties:
                              deleteOnTermination:
                                description: >-
                                  Whether the volume is deleted with its node. Unset leaves the choice to AWS and
                                  the AMI.
                                type: boolean
                              dynamicIops:
                                description: Scales the volume's IOPS with the size of the node.
                                items:
                                  properties:
                                    baseSize:
                                      description: IOPS that every node gets.
                                      type: number
                                    resource:
                                      description: What the IOPS grow with.
                                      type: string
                                    sizePerResourceUnit:
                                      description: IOPS added for each unit of that resource.
                                      type: number
                                  type: object
                                type: array
                              dynamicVolumeSize:
                                description: Scales the volume's size with the size of the node.
                                items:
                                  properties:
                                    baseSize:
                                      description: GiB that every node gets.
                                      type: number
                                    resource:
                                      description: What the size grows with.
                                      type: string
                                    sizePerResourceUnit:
                                      description: GiB added for each unit of that resource.
                                      type: number
                                  type: object
                                type: array
                              encrypted:
                                description: Whether the volume is encrypted.
                                type: boolean
                              iops:
                                description: Provisioned input and output operations a second.
                                type: number
                              kmsKeyId:
                                description: The KMS key that encrypts the volume.
                                type: string
                              snapshotId:
                                description: The snapshot that the volume starts from.
                                type: string
                              throughput:
                                description: Provisioned throughput in MiB a second, for gp3 volumes.
                                type: number
                              volumeSize:
                                description: The volume's size in GiB.
                                type: number
                              volumeType:
                                description: The EBS volume type.
                                type: string
                            type: object
                          type: array
                        noDevice:
                          description: Set to "" on a device without ebs to leave out a volume that the AMI brings.
                          type: string
                        virtualName:
                          description: The instance-store disk to attach, such as ephemeral0.
                          type: string
                      type: object
                    maxItems: 256
                    type: array
                    x-kubernetes-validations:
                    - message: "spec.forProvider.blockDeviceMappings[].ebs[0]: throughput needs volumeType gp3"
                      optionalOldSelf: true
                      rule: >-
                        self.all(x0, (!has(x0.ebs) || (size(x0.ebs) == 0 || (!has(x0.ebs[0].throughput)
                        || x0.ebs[0].throughput == 0.0 || has(x0.ebs[0].volumeType) &&
                        x0.ebs[0].volumeType == 'gp3')))) || (oldSelf.hasValue() && self == oldSelf.value())
                    - message: "spec.forProvider.blockDeviceMappings[].ebs[0]: dynamicVolumeSize needs a volumeType"
                      optionalOldSelf: true
                      rule: >-
                        self.all(x0, (!has(x0.ebs) || (size(x0.ebs) == 0 ||
                        (!has(x0.ebs[0].dynamicVolumeSize) || size(x0.ebs[0].dynamicVolumeSize) == 0 ||
                        !has(x0.ebs[0].dynamicVolumeSize[0].baseSize) || has(x0.ebs[0].volumeType) && x0.ebs[0].volumeType != ''))))
                        || (oldSelf.hasValue() && self == oldSelf.value())
                    - message: "spec.forProvider.blockDeviceMappings[].ebs[0]: dynamicIops needs a volumeType"
                      optionalOldSelf: true
                      rule: >-
                        self.all(x0, (!has(x0.ebs) || (size(x0.ebs) == 0 ||
                        (!has(x0.ebs[0].dynamicIops) || size(x0.ebs[0].dynamicIops) == 0 || !has(x0.ebs[0].dynamicIops[0].baseSize)
                        || has(x0.ebs[0].volumeType) && x0.ebs[0].volumeType != '')))) ||
                        (oldSelf.hasValue() && self == oldSelf.value())
                    - message: "spec.forProvider.blockDeviceMappings[].ebs[0]: dynamicIops and iops exclude each other; remove one"
                      optionalOldSelf: true
                      rule: >-
                        self.all(x0, (!has(x0.ebs) || (size(x0.ebs) == 0 ||
                        !((has(x0.ebs[0].dynamicIops) && size(x0.ebs[0].dynamicIops) > 0 &&
                        ((has(x0.ebs[0].dynamicIops[0].baseSize)) || (has(x0.ebs[0].dynamicIops[0].resource) &&
                        size(x0.ebs[0].dynamicIops[0].resource) > 0) || (has(x0.ebs[0].dynamicIops[0].sizePerResourceUnit)))) &&
                        (has(x0.ebs[0].iops) && x0.ebs[0].iops != 0.0))))) || (oldSelf.hasValue() && self ==
                        oldSelf.value())
                    - message: "spec.forProvider.blockDeviceMappings[].ebs[0]: dynamicVolumeSize and volumeSize exclude each other; remove one"
                      optionalOldSelf: true
                      rule: >-
                        self.all(x0, (!has(x0.ebs) || (size(x0.ebs) == 0 ||
                        !((has(x0.ebs[0].dynamicVolumeSize) && size(x0.ebs[0].dynamicVolumeSize) > 0 &&
                        ((has(x0.ebs[0].dynamicVolumeSize[0].baseSize)) || (has(x0.ebs[0].dynamicVolumeSize[0].resource) &&
                        size(x0.ebs[0].dynamicVolumeSize[0].resource) > 0) ||
                        (has(x0.ebs[0].dynamicVolumeSize[0].sizePerResourceUnit)))) && (has(x0.ebs[0].volumeSize) && x0.ebs[0].volumeSize !=
                        0.0))))) || (oldSelf.hasValue() && self == oldSelf.value())
                    - message: >-
                        spec.forProvider.blockDeviceMappings[].ebs[0].dynamicIops[0].resource must be
                        one of CPU, memory
                      optionalOldSelf: true
                      rule: >-
                        self.all(x0, (!has(x0.ebs) || (size(x0.ebs) == 0 ||
                        (!has(x0.ebs[0].dynamicIops) || (size(x0.ebs[0].dynamicIops) == 0 ||
                        (!has(x0.ebs[0].dynamicIops[0].resource) || (x0.ebs[0].dynamicIops[0].resource == '' ||
                        x0.ebs[0].dynamicIops[0].resource in ['CPU', 'memory']))))))) || (oldSelf.hasValue() && self == oldSelf.value())
                    - message: >-
                        spec.forProvider.blockDeviceMappings[].ebs[0].dynamicVolumeSize[0].resource
                        must be one of CPU
                      optionalOldSelf: true
                      rule: >-
                        self.all(x0, (!has(x0.ebs) || (size(x0.ebs) == 0 ||
                        (!has(x0.ebs[0].dynamicVolumeSize) || (size(x0.ebs[0].dynamicVolumeSize) == 0 ||
                        (!has(x0.ebs[0].dynamicVolumeSize[0].resource) || (x0.ebs[0].dynamicVolumeSize[0].resource == '' ||
                        x0.ebs[0].dynamicVolumeSize[0].resource in ['CPU']))))))) || (oldSelf.hasValue() && self
                        == oldSelf.value())
                    - message: spec.forProvider.blockDeviceMappings[].ebs[0].iops must be at least 0
                      optionalOldSelf: true
                      rule: >-
                        self.all(x0, (!has(x0.ebs) || (size(x0.ebs) == 0 || (!has(x0.ebs[0].iops) ||
                        (x0.ebs[0].iops == 0.0 || x0.ebs[0].iops >= 0.0))))) || (oldSelf.hasValue() && self
                        == oldSelf.value())
                    - message: >-
                        spec.forProvider.blockDeviceMappings[].ebs[0].throughput must be from 125 to
                        1000
                      optionalOldSelf: true
                      rule: >-
                        self.all(x0, (!has(x0.ebs) || (size(x0.ebs) == 0 || (!has(x0.ebs[0].throughput)
                        || (x0.ebs[0].throughput == 0.0 || x0.ebs[0].throughput >= 125.0 &&
                        x0.ebs[0].throughput <= 1000.0))))) || (oldSelf.hasValue() && self == oldSelf.value())
                    - message: >-
                        spec.forProvider.blockDeviceMappings[].ebs[0].volumeType must be one of
                        standard, io1, io2, gp2, gp3, st1, sc1
                      optionalOldSelf: true
                      rule: >-
                        self.all(x0, (!has(x0.ebs) || (size(x0.ebs) == 0 || (!has(x0.ebs[0].volumeType)
                        || (x0.ebs[0].volumeType == '' || x0.ebs[0].volumeType in ['standard', 'io1',
                        'io2', 'gp2', 'gp3', 'st1', 'sc1']))))) || (oldSelf.hasValue() && self ==
                        oldSelf.value())
                    - message: >-
                        spec.forProvider.blockDeviceMappings[].ebs takes one item; merge the items into
                        one
                      optionalOldSelf: true
                      rule: >-
                        self.all(x0, (!has(x0.ebs) || size(x0.ebs) <= 1)) || (oldSelf.hasValue() &&
                        self == oldSelf.value())
                    - message: >-
                        spec.forProvider.blockDeviceMappings[].ebs[0].dynamicIops takes one item; merge
                        the items into one
                      optionalOldSelf: true
                      rule: >-
                        self.all(x0, (!has(x0.ebs) || (size(x0.ebs) == 0 ||
                        (!has(x0.ebs[0].dynamicIops) || size(x0.ebs[0].dynamicIops) <= 1)))) || (oldSelf.hasValue() && self ==
                        oldSelf.value())
                    - message: >-
                        spec.forProvider.blockDeviceMappings[].ebs[0].dynamicVolumeSize takes one item;
                        merge the items into one
                      optionalOldSelf: true
                      rule: >-
                        self.all(x0, (!has(x0.ebs) || (size(x0.ebs) == 0 ||
                        (!has(x0.ebs[0].dynamicVolumeSize) || size(x0.ebs[0].dynamicVolumeSize) <= 1)))) || (oldSelf.hasValue() &&
                        self == oldSelf.value())
                  createOptions:
                    description: What to do when the group is created.
                    items:
                      properties:
                        initialNodes:
                          description: How many nodes to start at once, without waiting for pods that need them.
                          type: number
                      type: object
                    type: array
                    x-kubernetes-validations:
                    - message: spec.forProvider.createOptions takes one item; merge the items into one
                      optionalOldSelf: true
                      rule: size(self) <= 1 || (oldSelf.hasValue() && !(size(oldSelf.value()) <= 1))
                  deleteOptions:
                    description: What to do when the group is deleted.
                    items:
                      properties:
                        deleteNodes:
                          description: >-
                            Also drains and removes the group's nodes. Otherwise they keep running, in no
                            group.
                          type: boolean
                        forceDelete:
                          description: Allows deleting the last group of a cluster that serves only as a template.
                          type: boolean
                      type: object
                    type: array
                    x-kubernetes-validations:
                    - message: spec.forProvider.deleteOptions takes one item; merge the items into one
                      optionalOldSelf: true
                      rule: size(self) <= 1 || (oldSelf.hasValue() && !(size(oldSelf.value()) <= 1))
                  elasticIpPool:
                    description: Gives nodes addresses from your Elastic IPs.
                    items:
                      properties:
                        tagSelector:
                          description: Picks the Elastic IPs by one of their tags.
                          items:
                            properties:
                              tagKey:
                                description: The tag that an address must have.
                                type: string
                              tagValue:
                                description: The value that the tag must have; any value if unset.
                                type: string
                            type: object
                          type: array
                      type: object
                    type: array
                    x-kubernetes-validations:
                    - message: spec.forProvider.elasticIpPool takes one item; merge the items into one
                      optionalOldSelf: true
                      rule: size(self) <= 1 || (oldSelf.hasValue() && !(size(oldSelf.value()) <= 1))
                    - message: >-
                        spec.forProvider.elasticIpPool[0].tagSelector takes one item; merge the items
                        into one
                      optionalOldSelf: true
                      rule: >-
                        (size(self) == 0 || (!has(self[0].tagSelector) || size(self[0].tagSelector) <=
                        1)) || (oldSelf.hasValue() && !((size(oldSelf.value()) == 0 ||
                        (!has(oldSelf.value()[0].tagSelector) || size(oldSelf.value()[0].tagSelector) <= 1))))
                  ephemeralStorage:
                    description: >-
                      Tells Ocean which volume holds pods' ephemeral storage, when the root volume
                      does not.
                    items:
                      properties:
                        ephemeralStorageDeviceName:
                          description: The device, as blockDeviceMappings or the AMI names it.
                          type: string
                      type: object
                    type: array
                    x-kubernetes-validations:
                    - message: spec.forProvider.ephemeralStorage takes one item; merge the items into one
                      optionalOldSelf: true
                      rule: size(self) <= 1 || (oldSelf.hasValue() && !(size(oldSelf.value()) <= 1))
                  gpu:
                    description: How pods share a GPU.
                    items:
                      properties:
                        sharing:
                          description: The way of sharing. Spot takes one.
                          items:
                            properties:
                              config:
                                description: Settings for this way of sharing.
                                items:
                                  properties:
                                    replicas:
                                      description: How many pods may use one GPU.
                                      type: number
                                  type: object
                                type: array
                              gpuSharingType:
                                description: How the GPU is divided.
                                type: string
                            type: object
                          maxItems: 256
                          type: array
                      type: object
                    type: array
                    x-kubernetes-validations:
                    - message: "spec.forProvider.gpu[0]: sharing takes one item"
                      optionalOldSelf: true
                      rule: >-
                        (size(self) == 0 || (!has(self[0].sharing) || size(self[0].sharing) <= 1)) ||
                        (oldSelf.hasValue() && !((size(oldSelf.value()) == 0 ||
                        (!has(oldSelf.value()[0].sharing) || size(oldSelf.value()[0].sharing) <= 1))))
                    - message: spec.forProvider.gpu[0].sharing[].config[0].replicas must be at least 1
                      optionalOldSelf: true
                      rule: >-
                        (size(self) == 0 || (!has(self[0].sharing) || self[0].sharing.all(x0,
                        (!has(x0.config) || (size(x0.config) == 0 || (!has(x0.config[0].replicas) ||
                        (x0.config[0].replicas >= 1.0))))))) || (oldSelf.hasValue() && self == oldSelf.value())
                    - message: spec.forProvider.gpu[0].sharing[].gpuSharingType must be one of timeSlicing
                      optionalOldSelf: true
                      rule: >-
                        (size(self) == 0 || (!has(self[0].sharing) || self[0].sharing.all(x0,
                        (!has(x0.gpuSharingType) || (x0.gpuSharingType == '' || x0.gpuSharingType in
                        ['timeSlicing']))))) || (oldSelf.hasValue() && self == oldSelf.value())
                    - message: spec.forProvider.gpu takes one item; merge the items into one
                      optionalOldSelf: true
                      rule: size(self) <= 1 || (oldSelf.hasValue() && !(size(oldSelf.value()) <= 1))
                    - message: >-
                        spec.forProvider.gpu[0].sharing[].config takes one item; merge the items into
                        one
                      optionalOldSelf: true
                      rule: >-
                        (size(self) == 0 || (!has(self[0].sharing) || self[0].sharing.all(x0,
                        (!has(x0.config) || size(x0.config) <= 1)))) || (oldSelf.hasValue() && self ==
                        oldSelf.value())
                  iamInstanceProfile:
                    description: The nodes' IAM instance profile, by ARN or by name.
                    type: string
                  imageId:
                    description: The AMI that nodes boot from.
                    type: string
                  imageSelectorTerms:
                    description: >-
                      Chooses the newest AMI of each architecture among those that match any term,
                      and keeps to it until the terms are edited or takeNewerImages is set. Needs the
                      ProviderConfig's aws block.
                    items:
                      properties:
                        name:
                          description: The AMI's name, in which * stands for any text and ? for one character.
                          type: string
                        owner:
                          description: >-
                            An AWS account id, self, amazon or aws-marketplace. Anyone can publish an AMI
                            under any name.
                          type: string
                      required:
                      - name
                      - owner
                      type: object
                    maxItems: 256
                    type: array
                    x-kubernetes-validations:
                    - message: "spec.forProvider.imageSelectorTerms[]: a term needs a name and an owner"
                      optionalOldSelf: true
                      rule: >-
                        self.all(x0, (has(x0.name) && size(x0.name) > 0 && has(x0.owner) &&
                        size(x0.owner) > 0)) || (oldSelf.hasValue() && self == oldSelf.value())
                  images:
                    description: The AMIs that nodes boot from, one for each processor architecture.
                    items:
                      properties:
                        imageId:
                          description: The AMI's id.
                          type: string
                      type: object
                    maxItems: 256
                    type: array
                  instanceMetadataOptions:
                    description: How the EC2 instance metadata service answers on the nodes.
                    items:
                      properties:
                        httpPutResponseHopLimit:
                          description: >-
                            How many network hops a metadata token may travel. Pods need 2 to reach the
                            service.
                          type: number
                        httpTokens:
                          description: Whether callers need a session token; required allows only IMDSv2.
                          type: string
                      type: object
                    type: array
                    x-kubernetes-validations:
                    - message: >-
                        spec.forProvider.instanceMetadataOptions[0].httpPutResponseHopLimit must be
                        from 1 to 64
                      optionalOldSelf: true
                      rule: >-
                        (size(self) == 0 || (!has(self[0].httpPutResponseHopLimit) ||
                        (self[0].httpPutResponseHopLimit == 0.0 || self[0].httpPutResponseHopLimit == 1357997531.0 ||
                        self[0].httpPutResponseHopLimit >= 1.0 && self[0].httpPutResponseHopLimit <= 64.0)))
                        || (oldSelf.hasValue() && !((size(oldSelf.value()) == 0 ||
                        (!has(oldSelf.value()[0].httpPutResponseHopLimit) || (oldSelf.value()[0].httpPutResponseHopLimit == 0.0
                        || oldSelf.value()[0].httpPutResponseHopLimit == 1357997531.0 ||
                        oldSelf.value()[0].httpPutResponseHopLimit >= 1.0 && oldSelf.value()[0].httpPutResponseHopLimit
                        <= 64.0)))))
                    - message: >-
                        spec.forProvider.instanceMetadataOptions[0].httpTokens must be one of optional,
                        required
                      optionalOldSelf: true
                      rule: >-
                        (size(self) == 0 || (!has(self[0].httpTokens) || (self[0].httpTokens == '' ||
                        self[0].httpTokens in ['optional', 'required']))) || (oldSelf.hasValue() &&
                        !((size(oldSelf.value()) == 0 || (!has(oldSelf.value()[0].httpTokens) ||
                        (oldSelf.value()[0].httpTokens == '' || oldSelf.value()[0].httpTokens in ['optional',
                        'required'])))))
                    - message: >-
                        spec.forProvider.instanceMetadataOptions takes one item; merge the items into
                        one
                      optionalOldSelf: true
                      rule: size(self) <= 1 || (oldSelf.hasValue() && !(size(oldSelf.value()) <= 1))
                  instanceStorePolicy:
                    description: How the nodes' local instance-store disks are used.
                    items:
                      properties:
                        instanceStorePolicyType:
                          description: RAID0 joins the local disks into one volume for ephemeral storage.
                          type: string
                      type: object
                    type: array
                    x-kubernetes-validations:
                    - message: >-
                        spec.forProvider.instanceStorePolicy[0].instanceStorePolicyType must be one of
                        RAID0
                      optionalOldSelf: true
                      rule: >-
                        (size(self) == 0 || (!has(self[0].instanceStorePolicyType) ||
                        (self[0].instanceStorePolicyType == '' || self[0].instanceStorePolicyType in ['RAID0']))) ||
                        (oldSelf.hasValue() && !((size(oldSelf.value()) == 0 ||
                        (!has(oldSelf.value()[0].instanceStorePolicyType) || (oldSelf.value()[0].instanceStorePolicyType == '' ||
                        oldSelf.value()[0].instanceStorePolicyType in ['RAID0'])))))
                    - message: spec.forProvider.instanceStorePolicy takes one item; merge the items into one
                      optionalOldSelf: true
                      rule: size(self) <= 1 || (oldSelf.hasValue() && !(size(oldSelf.value()) <= 1))
                  instanceTypes:
                    description: The EC2 instance types that Ocean may choose from.
                    items:
                      type: string
                    type: array
                  instanceTypesFilters:
                    description: Lets Ocean choose from every instance type that passes all of these filters.
                    items:
                      properties:
                        categories:
                          description: The purposes that a type may be built for.
                          items:
                            type: string
                          maxItems: 256
                          nullable: true
                          type: array
                          x-kubernetes-list-type: set
                        diskTypes:
                          description: The kinds of disk that a type may have.
                          items:
                            type: string
                          maxItems: 256
                          nullable: true
                          type: array
                          x-kubernetes-list-type: set
                        encryptionInTransitSupported:
                          description: Whether a type must, or must not, encrypt traffic between instances.
                          type: boolean
                        excludeFamilies:
                          description: Families to leave out, such as t2. An asterisk matches any characters.
                          items:
                            type: string
                          nullable: true
                          type: array
                          x-kubernetes-list-type: set
                        excludeGenerations:
                          description: Generations to leave out, such as "4".
                          items:
                            type: string
                          nullable: true
                          type: array
                          x-kubernetes-list-type: set
                        excludeMetal:
                          description: Leaves out bare-metal types.
                          type: boolean
                        hypervisor:
                          description: The hypervisors that a type may run on.
                          items:
                            type: string
                          maxItems: 256
                          nullable: true
                          type: array
                          x-kubernetes-list-type: set
                        includeFamilies:
                          description: >-
                            The only families to choose from, such as m6i. An asterisk matches any
                            characters.
                          items:
                            type: string
                          nullable: true
                          type: array
                          x-kubernetes-list-type: set
                        includeGenerations:
                          description: The only generations to choose from, such as "7".
                          items:
                            type: string
                          nullable: true
                          type: array
                          x-kubernetes-list-type: set
                        isEnaSupported:
                          description: "\"true\" or \"false\": whether a type must, or must not, have an Elastic Network Adapter. Other text means unset."
                          type: string
                        maxGpu:
                          description: The most GPUs.
                          type: number
                        maxInstancePrice:
                          description: The highest on-demand price, in dollars an hour.
                          type: number
                        maxMemoryGib:
                          description: The most memory, in GiB.
                          type: number
                        maxNetworkPerformance:
                          description: The most network bandwidth, in gigabits a second.
                          type: number
                        maxVcpu:
                          description: The most vCPUs.
                          type: number
                        minEnis:
                          description: The fewest network interfaces.
                          type: number
                        minGpu:
                          description: The fewest GPUs.
                          type: number
                        minInstancePrice:
                          description: The lowest on-demand price, in dollars an hour.
                          type: number
                        minMemoryGib:
                          description: The least memory, in GiB.
                          type: number
                        minNetworkPerformance:
                          description: The least network bandwidth, in gigabits a second.
                          type: number
                        minVcpu:
                          description: The fewest vCPUs.
                          type: number
                        rootDeviceTypes:
                          description: Where a type may keep its root device.
                          items:
                            type: string
                          maxItems: 256
                          nullable: true
                          type: array
                          x-kubernetes-list-type: set
                        virtualizationTypes:
                          description: The kinds of virtualisation that a type may use.
                          items:
                            type: string
                          maxItems: 256
                          nullable: true
                          type: array
                          x-kubernetes-list-type: set
                      type: object
                    type: array
                    x-kubernetes-validations:
                    - message: >-
                        spec.forProvider.instanceTypesFilters[0].categories must be one of
                        Accelerated_computing, Compute_optimized, General_purpose, Memory_optimized, Storage_optimized
                      optionalOldSelf: true
                      rule: >-
                        (size(self) == 0 || (!has(self[0].categories) || self[0].categories.all(x0, (x0
                        == '' || x0 in ['Accelerated_computing', 'Compute_optimized', 'General_purpose',
                        'Memory_optimized', 'Storage_optimized'])))) || (oldSelf.hasValue() && self ==
                        oldSelf.value())
                    - message: >-
                        spec.forProvider.instanceTypesFilters[0].diskTypes must be one of NVMe, EBS,
                        SSD, HDD
                      optionalOldSelf: true
                      rule: >-
                        (size(self) == 0 || (!has(self[0].diskTypes) || self[0].diskTypes.all(x0, (x0
                        == '' || x0 in ['NVMe', 'EBS', 'SSD', 'HDD'])))) || (oldSelf.hasValue() && self ==
                        oldSelf.value())
                    - message: spec.forProvider.instanceTypesFilters[0].hypervisor must be one of nitro, xen
                      optionalOldSelf: true
                      rule: >-
                        (size(self) == 0 || (!has(self[0].hypervisor) || self[0].hypervisor.all(x0, (x0
                        == '' || x0 in ['nitro', 'xen'])))) || (oldSelf.hasValue() && self ==
                        oldSelf.value())
                    - message: spec.forProvider.instanceTypesFilters[0].maxGpu must be at least 1
                      optionalOldSelf: true
                      rule: >-
                        (size(self) == 0 || (!has(self[0].maxGpu) || (self[0].maxGpu == -1.0 ||
                        self[0].maxGpu >= 1.0))) || (oldSelf.hasValue() && !((size(oldSelf.value()) == 0 ||
                        (!has(oldSelf.value()[0].maxGpu) || (oldSelf.value()[0].maxGpu == -1.0 ||
                        oldSelf.value()[0].maxGpu >= 1.0)))))
                    - message: "spec.forProvider.instanceTypesFilters[0].maxInstancePrice: give a price above 0"
                      optionalOldSelf: true
                      rule: >-
                        (size(self) == 0 || (!has(self[0].maxInstancePrice) ||
                        (self[0].maxInstancePrice > 0.0 || self[0].maxInstancePrice == -1.0))) || (oldSelf.hasValue() &&
                        !((size(oldSelf.value()) == 0 || (!has(oldSelf.value()[0].maxInstancePrice) ||
                        (oldSelf.value()[0].maxInstancePrice > 0.0 || oldSelf.value()[0].maxInstancePrice ==
                        -1.0)))))
                    - message: spec.forProvider.instanceTypesFilters[0].maxMemoryGib must be at least 0
                      optionalOldSelf: true
                      rule: >-
                        (size(self) == 0 || (!has(self[0].maxMemoryGib) || (self[0].maxMemoryGib ==
                        -1.0 || self[0].maxMemoryGib >= 0.0))) || (oldSelf.hasValue() &&
                        !((size(oldSelf.value()) == 0 || (!has(oldSelf.value()[0].maxMemoryGib) ||
                        (oldSelf.value()[0].maxMemoryGib == -1.0 || oldSelf.value()[0].maxMemoryGib >= 0.0)))))
                    - message: >-
                        spec.forProvider.instanceTypesFilters[0].maxNetworkPerformance must be at least
                        1
                      optionalOldSelf: true
                      rule: >-
                        (size(self) == 0 || (!has(self[0].maxNetworkPerformance) ||
                        (self[0].maxNetworkPerformance == -1.0 || self[0].maxNetworkPerformance >= 1.0))) ||
                        (oldSelf.hasValue() && !((size(oldSelf.value()) == 0 ||
                        (!has(oldSelf.value()[0].maxNetworkPerformance) || (oldSelf.value()[0].maxNetworkPerformance == -1.0 ||
                        oldSelf.value()[0].maxNetworkPerformance >= 1.0)))))
                    - message: spec.forProvider.instanceTypesFilters[0].maxVcpu must be at least 1
                      optionalOldSelf: true
                      rule: >-
                        (size(self) == 0 || (!has(self[0].maxVcpu) || (self[0].maxVcpu == -1.0 ||
                        self[0].maxVcpu >= 1.0))) || (oldSelf.hasValue() && !((size(oldSelf.value()) == 0 ||
                        (!has(oldSelf.value()[0].maxVcpu) || (oldSelf.value()[0].maxVcpu == -1.0 ||
                        oldSelf.value()[0].maxVcpu >= 1.0)))))
                    - message: spec.forProvider.instanceTypesFilters[0].minEnis must be at least 0
                      optionalOldSelf: true
                      rule: >-
                        (size(self) == 0 || (!has(self[0].minEnis) || (self[0].minEnis == -1.0 ||
                        self[0].minEnis >= 0.0))) || (oldSelf.hasValue() && !((size(oldSelf.value()) == 0 ||
                        (!has(oldSelf.value()[0].minEnis) || (oldSelf.value()[0].minEnis == -1.0 ||
                        oldSelf.value()[0].minEnis >= 0.0)))))
                    - message: spec.forProvider.instanceTypesFilters[0].minGpu must be at least 0
                      optionalOldSelf: true
                      rule: >-
                        (size(self) == 0 || (!has(self[0].minGpu) || (self[0].minGpu == -1.0 ||
                        self[0].minGpu >= 0.0))) || (oldSelf.hasValue() && !((size(oldSelf.value()) == 0 ||
                        (!has(oldSelf.value()[0].minGpu) || (oldSelf.value()[0].minGpu == -1.0 ||
                        oldSelf.value()[0].minGpu >= 0.0)))))
                    - message: spec.forProvider.instanceTypesFilters[0].minInstancePrice must be at least 0
                      optionalOldSelf: true
                      rule: >-
                        (size(self) == 0 || (!has(self[0].minInstancePrice) ||
                        (self[0].minInstancePrice == -1.0 || self[0].minInstancePrice >= 0.0))) || (oldSelf.hasValue() &&
                        !((size(oldSelf.value()) == 0 || (!has(oldSelf.value()[0].minInstancePrice) ||
                        (oldSelf.value()[0].minInstancePrice == -1.0 || oldSelf.value()[0].minInstancePrice >=
                        0.0)))))
                    - message: spec.forProvider.instanceTypesFilters[0].minMemoryGib must be at least 0
                      optionalOldSelf: true
                      rule: >-
                        (size(self) == 0 || (!has(self[0].minMemoryGib) || (self[0].minMemoryGib ==
                        -1.0 || self[0].minMemoryGib >= 0.0))) || (oldSelf.hasValue() &&
                        !((size(oldSelf.value()) == 0 || (!has(oldSelf.value()[0].minMemoryGib) ||
                        (oldSelf.value()[0].minMemoryGib == -1.0 || oldSelf.value()[0].minMemoryGib >= 0.0)))))
                    - message: >-
                        spec.forProvider.instanceTypesFilters[0].minNetworkPerformance must be at least
                        0
                      optionalOldSelf: true
                      rule: >-
                        (size(self) == 0 || (!has(self[0].minNetworkPerformance) ||
                        (self[0].minNetworkPerformance == -1.0 || self[0].minNetworkPerformance >= 0.0))) ||
                        (oldSelf.hasValue() && !((size(oldSelf.value()) == 0 ||
                        (!has(oldSelf.value()[0].minNetworkPerformance) || (oldSelf.value()[0].minNetworkPerformance == -1.0 ||
                        oldSelf.value()[0].minNetworkPerformance >= 0.0)))))
                    - message: spec.forProvider.instanceTypesFilters[0].minVcpu must be at least 0
                      optionalOldSelf: true
                      rule: >-
                        (size(self) == 0 || (!has(self[0].minVcpu) || (self[0].minVcpu == -1.0 ||
                        self[0].minVcpu >= 0.0))) || (oldSelf.hasValue() && !((size(oldSelf.value()) == 0 ||
                        (!has(oldSelf.value()[0].minVcpu) || (oldSelf.value()[0].minVcpu == -1.0 ||
                        oldSelf.value()[0].minVcpu >= 0.0)))))
                    - message: >-
                        spec.forProvider.instanceTypesFilters[0].rootDeviceTypes must be one of ebs,
                        instance-store
                      optionalOldSelf: true
                      rule: >-
                        (size(self) == 0 || (!has(self[0].rootDeviceTypes) ||
                        self[0].rootDeviceTypes.all(x0, (x0 == '' || x0 in ['ebs', 'instance-store'])))) || (oldSelf.hasValue() &&
                        self == oldSelf.value())
                    - message: >-
                        spec.forProvider.instanceTypesFilters[0].virtualizationTypes must be one of
                        hvm, paravirtual
                      optionalOldSelf: true
                      rule: >-
                        (size(self) == 0 || (!has(self[0].virtualizationTypes) ||
                        self[0].virtualizationTypes.all(x0, (x0 == '' || x0 in ['hvm', 'paravirtual'])))) ||
                        (oldSelf.hasValue() && self == oldSelf.value())
                    - message: spec.forProvider.instanceTypesFilters takes one item; merge the items into one
                      optionalOldSelf: true
                      rule: size(self) <= 1 || (oldSelf.hasValue() && !(size(oldSelf.value()) <= 1))
                  labels:
                    description: >-
                      The node labels that Ocean matches pods against. userData must put them on the
                      node as well.
                    items:
                      properties:
                        key:
                          description: The label's key. The labels that Kubernetes and Spot set themselves are refused.
                          type: string
                        value:
                          description: The label's value.
                          type: string
                      type: object
                    maxItems: 256
                    type: array
                    x-kubernetes-validations:
                    - message: >-
                        spec.forProvider.labels[].key must not be any of kubernetes.io/hostname,
                        kubernetes.io/os, kubernetes.io/arch, beta.kubernetes.io/os, beta.kubernetes.io/arch,
                        beta.kubernetes.io/instance-type, node.kubernetes.io/instance-type,
                        topology.kubernetes.io/zone, topology.kubernetes.io/region,
                        failure-domain.beta.kubernetes.io/zone, failure-domain.beta.kubernetes.io/region, spotinst.io/node-lifecycle
                      optionalOldSelf: true
                      rule: >-
                        self.all(x0, (!has(x0.key) || (!(x0.key in ['kubernetes.io/hostname',
                        'kubernetes.io/os', 'kubernetes.io/arch', 'beta.kubernetes.io/os',
                        'beta.kubernetes.io/arch', 'beta.kubernetes.io/instance-type', 'node.kubernetes.io/instance-type',
                        'topology.kubernetes.io/zone', 'topology.kubernetes.io/region',
                        'failure-domain.beta.kubernetes.io/zone', 'failure-domain.beta.kubernetes.io/region',
                        'spotinst.io/node-lifecycle'])))) || (oldSelf.hasValue() && self == oldSelf.value())
                  loadBalancers:
                    description: The load balancers that nodes join.
                    items:
                      properties:
                        arn:
                          description: The target group's ARN.
                          type: string
                        name:
                          description: The classic load balancer's name.
                          type: string
                        type:
                          description: Which of arn and name applies.
                          type: string
                      type: object
                    maxItems: 256
                    type: array
                    x-kubernetes-validations:
                    - message: "spec.forProvider.loadBalancers[]: a CLASSIC load balancer needs its name"
                      optionalOldSelf: true
                      rule: >-
                        self.all(x0, (!has(x0.type) || x0.type != 'CLASSIC' || has(x0.name))) ||
                        (oldSelf.hasValue() && self == oldSelf.value())
                    - message: "spec.forProvider.loadBalancers[]: a TARGET_GROUP needs its arn"
                      optionalOldSelf: true
                      rule: >-
                        self.all(x0, (!has(x0.type) || x0.type != 'TARGET_GROUP' || has(x0.arn))) ||
                        (oldSelf.hasValue() && self == oldSelf.value())
                    - message: "spec.forProvider.loadBalancers[]: arn and name exclude each other; remove one"
                      optionalOldSelf: true
                      rule: >-
                        self.all(x0, !((has(x0.arn) && size(x0.arn) > 0) && (has(x0.name) &&
                        size(x0.name) > 0))) || (oldSelf.hasValue() && self == oldSelf.value())
                    - message: spec.forProvider.loadBalancers[].type must be one of CLASSIC, TARGET_GROUP
                      optionalOldSelf: true
                      rule: >-
                        self.all(x0, (!has(x0.type) || (x0.type == '' || x0.type in ['CLASSIC',
                        'TARGET_GROUP']))) || (oldSelf.hasValue() && self == oldSelf.value())
                  name:
                    description: The group's name in Spot.
                    type: string
                  oceanId:
                    description: The Ocean cluster that the group belongs to, such as o-1a2b3c4d.
                    type: string
                  optimizationWindows:
                    description: Times at which Ocean may ignore what normally keeps it from replacing nodes.
                    items:
                      properties:
                        isEnabled:
                          description: Whether the windows apply.
                          type: boolean
                        windows:
                          description: The windows.
                          items:
                            properties:
                              cronExpression:
                                description: When the window opens, as a Unix cron line in UTC.
                                maxLength: 128
                                type: string
                              duration:
                                description: How long it stays open, such as 30m, 5h or 2d.
                                maxLength: 128
                                type: string
                              effects:
                                description: What Ocean may ignore meanwhile.
                                items:
                                  type: string
                                maxItems: 256
                                type: array
                            type: object
                          maxItems: 256
                          type: array
                      type: object
                    type: array
                    x-kubernetes-validations:
                    - message: "spec.forProvider.optimizationWindows[0]: isEnabled needs at least one item in windows"
                      optionalOldSelf: true
                      rule: >-
                        (size(self) == 0 || (!has(self[0].isEnabled) || !self[0].isEnabled ||
                        has(self[0].windows) && size(self[0].windows) > 0)) || (oldSelf.hasValue() &&
                        !((size(oldSelf.value()) == 0 || (!has(oldSelf.value()[0].isEnabled) ||
                        !oldSelf.value()[0].isEnabled || has(oldSelf.value()[0].windows) && size(oldSelf.value()[0].windows) >
                        0))))
                    - message: >-
                        spec.forProvider.optimizationWindows[0].windows[].cronExpression must be a cron
                        line such as '0 1 * * *'
                      optionalOldSelf: true
                      rule: >-
                        (size(self) == 0 || (!has(self[0].windows) || self[0].windows.all(x0,
                        (!has(x0.cronExpression) || (x0.cronExpression == '' ||
                        x0.cronExpression.matches(r'^(?:\s*(@\w+|\S+(\s+\S+){4,5})\s*)\z')))))) || (oldSelf.hasValue() && self ==
                        oldSelf.value())
                    - message: >-
                        spec.forProvider.optimizationWindows[0].windows[].duration must be a number
                        followed by m, h or d
                      optionalOldSelf: true
                      rule: >-
                        (size(self) == 0 || (!has(self[0].windows) || self[0].windows.all(x0,
                        (!has(x0.duration) || (x0.duration == '' || x0.duration.matches(r'^(?:\d+[mhd])\z'))))))
                        || (oldSelf.hasValue() && self == oldSelf.value())
                    - message: >-
                        spec.forProvider.optimizationWindows[0].windows[].effects must be one of
                        ignorePdb, ignoreRestrictScaleDown
                      optionalOldSelf: true
                      rule: >-
                        (size(self) == 0 || (!has(self[0].windows) || self[0].windows.all(x0,
                        (!has(x0.effects) || x0.effects.all(x1, (x1 == '' || x1 in ['ignorePdb',
                        'ignoreRestrictScaleDown'])))))) || (oldSelf.hasValue() && self == oldSelf.value())
                    - message: spec.forProvider.optimizationWindows takes one item; merge the items into one
                      optionalOldSelf: true
                      rule: size(self) <= 1 || (oldSelf.hasValue() && !(size(oldSelf.value()) <= 1))
                  preferredOdTypes:
                    description: Instance types to try first for on-demand nodes, best first.
                    items:
                      type: string
                    type: array
                  preferredSpotTypes:
                    description: Instance types to try first for spot nodes, best first.
                    items:
                      type: string
                    type: array
                  reservedEnis:
                    description: >-
                      How many network interfaces of each node Ocean should count as unavailable to
                      pods.
                    type: number
                  resourceLimits:
                    description: Bounds on the number of nodes.
                    items:
                      properties:
                        maxInstanceCount:
                          description: The most nodes that the group may have.
                          type: number
                        minInstanceCount:
                          description: The fewest nodes that the group keeps.
                          type: number
                      type: object
                    type: array
                    x-kubernetes-validations:
                    - message: "spec.forProvider.resourceLimits[0]: minInstanceCount is above maxInstanceCount; lower it"
                      optionalOldSelf: true
                      rule: >-
                        (size(self) == 0 || (!has(self[0].minInstanceCount) ||
                        !has(self[0].maxInstanceCount) || self[0].maxInstanceCount < 0.0 || self[0].minInstanceCount <=
                        self[0].maxInstanceCount)) || (oldSelf.hasValue() && !((size(oldSelf.value()) == 0 ||
                        (!has(oldSelf.value()[0].minInstanceCount) ||
                        !has(oldSelf.value()[0].maxInstanceCount) || oldSelf.value()[0].maxInstanceCount < 0.0 ||
                        oldSelf.value()[0].minInstanceCount <= oldSelf.value()[0].maxInstanceCount))))
                    - message: spec.forProvider.resourceLimits[0].maxInstanceCount must be at least 0
                      optionalOldSelf: true
                      rule: >-
                        (size(self) == 0 || (!has(self[0].maxInstanceCount) ||
                        (self[0].maxInstanceCount == -1.0 || self[0].maxInstanceCount >= 0.0))) || (oldSelf.hasValue() &&
                        !((size(oldSelf.value()) == 0 || (!has(oldSelf.value()[0].maxInstanceCount) ||
                        (oldSelf.value()[0].maxInstanceCount == -1.0 || oldSelf.value()[0].maxInstanceCount >=
                        0.0)))))
                    - message: spec.forProvider.resourceLimits[0].minInstanceCount must be at least 0
                      optionalOldSelf: true
                      rule: >-
                        (size(self) == 0 || (!has(self[0].minInstanceCount) ||
                        (self[0].minInstanceCount == -1.0 || self[0].minInstanceCount >= 0.0))) || (oldSelf.hasValue() &&
                        !((size(oldSelf.value()) == 0 || (!has(oldSelf.value()[0].minInstanceCount) ||
                        (oldSelf.value()[0].minInstanceCount == -1.0 || oldSelf.value()[0].minInstanceCount >=
                        0.0)))))
                    - message: spec.forProvider.resourceLimits takes one item; merge the items into one
                      optionalOldSelf: true
                      rule: size(self) <= 1 || (oldSelf.hasValue() && !(size(oldSelf.value()) <= 1))
                  restrictScaleDown:
                    description: >-
                      Keeps the autoscaler from removing a node until it has no pods of its own.
                      Rolls ignore this.
                    type: boolean
                  rootVolumeSize:
                    description: The root volume's size in GiB.
                    type: number
                  schedulingShutdownHours:
                    description: Times of the week at which the group has no nodes.
                    items:
                      properties:
                        isEnabled:
                          description: Whether the windows apply.
                          type: boolean
                        timeWindows:
                          description: Windows in UTC that do not overlap, such as Fri:20:00-Mon:06:00.
                          items:
                            maxLength: 128
                            type: string
                          maxItems: 256
                          type: array
                      type: object
                    type: array
                    x-kubernetes-validations:
                    - message: >-
                        spec.forProvider.schedulingShutdownHours[0].timeWindows must be windows such as
                        Fri:20:00-Mon:06:00
                      optionalOldSelf: true
                      rule: >-
                        (size(self) == 0 || (!has(self[0].timeWindows) || self[0].timeWindows.all(x0,
                        (x0 == '' ||
                        x0.matches(r'^(?:(?i)(mon|tue|wed|thu|fri|sat|sun):([01]?\d|2[0-4]):[0-5]\d-(mon|tue|wed|thu|fri|sat|sun):([01]?\d|2[0-4]):[0-5]\d)\z'))))) ||
                        (oldSelf.hasValue() && self == oldSelf.value())
                    - message: >-
                        spec.forProvider.schedulingShutdownHours takes one item; merge the items into
                        one
                      optionalOldSelf: true
                      rule: size(self) <= 1 || (oldSelf.hasValue() && !(size(oldSelf.value()) <= 1))
                  schedulingTask:
                    description: Changes of headroom on a schedule.
                    items:
                      properties:
                        cronExpression:
                          description: When the task runs, as a Unix cron line in UTC.
                          maxLength: 128
                          type: string
                        isEnabled:
                          description: Whether the task runs at all.
                          type: boolean
                        taskHeadroom:
                          description: The headroom that the task sets.
                          items:
                            properties:
                              cpuPerUnit:
                                description: Millicores in one unit.
                                type: number
                              gpuPerUnit:
                                description: GPUs in one unit.
                                type: number
                              memoryPerUnit:
                                description: MiB of memory in one unit.
                                type: number
                              numOfUnits:
                                description: How many units to keep free.
                                type: number
                            type: object
                          maxItems: 256
                          type: array
                        taskType:
                          description: What the task does.
                          type: string
                      type: object
                    maxItems: 256
                    type: array
                    x-kubernetes-validations:
                    - message: >-
                        spec.forProvider.schedulingTask[].cronExpression must be a cron line such as '0
                        1 * * *'
                      optionalOldSelf: true
                      rule: >-
                        self.all(x0, (!has(x0.cronExpression) || (x0.cronExpression == '' ||
                        x0.cronExpression.matches(r'^(?:\s*(@\w+|\S+(\s+\S+){4,5})\s*)\z')))) ||
                        (oldSelf.hasValue() && self == oldSelf.value())
                    - message: spec.forProvider.schedulingTask[].taskType must be one of manualHeadroomUpdate
                      optionalOldSelf: true
                      rule: >-
                        self.all(x0, (!has(x0.taskType) || (x0.taskType == '' || x0.taskType in
                        ['manualHeadroomUpdate']))) || (oldSelf.hasValue() && self == oldSelf.value())
                  securityGroupSelectorTerms:
                    description: >-
                      Chooses every security group that matches any term. Needs the ProviderConfig's
                      aws block.
                    items:
                      properties:
                        tags:
                          additionalProperties:
                            type: string
                          description: >-
                            The tags that a match has, all of them. In a value, * stands for any text and ?
                            for one character.
                          nullable: true
                          type: object
                      required:
                      - tags
                      type: object
                    maxItems: 256
                    type: array
                    x-kubernetes-validations:
                    - message: "spec.forProvider.securityGroupSelectorTerms[]: a term needs at least one tag"
                      optionalOldSelf: true
                      rule: >-
                        self.all(x0, (has(x0.tags) && size(x0.tags) > 0)) || (oldSelf.hasValue() &&
                        self == oldSelf.value())
                  securityGroups:
                    description: The ids of the nodes' security groups.
                    items:
                      type: string
                    type: array
                  startupTaints:
                    description: >-
                      Taints that a node has only while it starts. userData must put them on the node
                      as well.
                    items:
                      properties:
                        effect:
                          description: What happens to pods that do not tolerate the taint.
                          type: string
                        key:
                          description: The taint's key.
                          type: string
                        value:
                          description: The taint's value.
                          type: string
                      type: object
                    maxItems: 256
                    type: array
                    x-kubernetes-validations:
                    - message: >-
                        spec.forProvider.startupTaints[].effect must be one of NoSchedule,
                        PreferNoSchedule, NoExecute
                      optionalOldSelf: true
                      rule: >-
                        self.all(x0, (!has(x0.effect) || (x0.effect == '' || x0.effect in
                        ['NoSchedule', 'PreferNoSchedule', 'NoExecute']))) || (oldSelf.hasValue() && self ==
                        oldSelf.value())
                  strategy:
                    description: The mix of spot and on-demand nodes, and how nodes are drained.
                    items:
                      properties:
                        drainingTimeout:
                          description: Seconds that a node may take to drain before it is shut down.
                          type: number
                        orientation:
                          description: What Ocean favours when it chooses spot markets.
                          items:
                            properties:
                              availabilityVsCost:
                                description: The balance between few interruptions and a low price.
                                type: string
                            type: object
                          type: array
                        spotPercentage:
                          description: The share of spot nodes, in percent. The cluster must leave it unset.
                          type: number
                        utilizeCommitments:
                          description: Whether to use up Savings Plans before buying spot. Unset follows the cluster.
                          type: boolean
                        utilizeReservedInstances:
                          description: >-
                            Whether to use up Reserved Instances before buying spot. Unset follows the
                            cluster.
                          type: boolean
                      type: object
                    type: array
                    x-kubernetes-validations:
                    - message: spec.forProvider.strategy[0].drainingTimeout must be at least 300
                      optionalOldSelf: true
                      rule: >-
                        (size(self) == 0 || (!has(self[0].drainingTimeout) || (self[0].drainingTimeout
                        == -1.0 || self[0].drainingTimeout >= 300.0))) || (oldSelf.hasValue() &&
                        !((size(oldSelf.value()) == 0 || (!has(oldSelf.value()[0].drainingTimeout) ||
                        (oldSelf.value()[0].drainingTimeout == -1.0 || oldSelf.value()[0].drainingTimeout >=
                        300.0)))))
                    - message: >-
                        spec.forProvider.strategy[0].orientation[0].availabilityVsCost must be one of
                        costOriented, balanced, cheapest
                      optionalOldSelf: true
                      rule: >-
                        (size(self) == 0 || (!has(self[0].orientation) || (size(self[0].orientation) ==
                        0 || (!has(self[0].orientation[0].availabilityVsCost) ||
                        (self[0].orientation[0].availabilityVsCost == '' || self[0].orientation[0].availabilityVsCost in
                        ['costOriented', 'balanced', 'cheapest']))))) || (oldSelf.hasValue() &&
                        !((size(oldSelf.value()) == 0 || (!has(oldSelf.value()[0].orientation) ||
                        (size(oldSelf.value()[0].orientation) == 0 ||
                        (!has(oldSelf.value()[0].orientation[0].availabilityVsCost) || (oldSelf.value()[0].orientation[0].availabilityVsCost == '' ||
                        oldSelf.value()[0].orientation[0].availabilityVsCost in ['costOriented', 'balanced',
                        'cheapest'])))))))
                    - message: spec.forProvider.strategy[0].spotPercentage must be from 0 to 100
                      optionalOldSelf: true
                      rule: >-
                        (size(self) == 0 || (!has(self[0].spotPercentage) || (self[0].spotPercentage ==
                        -1.0 || self[0].spotPercentage >= 0.0 && self[0].spotPercentage <= 100.0))) ||
                        (oldSelf.hasValue() && !((size(oldSelf.value()) == 0 ||
                        (!has(oldSelf.value()[0].spotPercentage) || (oldSelf.value()[0].spotPercentage == -1.0 ||
                        oldSelf.value()[0].spotPercentage >= 0.0 && oldSelf.value()[0].spotPercentage <= 100.0)))))
                    - message: spec.forProvider.strategy takes one item; merge the items into one
                      optionalOldSelf: true
                      rule: size(self) <= 1 || (oldSelf.hasValue() && !(size(oldSelf.value()) <= 1))
                    - message: >-
                        spec.forProvider.strategy[0].orientation takes one item; merge the items into
                        one
                      optionalOldSelf: true
                      rule: >-
                        (size(self) == 0 || (!has(self[0].orientation) || size(self[0].orientation) <=
                        1)) || (oldSelf.hasValue() && !((size(oldSelf.value()) == 0 ||
                        (!has(oldSelf.value()[0].orientation) || size(oldSelf.value()[0].orientation) <= 1))))
                  subnetIds:
                    description: The ids of the subnets that nodes may start in.
                    items:
                      type: string
                    type: array
                  subnetSelectorTerms:
                    description: >-
                      Chooses every subnet that matches any term. Needs the ProviderConfig's aws
                      block.
                    items:
                      properties:
                        tags:
                          additionalProperties:
                            type: string
                          description: >-
                            The tags that a match has, all of them. In a value, * stands for any text and ?
                            for one character.
                          nullable: true
                          type: object
                      required:
                      - tags
                      type: object
                    maxItems: 256
                    type: array
                    x-kubernetes-validations:
                    - message: "spec.forProvider.subnetSelectorTerms[]: a term needs at least one tag"
                      optionalOldSelf: true
                      rule: >-
                        self.all(x0, (has(x0.tags) && size(x0.tags) > 0)) || (oldSelf.hasValue() &&
                        self == oldSelf.value())
                  tags:
                    description: >-
                      EC2 tags for the nodes. Setting any hides all of the cluster's tags from this
                      group.
                    items:
                      properties:
                        key:
                          description: The tag's key.
                          type: string
                        value:
                          description: The tag's value.
                          type: string
                      type: object
                    maxItems: 256
                    type: array
                  taints:
                    description: >-
                      The node taints that Ocean matches pods against. userData must put them on the
                      node as well.
                    items:
                      properties:
                        effect:
                          description: What happens to pods that do not tolerate the taint.
                          type: string
                        key:
                          description: The taint's key.
                          type: string
                        value:
                          description: The taint's value.
                          type: string
                      type: object
                    maxItems: 256
                    type: array
                    x-kubernetes-validations:
                    - message: >-
                        spec.forProvider.taints[].effect must be one of NoSchedule, PreferNoSchedule,
                        NoExecute
                      optionalOldSelf: true
                      rule: >-
                        self.all(x0, (!has(x0.effect) || (x0.effect == '' || x0.effect in
                        ['NoSchedule', 'PreferNoSchedule', 'NoExecute']))) || (oldSelf.hasValue() && self ==
                        oldSelf.value())
                  updatePolicy:
                    description: Whether and how changes reach the nodes that are already running.
                    items:
                      properties:
                        autoApplyTags:
                          description: >-
                            Whether a change of tags also retags running nodes. Unset follows shouldRoll.
                            With false, shouldRoll replaces them instead.
                          type: boolean
                        rollConfig:
                          description: How a roll proceeds.
                          items:
                            properties:
                              batchMinHealthyPercentage:
                                description: >-
                                  The share of a batch, in percent, that must come up healthy for the roll to go
                                  on.
                                type: number
                              batchSizePercentage:
                                description: The share of nodes, in percent, to replace at a time.
                                type: number
                              disableLaunchSpecAutoScaling:
                                description: >-
                                  Keeps this group from growing during the roll, so that replacements start in
                                  other groups.
                                type: boolean
                              reportPartialCompletion:
                                description: Ends a roll that replaced only some nodes as PARTIALLY_COMPLETED, not FAILED.
                                type: boolean
                              respectPdb:
                                description: Whether draining honours PodDisruptionBudgets; true if unset.
                                type: boolean
                            type: object
                          type: array
                        shouldRoll:
                          description: >-
                            Replaces the running nodes after a change that only new nodes can take, such as
                            a new image.
                          type: boolean
                        takeNewerImages:
                          description: >-
                            Moves to the newest AMIs that match imageSelectorTerms whenever they change.
                            With shouldRoll, each such move rolls the group.
                          type: boolean
                      type: object
                    type: array
                    x-kubernetes-validations:
                    - message: "spec.forProvider.updatePolicy[0]: shouldRoll needs a rollConfig with batchSizePercentage"
                      optionalOldSelf: true
                      rule: >-
                        (size(self) == 0 || (!has(self[0].shouldRoll) || !self[0].shouldRoll ||
                        has(self[0].rollConfig) && size(self[0].rollConfig) > 0 &&
                        has(self[0].rollConfig[0].batchSizePercentage))) || (oldSelf.hasValue() && !((size(oldSelf.value()) == 0 ||
                        (!has(oldSelf.value()[0].shouldRoll) || !oldSelf.value()[0].shouldRoll ||
                        has(oldSelf.value()[0].rollConfig) && size(oldSelf.value()[0].rollConfig) > 0 &&
                        has(oldSelf.value()[0].rollConfig[0].batchSizePercentage)))))
                    - message: >-
                        spec.forProvider.updatePolicy[0].rollConfig[0].batchMinHealthyPercentage must
                        be from 1 to 100
                      optionalOldSelf: true
                      rule: >-
                        (size(self) == 0 || (!has(self[0].rollConfig) || (size(self[0].rollConfig) == 0
                        || (!has(self[0].rollConfig[0].batchMinHealthyPercentage) ||
                        (self[0].rollConfig[0].batchMinHealthyPercentage >= 1.0 &&
                        self[0].rollConfig[0].batchMinHealthyPercentage <= 100.0))))) || (oldSelf.hasValue() && !((size(oldSelf.value()) == 0 ||
                        (!has(oldSelf.value()[0].rollConfig) || (size(oldSelf.value()[0].rollConfig) == 0
                        || (!has(oldSelf.value()[0].rollConfig[0].batchMinHealthyPercentage) ||
                        (oldSelf.value()[0].rollConfig[0].batchMinHealthyPercentage >= 1.0 &&
                        oldSelf.value()[0].rollConfig[0].batchMinHealthyPercentage <= 100.0)))))))
                    - message: >-
                        spec.forProvider.updatePolicy[0].rollConfig[0].batchSizePercentage must be from
                        0 to 100
                      optionalOldSelf: true
                      rule: >-
                        (size(self) == 0 || (!has(self[0].rollConfig) || (size(self[0].rollConfig) == 0
                        || (!has(self[0].rollConfig[0].batchSizePercentage) ||
                        (self[0].rollConfig[0].batchSizePercentage >= 0.0 && self[0].rollConfig[0].batchSizePercentage <=
                        100.0))))) || (oldSelf.hasValue() && !((size(oldSelf.value()) == 0 ||
                        (!has(oldSelf.value()[0].rollConfig) || (size(oldSelf.value()[0].rollConfig) == 0 ||
                        (!has(oldSelf.value()[0].rollConfig[0].batchSizePercentage) ||
                        (oldSelf.value()[0].rollConfig[0].batchSizePercentage >= 0.0 &&
                        oldSelf.value()[0].rollConfig[0].batchSizePercentage <= 100.0)))))))
                    - message: spec.forProvider.updatePolicy takes one item; merge the items into one
                      optionalOldSelf: true
                      rule: size(self) <= 1 || (oldSelf.hasValue() && !(size(oldSelf.value()) <= 1))
                    - message: >-
                        spec.forProvider.updatePolicy[0].rollConfig takes one item; merge the items
                        into one
                      optionalOldSelf: true
                      rule: >-
                        (size(self) == 0 || (!has(self[0].rollConfig) || size(self[0].rollConfig) <=
                        1)) || (oldSelf.hasValue() && !((size(oldSelf.value()) == 0 ||
                        (!has(oldSelf.value()[0].rollConfig) || size(oldSelf.value()[0].rollConfig) <= 1))))
                  userData:
                    description: >-
                      The nodes' start-up script. Text that is valid base64 is taken as already
                      encoded.
                    type: string
                type: object
                x-kubernetes-validations:
                - message: "spec.forProvider: blockDeviceMappings and rootVolumeSize exclude each other; remove one"
                  optionalOldSelf: true
                  rule: "!((has(self.blockDeviceMappings) && size(self.blockDeviceMappings) > 0 && (size(self.blockDeviceMappings) > 1 || (has(self.blockDeviceMappings[0].deviceName) && size(self.blockDeviceMappings[0].deviceName) > 0) || (has(self.blockDeviceMappings[0].ebs) && size(self.blockDeviceMappings[0].ebs) > 0 && ((has(self.blockDeviceMappings[0].ebs[0].deleteOnTermination)) || (has(self.blockDeviceMappings[0].ebs[0].dynamicIops) && size(self.blockDeviceMappings[0].ebs[0].dynamicIops) > 0 && ((has(self.blockDeviceMappings[0].ebs[0].dynamicIops[0].baseSize)) || (has(self.blockDeviceMappings[0].ebs[0].dynamicIops[0].resource) && size(self.blockDeviceMappings[0].ebs[0].dynamicIops[0].resource) > 0) || (has(self.blockDeviceMappings[0].ebs[0].dynamicIops[0].sizePerResourceUnit)))) || (has(self.blockDeviceMappings[0].ebs[0].dynamicVolumeSize) && size(self.blockDeviceMappings[0].ebs[0].dynamicVolumeSize) > 0 && ((has(self.blockDeviceMappings[0].ebs[0].dynamicVolumeSize[0].baseSize)) || (has(self.blockDeviceMappings[0].ebs[0].dynamicVolumeSize[0].resource) && size(self.blockDeviceMappings[0].ebs[0].dynamicVolumeSize[0].resource) > 0) || (has(self.blockDeviceMappings[0].ebs[0].dynamicVolumeSize[0].sizePerResourceUnit)))) || (has(self.blockDeviceMappings[0].ebs[0].encrypted)) || (has(self.blockDeviceMappings[0].ebs[0].iops) && self.blockDeviceMappings[0].ebs[0].iops != 0.0) || (has(self.blockDeviceMappings[0].ebs[0].kmsKeyId) && size(self.blockDeviceMappings[0].ebs[0].kmsKeyId) > 0) || (has(self.blockDeviceMappings[0].ebs[0].snapshotId) && size(self.blockDeviceMappings[0].ebs[0].snapshotId) > 0) || (has(self.blockDeviceMappings[0].ebs[0].throughput) && self.blockDeviceMappings[0].ebs[0].throughput != 0.0) || (has(self.blockDeviceMappings[0].ebs[0].volumeSize) && self.blockDeviceMappings[0].ebs[0].volumeSize != 0.0) || (has(self.blockDeviceMappings[0].ebs[0].volumeType) && size(self.blockDeviceMappings[0].ebs[0].volumeType) > 0))) || (has(self.blockDeviceMappings[0].noDevice) && size(self.blockDeviceMappings[0].noDevice) > 0) || (has(self.blockDeviceMappings[0].virtualName) && size(self.blockDeviceMappings[0].virtualName) > 0))) && (has(self.rootVolumeSize) && self.rootVolumeSize != 0.0)) || (oldSelf.hasValue() && !(!((has(oldSelf.value().blockDeviceMappings) && size(oldSelf.value().blockDeviceMappings) > 0 && (size(oldSelf.value().blockDeviceMappings) > 1 || (has(oldSelf.value().blockDeviceMappings[0].deviceName) && size(oldSelf.value().blockDeviceMappings[0].deviceName) > 0) || (has(oldSelf.value().blockDeviceMappings[0].ebs) && size(oldSelf.value().blockDeviceMappings[0].ebs) > 0 && ((has(oldSelf.value().blockDeviceMappings[0].ebs[0].deleteOnTermination)) || (has(oldSelf.value().blockDeviceMappings[0].ebs[0].dynamicIops) && size(oldSelf.value().blockDeviceMappings[0].ebs[0].dynamicIops) > 0 && ((has(oldSelf.value().blockDeviceMappings[0].ebs[0].dynamicIops[0].baseSize)) || (has(oldSelf.value().blockDeviceMappings[0].ebs[0].dynamicIops[0].resource) && size(oldSelf.value().blockDeviceMappings[0].ebs[0].dynamicIops[0].resource) > 0) || (has(oldSelf.value().blockDeviceMappings[0].ebs[0].dynamicIops[0].sizePerResourceUnit)))) || (has(oldSelf.value().blockDeviceMappings[0].ebs[0].dynamicVolumeSize) && size(oldSelf.value().blockDeviceMappings[0].ebs[0].dynamicVolumeSize) > 0 && ((has(oldSelf.value().blockDeviceMappings[0].ebs[0].dynamicVolumeSize[0].baseSize)) || (has(oldSelf.value().blockDeviceMappings[0].ebs[0].dynamicVolumeSize[0].resource) && size(oldSelf.value().blockDeviceMappings[0].ebs[0].dynamicVolumeSize[0].resource) > 0) || (has(oldSelf.value().blockDeviceMappings[0].ebs[0].dynamicVolumeSize[0].sizePerResourceUnit)))) || (has(oldSelf.value().blockDeviceMappings[0].ebs[0].encrypted)) || (has(oldSelf.value().blockDeviceMappings[0].ebs[0].iops) && oldSelf.value().blockDeviceMappings[0].ebs[0].iops != 0.0) || (has(oldSelf.value().blockDeviceMappings[0].ebs[0].kmsKeyId) && size(oldSelf.value().blockDeviceMappings[0].ebs[0].kmsKeyId) > 0) || (has(oldSelf.value().blockDeviceMappings[0].ebs[0].snapshotId) && size(oldSelf.value().blockDeviceMappings[0].ebs[0].snapshotId) > 0) || (has(oldSelf.value().blockDeviceMappings[0].ebs[0].throughput) && oldSelf.value().blockDeviceMappings[0].ebs[0].throughput != 0.0) || (has(oldSelf.value().blockDeviceMappings[0].ebs[0].volumeSize) && oldSelf.value().blockDeviceMappings[0].ebs[0].volumeSize != 0.0) || (has(oldSelf.value().blockDeviceMappings[0].ebs[0].volumeType) && size(oldSelf.value().blockDeviceMappings[0].ebs[0].volumeType) > 0))) || (has(oldSelf.value().blockDeviceMappings[0].noDevice) && size(oldSelf.value().blockDeviceMappings[0].noDevice) > 0) || (has(oldSelf.value().blockDeviceMappings[0].virtualName) && size(oldSelf.value().blockDeviceMappings[0].virtualName) > 0))) && (has(oldSelf.value().rootVolumeSize) && oldSelf.value().rootVolumeSize != 0.0))))"
                - message: "spec.forProvider: imageId and imageSelectorTerms exclude each other; remove one"
                  optionalOldSelf: true
                  rule: "!((has(self.imageId) && size(self.imageId) > 0) && (has(self.imageSelectorTerms) && size(self.imageSelectorTerms) > 0 && (size(self.imageSelectorTerms) > 1 || (has(self.imageSelectorTerms[0].name) && size(self.imageSelectorTerms[0].name) > 0) || (has(self.imageSelectorTerms[0].owner) && size(self.imageSelectorTerms[0].owner) > 0)))) || (oldSelf.hasValue() && !(!((has(oldSelf.value().imageId) && size(oldSelf.value().imageId) > 0) && (has(oldSelf.value().imageSelectorTerms) && size(oldSelf.value().imageSelectorTerms) > 0 && (size(oldSelf.value().imageSelectorTerms) > 1 || (has(oldSelf.value().imageSelectorTerms[0].name) && size(oldSelf.value().imageSelectorTerms[0].name) > 0) || (has(oldSelf.value().imageSelectorTerms[0].owner) && size(oldSelf.value().imageSelectorTerms[0].owner) > 0))))))"
                - message: "spec.forProvider: imageId and images exclude each other; remove one"
                  optionalOldSelf: true
                  rule: "!((has(self.imageId) && size(self.imageId) > 0) && (has(self.images) && size(self.images) > 0 && (size(self.images) > 1 || (has(self.images[0].imageId) && size(self.images[0].imageId) > 0)))) || (oldSelf.hasValue() && !(!((has(oldSelf.value().imageId) && size(oldSelf.value().imageId) > 0) && (has(oldSelf.value().images) && size(oldSelf.value().images) > 0 && (size(oldSelf.value().images) > 1 || (has(oldSelf.value().images[0].imageId) && size(oldSelf.value().images[0].imageId) > 0))))))"
                - message: "spec.forProvider: imageSelectorTerms and images exclude each other; remove one"
                  optionalOldSelf: true
                  rule: "!((has(self.imageSelectorTerms) && size(self.imageSelectorTerms) > 0 && (size(self.imageSelectorTerms) > 1 || (has(self.imageSelectorTerms[0].name) && size(self.imageSelectorTerms[0].name) > 0) || (has(self.imageSelectorTerms[0].owner) && size(self.imageSelectorTerms[0].owner) > 0))) && (has(self.images) && size(self.images) > 0 && (size(self.images) > 1 || (has(self.images[0].imageId) && size(self.images[0].imageId) > 0)))) || (oldSelf.hasValue() && !(!((has(oldSelf.value().imageSelectorTerms) && size(oldSelf.value().imageSelectorTerms) > 0 && (size(oldSelf.value().imageSelectorTerms) > 1 || (has(oldSelf.value().imageSelectorTerms[0].name) && size(oldSelf.value().imageSelectorTerms[0].name) > 0) || (has(oldSelf.value().imageSelectorTerms[0].owner) && size(oldSelf.value().imageSelectorTerms[0].owner) > 0))) && (has(oldSelf.value().images) && size(oldSelf.value().images) > 0 && (size(oldSelf.value().images) > 1 || (has(oldSelf.value().images[0].imageId) && size(oldSelf.value().images[0].imageId) > 0))))))"
                - message: "spec.forProvider: instanceTypes and instanceTypesFilters exclude each other; remove one"
                  optionalOldSelf: true
                  rule: "!((has(self.instanceTypes) && size(self.instanceTypes) > 0) && (has(self.instanceTypesFilters) && size(self.instanceTypesFilters) > 0 && ((has(self.instanceTypesFilters[0].categories) && size(self.instanceTypesFilters[0].categories) > 0) || (has(self.instanceTypesFilters[0].diskTypes) && size(self.instanceTypesFilters[0].diskTypes) > 0) || (has(self.instanceTypesFilters[0].encryptionInTransitSupported)) || (has(self.instanceTypesFilters[0].excludeFamilies) && size(self.instanceTypesFilters[0].excludeFamilies) > 0) || (has(self.instanceTypesFilters[0].excludeGenerations) && size(self.instanceTypesFilters[0].excludeGenerations) > 0) || (has(self.instanceTypesFilters[0].excludeMetal)) || (has(self.instanceTypesFilters[0].hypervisor) && size(self.instanceTypesFilters[0].hypervisor) > 0) || (has(self.instanceTypesFilters[0].includeFamilies) && size(self.instanceTypesFilters[0].includeFamilies) > 0) || (has(self.instanceTypesFilters[0].includeGenerations) && size(self.instanceTypesFilters[0].includeGenerations) > 0) || (has(self.instanceTypesFilters[0].isEnaSupported) && size(self.instanceTypesFilters[0].isEnaSupported) > 0) || (has(self.instanceTypesFilters[0].maxGpu) && self.instanceTypesFilters[0].maxGpu != -1.0) || (has(self.instanceTypesFilters[0].maxInstancePrice) && self.instanceTypesFilters[0].maxInstancePrice != -1.0) || (has(self.instanceTypesFilters[0].maxMemoryGib) && self.instanceTypesFilters[0].maxMemoryGib != -1.0) || (has(self.instanceTypesFilters[0].maxNetworkPerformance) && self.instanceTypesFilters[0].maxNetworkPerformance != -1.0) || (has(self.instanceTypesFilters[0].maxVcpu) && self.instanceTypesFilters[0].maxVcpu != -1.0) || (has(self.instanceTypesFilters[0].minEnis) && self.instanceTypesFilters[0].minEnis != -1.0) || (has(self.instanceTypesFilters[0].minGpu) && self.instanceTypesFilters[0].minGpu != -1.0) || (has(self.instanceTypesFilters[0].minInstancePrice) && self.instanceTypesFilters[0].minInstancePrice != -1.0) || (has(self.instanceTypesFilters[0].minMemoryGib) && self.instanceTypesFilters[0].minMemoryGib != -1.0) || (has(self.instanceTypesFilters[0].minNetworkPerformance) && self.instanceTypesFilters[0].minNetworkPerformance != -1.0) || (has(self.instanceTypesFilters[0].minVcpu) && self.instanceTypesFilters[0].minVcpu != -1.0) || (has(self.instanceTypesFilters[0].rootDeviceTypes) && size(self.instanceTypesFilters[0].rootDeviceTypes) > 0) || (has(self.instanceTypesFilters[0].virtualizationTypes) && size(self.instanceTypesFilters[0].virtualizationTypes) > 0)))) || (oldSelf.hasValue() && !(!((has(oldSelf.value().instanceTypes) && size(oldSelf.value().instanceTypes) > 0) && (has(oldSelf.value().instanceTypesFilters) && size(oldSelf.value().instanceTypesFilters) > 0 && ((has(oldSelf.value().instanceTypesFilters[0].categories) && size(oldSelf.value().instanceTypesFilters[0].categories) > 0) || (has(oldSelf.value().instanceTypesFilters[0].diskTypes) && size(oldSelf.value().instanceTypesFilters[0].diskTypes) > 0) || (has(oldSelf.value().instanceTypesFilters[0].encryptionInTransitSupported)) || (has(oldSelf.value().instanceTypesFilters[0].excludeFamilies) && size(oldSelf.value().instanceTypesFilters[0].excludeFamilies) > 0) || (has(oldSelf.value().instanceTypesFilters[0].excludeGenerations) && size(oldSelf.value().instanceTypesFilters[0].excludeGenerations) > 0) || (has(oldSelf.value().instanceTypesFilters[0].excludeMetal)) || (has(oldSelf.value().instanceTypesFilters[0].hypervisor) && size(oldSelf.value().instanceTypesFilters[0].hypervisor) > 0) || (has(oldSelf.value().instanceTypesFilters[0].includeFamilies) && size(oldSelf.value().instanceTypesFilters[0].includeFamilies) > 0) || (has(oldSelf.value().instanceTypesFilters[0].includeGenerations) && size(oldSelf.value().instanceTypesFilters[0].includeGenerations) > 0) || (has(oldSelf.value().instanceTypesFilters[0].isEnaSupported) && size(oldSelf.value().instanceTypesFilters[0].isEnaSupported) > 0) || (has(oldSelf.value().instanceTypesFilters[0].maxGpu) && oldSelf.value().instanceTypesFilters[0].maxGpu != -1.0) || (has(oldSelf.value().instanceTypesFilters[0].maxInstancePrice) && oldSelf.value().instanceTypesFilters[0].maxInstancePrice != -1.0) || (has(oldSelf.value().instanceTypesFilters[0].maxMemoryGib) && oldSelf.value().instanceTypesFilters[0].maxMemoryGib != -1.0) || (has(oldSelf.value().instanceTypesFilters[0].maxNetworkPerformance) && oldSelf.value().instanceTypesFilters[0].maxNetworkPerformance != -1.0) || (has(oldSelf.value().instanceTypesFilters[0].maxVcpu) && oldSelf.value().instanceTypesFilters[0].maxVcpu != -1.0) || (has(oldSelf.value().instanceTypesFilters[0].minEnis) && oldSelf.value().instanceTypesFilters[0].minEnis != -1.0) || (has(oldSelf.value().instanceTypesFilters[0].minGpu) && oldSelf.value().instanceTypesFilters[0].minGpu != -1.0) || (has(oldSelf.value().instanceTypesFilters[0].minInstancePrice) && oldSelf.value().instanceTypesFilters[0].minInstancePrice != -1.0) || (has(oldSelf.value().instanceTypesFilters[0].minMemoryGib) && oldSelf.value().instanceTypesFilters[0].minMemoryGib != -1.0) || (has(oldSelf.value().instanceTypesFilters[0].minNetworkPerformance) && oldSelf.value().instanceTypesFilters[0].minNetworkPerformance != -1.0) || (has(oldSelf.value().instanceTypesFilters[0].minVcpu) && oldSelf.value().instanceTypesFilters[0].minVcpu != -1.0) || (has(oldSelf.value().instanceTypesFilters[0].rootDeviceTypes) && size(oldSelf.value().instanceTypesFilters[0].rootDeviceTypes) > 0) || (has(oldSelf.value().instanceTypesFilters[0].virtualizationTypes) && size(oldSelf.value().instanceTypesFilters[0].virtualizationTypes) > 0))))))"
                - message: "spec.forProvider: securityGroupSelectorTerms and securityGroups exclude each other; remove one"
                  optionalOldSelf: true
                  rule: "!((has(self.securityGroupSelectorTerms) && size(self.securityGroupSelectorTerms) > 0 && (size(self.securityGroupSelectorTerms) > 1 || (has(self.securityGroupSelectorTerms[0].tags) && size(self.securityGroupSelectorTerms[0].tags) > 0))) && (has(self.securityGroups) && size(self.securityGroups) > 0)) || (oldSelf.hasValue() && !(!((has(oldSelf.value().securityGroupSelectorTerms) && size(oldSelf.value().securityGroupSelectorTerms) > 0 && (size(oldSelf.value().securityGroupSelectorTerms) > 1 || (has(oldSelf.value().securityGroupSelectorTerms[0].tags) && size(oldSelf.value().securityGroupSelectorTerms[0].tags) > 0))) && (has(oldSelf.value().securityGroups) && size(oldSelf.value().securityGroups) > 0))))"
                - message: "spec.forProvider: subnetIds and subnetSelectorTerms exclude each other; remove one"
                  optionalOldSelf: true
                  rule: "!((has(self.subnetIds) && size(self.subnetIds) > 0) && (has(self.subnetSelectorTerms) && size(self.subnetSelectorTerms) > 0 && (size(self.subnetSelectorTerms) > 1 || (has(self.subnetSelectorTerms[0].tags) && size(self.subnetSelectorTerms[0].tags) > 0)))) || (oldSelf.hasValue() && !(!((has(oldSelf.value().subnetIds) && size(oldSelf.value().subnetIds) > 0) && (has(oldSelf.value().subnetSelectorTerms) && size(oldSelf.value().subnetSelectorTerms) > 0 && (size(oldSelf.value().subnetSelectorTerms) > 1 || (has(oldSelf.value().subnetSelectorTerms[0].tags) && size(oldSelf.value().subnetSelectorTerms[0].tags) > 0))))))"
                - message: "if blockDeviceMappings is not in your manifest, let go of it with this patch, which leaves the cloud as it is, and apply again: kubectl patch KIND NAME --type=json -p '[{\"op\":\"move\",\"from\":\"/spec/forProvider/blockDeviceMappings\",\"path\":\"/spec/initProvider/blockDeviceMappings\"}]'"
                  rule: "!(has(oldSelf.blockDeviceMappings) && (has(self.blockDeviceMappings) && size(self.blockDeviceMappings) > 0 && (size(self.blockDeviceMappings) > 1 || (has(self.blockDeviceMappings[0].deviceName) && size(self.blockDeviceMappings[0].deviceName) > 0) || (has(self.blockDeviceMappings[0].ebs) && size(self.blockDeviceMappings[0].ebs) > 0 && ((has(self.blockDeviceMappings[0].ebs[0].deleteOnTermination)) || (has(self.blockDeviceMappings[0].ebs[0].dynamicIops) && size(self.blockDeviceMappings[0].ebs[0].dynamicIops) > 0 && ((has(self.blockDeviceMappings[0].ebs[0].dynamicIops[0].baseSize)) || (has(self.blockDeviceMappings[0].ebs[0].dynamicIops[0].resource) && size(self.blockDeviceMappings[0].ebs[0].dynamicIops[0].resource) > 0) || (has(self.blockDeviceMappings[0].ebs[0].dynamicIops[0].sizePerResourceUnit)))) || (has(self.blockDeviceMappings[0].ebs[0].dynamicVolumeSize) && size(self.blockDeviceMappings[0].ebs[0].dynamicVolumeSize) > 0 && ((has(self.blockDeviceMappings[0].ebs[0].dynamicVolumeSize[0].baseSize)) || (has(self.blockDeviceMappings[0].ebs[0].dynamicVolumeSize[0].resource) && size(self.blockDeviceMappings[0].ebs[0].dynamicVolumeSize[0].resource) > 0) || (has(self.blockDeviceMappings[0].ebs[0].dynamicVolumeSize[0].sizePerResourceUnit)))) || (has(self.blockDeviceMappings[0].ebs[0].encrypted)) || (has(self.blockDeviceMappings[0].ebs[0].iops) && self.blockDeviceMappings[0].ebs[0].iops != 0.0) || (has(self.blockDeviceMappings[0].ebs[0].kmsKeyId) && size(self.blockDeviceMappings[0].ebs[0].kmsKeyId) > 0) || (has(self.blockDeviceMappings[0].ebs[0].snapshotId) && size(self.blockDeviceMappings[0].ebs[0].snapshotId) > 0) || (has(self.blockDeviceMappings[0].ebs[0].throughput) && self.blockDeviceMappings[0].ebs[0].throughput != 0.0) || (has(self.blockDeviceMappings[0].ebs[0].volumeSize) && self.blockDeviceMappings[0].ebs[0].volumeSize != 0.0) || (has(self.blockDeviceMappings[0].ebs[0].volumeType) && size(self.blockDeviceMappings[0].ebs[0].volumeType) > 0))) || (has(self.blockDeviceMappings[0].noDevice) && size(self.blockDeviceMappings[0].noDevice) > 0) || (has(self.blockDeviceMappings[0].virtualName) && size(self.blockDeviceMappings[0].virtualName) > 0))) && ((has(self.rootVolumeSize) && self.rootVolumeSize != 0.0) && !(has(oldSelf.rootVolumeSize) && oldSelf.rootVolumeSize != 0.0)))"
                - message: "if imageId is not in your manifest, let go of it with this patch, which leaves the cloud as it is, and apply again: kubectl patch KIND NAME --type=json -p '[{\"op\":\"move\",\"from\":\"/spec/forProvider/imageId\",\"path\":\"/spec/initProvider/imageId\"}]'"
                  rule: "!(has(oldSelf.imageId) && (has(self.imageId) && size(self.imageId) > 0) && ((has(self.imageSelectorTerms) && size(self.imageSelectorTerms) > 0 && (size(self.imageSelectorTerms) > 1 || (has(self.imageSelectorTerms[0].name) && size(self.imageSelectorTerms[0].name) > 0) || (has(self.imageSelectorTerms[0].owner) && size(self.imageSelectorTerms[0].owner) > 0))) && !(has(oldSelf.imageSelectorTerms) && size(oldSelf.imageSelectorTerms) > 0 && (size(oldSelf.imageSelectorTerms) > 1 || (has(oldSelf.imageSelectorTerms[0].name) && size(oldSelf.imageSelectorTerms[0].name) > 0) || (has(oldSelf.imageSelectorTerms[0].owner) && size(oldSelf.imageSelectorTerms[0].owner) > 0))) || (has(self.images) && size(self.images) > 0 && (size(self.images) > 1 || (has(self.images[0].imageId) && size(self.images[0].imageId) > 0))) && !(has(oldSelf.images) && size(oldSelf.images) > 0 && (size(oldSelf.images) > 1 || (has(oldSelf.images[0].imageId) && size(oldSelf.images[0].imageId) > 0)))))"
                - message: "if images is not in your manifest, let go of it with this patch, which leaves the cloud as it is, and apply again: kubectl patch KIND NAME --type=json -p '[{\"op\":\"move\",\"from\":\"/spec/forProvider/images\",\"path\":\"/spec/initProvider/images\"}]'"
                  rule: "!(has(oldSelf.images) && (has(self.images) && size(self.images) > 0 && (size(self.images) > 1 || (has(self.images[0].imageId) && size(self.images[0].imageId) > 0))) && ((has(self.imageId) && size(self.imageId) > 0) && !(has(oldSelf.imageId) && size(oldSelf.imageId) > 0) || (has(self.imageSelectorTerms) && size(self.imageSelectorTerms) > 0 && (size(self.imageSelectorTerms) > 1 || (has(self.imageSelectorTerms[0].name) && size(self.imageSelectorTerms[0].name) > 0) || (has(self.imageSelectorTerms[0].owner) && size(self.imageSelectorTerms[0].owner) > 0))) && !(has(oldSelf.imageSelectorTerms) && size(oldSelf.imageSelectorTerms) > 0 && (size(oldSelf.imageSelectorTerms) > 1 || (has(oldSelf.imageSelectorTerms[0].name) && size(oldSelf.imageSelectorTerms[0].name) > 0) || (has(oldSelf.imageSelectorTerms[0].owner) && size(oldSelf.imageSelectorTerms[0].owner) > 0)))))"
                - message: "if instanceTypes is not in your manifest, let go of it with this patch, which leaves the cloud as it is, and apply again: kubectl patch KIND NAME --type=json -p '[{\"op\":\"move\",\"from\":\"/spec/forProvider/instanceTypes\",\"path\":\"/spec/initProvider/instanceTypes\"}]'"
                  rule: "!(has(oldSelf.instanceTypes) && (has(self.instanceTypes) && size(self.instanceTypes) > 0) && ((has(self.instanceTypesFilters) && size(self.instanceTypesFilters) > 0 && ((has(self.instanceTypesFilters[0].categories) && size(self.instanceTypesFilters[0].categories) > 0) || (has(self.instanceTypesFilters[0].diskTypes) && size(self.instanceTypesFilters[0].diskTypes) > 0) || (has(self.instanceTypesFilters[0].encryptionInTransitSupported)) || (has(self.instanceTypesFilters[0].excludeFamilies) && size(self.instanceTypesFilters[0].excludeFamilies) > 0) || (has(self.instanceTypesFilters[0].excludeGenerations) && size(self.instanceTypesFilters[0].excludeGenerations) > 0) || (has(self.instanceTypesFilters[0].excludeMetal)) || (has(self.instanceTypesFilters[0].hypervisor) && size(self.instanceTypesFilters[0].hypervisor) > 0) || (has(self.instanceTypesFilters[0].includeFamilies) && size(self.instanceTypesFilters[0].includeFamilies) > 0) || (has(self.instanceTypesFilters[0].includeGenerations) && size(self.instanceTypesFilters[0].includeGenerations) > 0) || (has(self.instanceTypesFilters[0].isEnaSupported) && size(self.instanceTypesFilters[0].isEnaSupported) > 0) || (has(self.instanceTypesFilters[0].maxGpu) && self.instanceTypesFilters[0].maxGpu != -1.0) || (has(self.instanceTypesFilters[0].maxInstancePrice) && self.instanceTypesFilters[0].maxInstancePrice != -1.0) || (has(self.instanceTypesFilters[0].maxMemoryGib) && self.instanceTypesFilters[0].maxMemoryGib != -1.0) || (has(self.instanceTypesFilters[0].maxNetworkPerformance) && self.instanceTypesFilters[0].maxNetworkPerformance != -1.0) || (has(self.instanceTypesFilters[0].maxVcpu) && self.instanceTypesFilters[0].maxVcpu != -1.0) || (has(self.instanceTypesFilters[0].minEnis) && self.instanceTypesFilters[0].minEnis != -1.0) || (has(self.instanceTypesFilters[0].minGpu) && self.instanceTypesFilters[0].minGpu != -1.0) || (has(self.instanceTypesFilters[0].minInstancePrice) && self.instanceTypesFilters[0].minInstancePrice != -1.0) || (has(self.instanceTypesFilters[0].minMemoryGib) && self.instanceTypesFilters[0].minMemoryGib != -1.0) || (has(self.instanceTypesFilters[0].minNetworkPerformance) && self.instanceTypesFilters[0].minNetworkPerformance != -1.0) || (has(self.instanceTypesFilters[0].minVcpu) && self.instanceTypesFilters[0].minVcpu != -1.0) || (has(self.instanceTypesFilters[0].rootDeviceTypes) && size(self.instanceTypesFilters[0].rootDeviceTypes) > 0) || (has(self.instanceTypesFilters[0].virtualizationTypes) && size(self.instanceTypesFilters[0].virtualizationTypes) > 0))) && !(has(oldSelf.instanceTypesFilters) && size(oldSelf.instanceTypesFilters) > 0 && ((has(oldSelf.instanceTypesFilters[0].categories) && size(oldSelf.instanceTypesFilters[0].categories) > 0) || (has(oldSelf.instanceTypesFilters[0].diskTypes) && size(oldSelf.instanceTypesFilters[0].diskTypes) > 0) || (has(oldSelf.instanceTypesFilters[0].encryptionInTransitSupported)) || (has(oldSelf.instanceTypesFilters[0].excludeFamilies) && size(oldSelf.instanceTypesFilters[0].excludeFamilies) > 0) || (has(oldSelf.instanceTypesFilters[0].excludeGenerations) && size(oldSelf.instanceTypesFilters[0].excludeGenerations) > 0) || (has(oldSelf.instanceTypesFilters[0].excludeMetal)) || (has(oldSelf.instanceTypesFilters[0].hypervisor) && size(oldSelf.instanceTypesFilters[0].hypervisor) > 0) || (has(oldSelf.instanceTypesFilters[0].includeFamilies) && size(oldSelf.instanceTypesFilters[0].includeFamilies) > 0) || (has(oldSelf.instanceTypesFilters[0].includeGenerations) && size(oldSelf.instanceTypesFilters[0].includeGenerations) > 0) || (has(oldSelf.instanceTypesFilters[0].isEnaSupported) && size(oldSelf.instanceTypesFilters[0].isEnaSupported) > 0) || (has(oldSelf.instanceTypesFilters[0].maxGpu) && oldSelf.instanceTypesFilters[0].maxGpu != -1.0) || (has(oldSelf.instanceTypesFilters[0].maxInstancePrice) && oldSelf.instanceTypesFilters[0].maxInstancePrice != -1.0) || (has(oldSelf.instanceTypesFilters[0].maxMemoryGib) && oldSelf.instanceTypesFilters[0].maxMemoryGib != -1.0) || (has(oldSelf.instanceTypesFilters[0].maxNetworkPerformance) && oldSelf.instanceTypesFilters[0].maxNetworkPerformance != -1.0) || (has(oldSelf.instanceTypesFilters[0].maxVcpu) && oldSelf.instanceTypesFilters[0].maxVcpu != -1.0) || (has(oldSelf.instanceTypesFilters[0].minEnis) && oldSelf.instanceTypesFilters[0].minEnis != -1.0) || (has(oldSelf.instanceTypesFilters[0].minGpu) && oldSelf.instanceTypesFilters[0].minGpu != -1.0) || (has(oldSelf.instanceTypesFilters[0].minInstancePrice) && oldSelf.instanceTypesFilters[0].minInstancePrice != -1.0) || (has(oldSelf.instanceTypesFilters[0].minMemoryGib) && oldSelf.instanceTypesFilters[0].minMemoryGib != -1.0) || (has(oldSelf.instanceTypesFilters[0].minNetworkPerformance) && oldSelf.instanceTypesFilters[0].minNetworkPerformance != -1.0) || (has(oldSelf.instanceTypesFilters[0].minVcpu) && oldSelf.instanceTypesFilters[0].minVcpu != -1.0) || (has(oldSelf.instanceTypesFilters[0].rootDeviceTypes) && size(oldSelf.instanceTypesFilters[0].rootDeviceTypes) > 0) || (has(oldSelf.instanceTypesFilters[0].virtualizationTypes) && size(oldSelf.instanceTypesFilters[0].virtualizationTypes) > 0)))))"
                - message: "if instanceTypesFilters is not in your manifest, let go of it with this patch, which leaves the cloud as it is, and apply again: kubectl patch KIND NAME --type=json -p '[{\"op\":\"move\",\"from\":\"/spec/forProvider/instanceTypesFilters\",\"path\":\"/spec/initProvider/instanceTypesFilters\"}]'"
                  rule: "!(has(oldSelf.instanceTypesFilters) && (has(self.instanceTypesFilters) && size(self.instanceTypesFilters) > 0 && ((has(self.instanceTypesFilters[0].categories) && size(self.instanceTypesFilters[0].categories) > 0) || (has(self.instanceTypesFilters[0].diskTypes) && size(self.instanceTypesFilters[0].diskTypes) > 0) || (has(self.instanceTypesFilters[0].encryptionInTransitSupported)) || (has(self.instanceTypesFilters[0].excludeFamilies) && size(self.instanceTypesFilters[0].excludeFamilies) > 0) || (has(self.instanceTypesFilters[0].excludeGenerations) && size(self.instanceTypesFilters[0].excludeGenerations) > 0) || (has(self.instanceTypesFilters[0].excludeMetal)) || (has(self.instanceTypesFilters[0].hypervisor) && size(self.instanceTypesFilters[0].hypervisor) > 0) || (has(self.instanceTypesFilters[0].includeFamilies) && size(self.instanceTypesFilters[0].includeFamilies) > 0) || (has(self.instanceTypesFilters[0].includeGenerations) && size(self.instanceTypesFilters[0].includeGenerations) > 0) || (has(self.instanceTypesFilters[0].isEnaSupported) && size(self.instanceTypesFilters[0].isEnaSupported) > 0) || (has(self.instanceTypesFilters[0].maxGpu) && self.instanceTypesFilters[0].maxGpu != -1.0) || (has(self.instanceTypesFilters[0].maxInstancePrice) && self.instanceTypesFilters[0].maxInstancePrice != -1.0) || (has(self.instanceTypesFilters[0].maxMemoryGib) && self.instanceTypesFilters[0].maxMemoryGib != -1.0) || (has(self.instanceTypesFilters[0].maxNetworkPerformance) && self.instanceTypesFilters[0].maxNetworkPerformance != -1.0) || (has(self.instanceTypesFilters[0].maxVcpu) && self.instanceTypesFilters[0].maxVcpu != -1.0) || (has(self.instanceTypesFilters[0].minEnis) && self.instanceTypesFilters[0].minEnis != -1.0) || (has(self.instanceTypesFilters[0].minGpu) && self.instanceTypesFilters[0].minGpu != -1.0) || (has(self.instanceTypesFilters[0].minInstancePrice) && self.instanceTypesFilters[0].minInstancePrice != -1.0) || (has(self.instanceTypesFilters[0].minMemoryGib) && self.instanceTypesFilters[0].minMemoryGib != -1.0) || (has(self.instanceTypesFilters[0].minNetworkPerformance) && self.instanceTypesFilters[0].minNetworkPerformance != -1.0) || (has(self.instanceTypesFilters[0].minVcpu) && self.instanceTypesFilters[0].minVcpu != -1.0) || (has(self.instanceTypesFilters[0].rootDeviceTypes) && size(self.instanceTypesFilters[0].rootDeviceTypes) > 0) || (has(self.instanceTypesFilters[0].virtualizationTypes) && size(self.instanceTypesFilters[0].virtualizationTypes) > 0))) && ((has(self.instanceTypes) && size(self.instanceTypes) > 0) && !(has(oldSelf.instanceTypes) && size(oldSelf.instanceTypes) > 0)))"
                - message: "if rootVolumeSize is not in your manifest, let go of it with this patch, which leaves the cloud as it is, and apply again: kubectl patch KIND NAME --type=json -p '[{\"op\":\"move\",\"from\":\"/spec/forProvider/rootVolumeSize\",\"path\":\"/spec/initProvider/rootVolumeSize\"}]'"
                  rule: "!(has(oldSelf.rootVolumeSize) && (has(self.rootVolumeSize) && self.rootVolumeSize != 0.0) && ((has(self.blockDeviceMappings) && size(self.blockDeviceMappings) > 0 && (size(self.blockDeviceMappings) > 1 || (has(self.blockDeviceMappings[0].deviceName) && size(self.blockDeviceMappings[0].deviceName) > 0) || (has(self.blockDeviceMappings[0].ebs) && size(self.blockDeviceMappings[0].ebs) > 0 && ((has(self.blockDeviceMappings[0].ebs[0].deleteOnTermination)) || (has(self.blockDeviceMappings[0].ebs[0].dynamicIops) && size(self.blockDeviceMappings[0].ebs[0].dynamicIops) > 0 && ((has(self.blockDeviceMappings[0].ebs[0].dynamicIops[0].baseSize)) || (has(self.blockDeviceMappings[0].ebs[0].dynamicIops[0].resource) && size(self.blockDeviceMappings[0].ebs[0].dynamicIops[0].resource) > 0) || (has(self.blockDeviceMappings[0].ebs[0].dynamicIops[0].sizePerResourceUnit)))) || (has(self.blockDeviceMappings[0].ebs[0].dynamicVolumeSize) && size(self.blockDeviceMappings[0].ebs[0].dynamicVolumeSize) > 0 && ((has(self.blockDeviceMappings[0].ebs[0].dynamicVolumeSize[0].baseSize)) || (has(self.blockDeviceMappings[0].ebs[0].dynamicVolumeSize[0].resource) && size(self.blockDeviceMappings[0].ebs[0].dynamicVolumeSize[0].resource) > 0) || (has(self.blockDeviceMappings[0].ebs[0].dynamicVolumeSize[0].sizePerResourceUnit)))) || (has(self.blockDeviceMappings[0].ebs[0].encrypted)) || (has(self.blockDeviceMappings[0].ebs[0].iops) && self.blockDeviceMappings[0].ebs[0].iops != 0.0) || (has(self.blockDeviceMappings[0].ebs[0].kmsKeyId) && size(self.blockDeviceMappings[0].ebs[0].kmsKeyId) > 0) || (has(self.blockDeviceMappings[0].ebs[0].snapshotId) && size(self.blockDeviceMappings[0].ebs[0].snapshotId) > 0) || (has(self.blockDeviceMappings[0].ebs[0].throughput) && self.blockDeviceMappings[0].ebs[0].throughput != 0.0) || (has(self.blockDeviceMappings[0].ebs[0].volumeSize) && self.blockDeviceMappings[0].ebs[0].volumeSize != 0.0) || (has(self.blockDeviceMappings[0].ebs[0].volumeType) && size(self.blockDeviceMappings[0].ebs[0].volumeType) > 0))) || (has(self.blockDeviceMappings[0].noDevice) && size(self.blockDeviceMappings[0].noDevice) > 0) || (has(self.blockDeviceMappings[0].virtualName) && size(self.blockDeviceMappings[0].virtualName) > 0))) && !(has(oldSelf.blockDeviceMappings) && size(oldSelf.blockDeviceMappings) > 0 && (size(oldSelf.blockDeviceMappings) > 1 || (has(oldSelf.blockDeviceMappings[0].deviceName) && size(oldSelf.blockDeviceMappings[0].deviceName) > 0) || (has(oldSelf.blockDeviceMappings[0].ebs) && size(oldSelf.blockDeviceMappings[0].ebs) > 0 && ((has(oldSelf.blockDeviceMappings[0].ebs[0].deleteOnTermination)) || (has(oldSelf.blockDeviceMappings[0].ebs[0].dynamicIops) && size(oldSelf.blockDeviceMappings[0].ebs[0].dynamicIops) > 0 && ((has(oldSelf.blockDeviceMappings[0].ebs[0].dynamicIops[0].baseSize)) || (has(oldSelf.blockDeviceMappings[0].ebs[0].dynamicIops[0].resource) && size(oldSelf.blockDeviceMappings[0].ebs[0].dynamicIops[0].resource) > 0) || (has(oldSelf.blockDeviceMappings[0].ebs[0].dynamicIops[0].sizePerResourceUnit)))) || (has(oldSelf.blockDeviceMappings[0].ebs[0].dynamicVolumeSize) && size(oldSelf.blockDeviceMappings[0].ebs[0].dynamicVolumeSize) > 0 && ((has(oldSelf.blockDeviceMappings[0].ebs[0].dynamicVolumeSize[0].baseSize)) || (has(oldSelf.blockDeviceMappings[0].ebs[0].dynamicVolumeSize[0].resource) && size(oldSelf.blockDeviceMappings[0].ebs[0].dynamicVolumeSize[0].resource) > 0) || (has(oldSelf.blockDeviceMappings[0].ebs[0].dynamicVolumeSize[0].sizePerResourceUnit)))) || (has(oldSelf.blockDeviceMappings[0].ebs[0].encrypted)) || (has(oldSelf.blockDeviceMappings[0].ebs[0].iops) && oldSelf.blockDeviceMappings[0].ebs[0].iops != 0.0) || (has(oldSelf.blockDeviceMappings[0].ebs[0].kmsKeyId) && size(oldSelf.blockDeviceMappings[0].ebs[0].kmsKeyId) > 0) || (has(oldSelf.blockDeviceMappings[0].ebs[0].snapshotId) && size(oldSelf.blockDeviceMappings[0].ebs[0].snapshotId) > 0) || (has(oldSelf.blockDeviceMappings[0].ebs[0].throughput) && oldSelf.blockDeviceMappings[0].ebs[0].throughput != 0.0) || (has(oldSelf.blockDeviceMappings[0].ebs[0].volumeSize) && oldSelf.blockDeviceMappings[0].ebs[0].volumeSize != 0.0) || (has(oldSelf.blockDeviceMappings[0].ebs[0].volumeType) && size(oldSelf.blockDeviceMappings[0].ebs[0].volumeType) > 0))) || (has(oldSelf.blockDeviceMappings[0].noDevice) && size(oldSelf.blockDeviceMappings[0].noDevice) > 0) || (has(oldSelf.blockDeviceMappings[0].virtualName) && size(oldSelf.blockDeviceMappings[0].virtualName) > 0)))))"
                - message: "if securityGroups is not in your manifest, let go of it with this patch, which leaves the cloud as it is, and apply again: kubectl patch KIND NAME --type=json -p '[{\"op\":\"move\",\"from\":\"/spec/forProvider/securityGroups\",\"path\":\"/spec/initProvider/securityGroups\"}]'"
                  rule: "!(has(oldSelf.securityGroups) && (has(self.securityGroups) && size(self.securityGroups) > 0) && ((has(self.securityGroupSelectorTerms) && size(self.securityGroupSelectorTerms) > 0 && (size(self.securityGroupSelectorTerms) > 1 || (has(self.securityGroupSelectorTerms[0].tags) && size(self.securityGroupSelectorTerms[0].tags) > 0))) && !(has(oldSelf.securityGroupSelectorTerms) && size(oldSelf.securityGroupSelectorTerms) > 0 && (size(oldSelf.securityGroupSelectorTerms) > 1 || (has(oldSelf.securityGroupSelectorTerms[0].tags) && size(oldSelf.securityGroupSelectorTerms[0].tags) > 0)))))"
                - message: "if subnetIds is not in your manifest, let go of it with this patch, which leaves the cloud as it is, and apply again: kubectl patch KIND NAME --type=json -p '[{\"op\":\"move\",\"from\":\"/spec/forProvider/subnetIds\",\"path\":\"/spec/initProvider/subnetIds\"}]'"
                  rule: "!(has(oldSelf.subnetIds) && (has(self.subnetIds) && size(self.subnetIds) > 0) && ((has(self.subnetSelectorTerms) && size(self.subnetSelectorTerms) > 0 && (size(self.subnetSelectorTerms) > 1 || (has(self.subnetSelectorTerms[0].tags) && size(self.subnetSelectorTerms[0].tags) > 0))) && !(has(oldSelf.subnetSelectorTerms) && size(oldSelf.subnetSelectorTerms) > 0 && (size(oldSelf.subnetSelectorTerms) > 1 || (has(oldSelf.subnetSelectorTerms[0].tags) && size(oldSelf.subnetSelectorTerms[0].tags) > 0)))))"
              initProvider:
                description: >-
                  Fields that are sent at creation, where forProvider lacks them, and then left
                  alone.
                properties:
                  associatePublicIpAddress:
                    description: >-
                      Whether nodes get a public IP address. Unset follows the cluster, so it differs
                      from false.
                    type: boolean
                  autoscaleDown:
                    description: How fast the autoscaler may remove nodes.
                    items:
                      properties:
                        isAggressiveScaleDownEnabled:
                          description: Removes idle nodes without the usual wait.
                          type: boolean
                        maxScaleDownPercentage:
                          description: >-
                            The share of nodes, in percent, that may be removed at once. The cluster must
                            leave it unset.
                          type: number
                      type: object
                    type: array
                    x-kubernetes-validations:
                    - message: >-
                        spec.initProvider.autoscaleDown[0].maxScaleDownPercentage must be from 0.1 to
                        100
                      optionalOldSelf: true
                      rule: >-
                        (size(self) == 0 || (!has(self[0].maxScaleDownPercentage) ||
                        (self[0].maxScaleDownPercentage == -1.0 || self[0].maxScaleDownPercentage >= 0.1 &&
                        self[0].maxScaleDownPercentage <= 100.0))) || (oldSelf.hasValue() && !((size(oldSelf.value()) ==
                        0 || (!has(oldSelf.value()[0].maxScaleDownPercentage) ||
                        (oldSelf.value()[0].maxScaleDownPercentage == -1.0 || oldSelf.value()[0].maxScaleDownPercentage >= 0.1
                        && oldSelf.value()[0].maxScaleDownPercentage <= 100.0)))))
                    - message: spec.initProvider.autoscaleDown takes one item; merge the items into one
                      optionalOldSelf: true
                      rule: size(self) <= 1 || (oldSelf.hasValue() && !(size(oldSelf.value()) <= 1))
                  autoscaleHeadrooms:
                    description: Spare capacity to keep ready, in units of a fixed size.
                    items:
                      properties:
                        cpuPerUnit:
                          description: Millicores in one unit.
                          type: number
                        gpuPerUnit:
                          description: GPUs in one unit.
                          type: number
                        memoryPerUnit:
                          description: MiB of memory in one unit.
                          type: number
                        numOfUnits:
                          description: How many units to keep free.
                          type: number
                      type: object
                    maxItems: 256
                    type: array
                  autoscaleHeadroomsAutomatic:
                    description: Spare capacity to keep ready, as a share of what is running.
                    items:
                      properties:
                        autoHeadroomPercentage:
                          description: >-
                            Spare capacity in percent of the running workload. The cluster must have
                            isAutoConfig on.
                          type: number
                      type: object
                    type: array
                    x-kubernetes-validations:
                    - message: >-
                        spec.initProvider.autoscaleHeadroomsAutomatic[0].autoHeadroomPercentage must be
                        from 0 to 200
                      optionalOldSelf: true
                      rule: >-
                        (size(self) == 0 || (!has(self[0].autoHeadroomPercentage) ||
                        (self[0].autoHeadroomPercentage == -1.0 || self[0].autoHeadroomPercentage >= 0.0 &&
                        self[0].autoHeadroomPercentage <= 200.0))) || (oldSelf.hasValue() && !((size(oldSelf.value()) ==
                        0 || (!has(oldSelf.value()[0].autoHeadroomPercentage) ||
                        (oldSelf.value()[0].autoHeadroomPercentage == -1.0 || oldSelf.value()[0].autoHeadroomPercentage >= 0.0
                        && oldSelf.value()[0].autoHeadroomPercentage <= 200.0)))))
                    - message: >-
                        spec.initProvider.autoscaleHeadroomsAutomatic takes one item; merge the items
                        into one
                      optionalOldSelf: true
                      rule: size(self) <= 1 || (oldSelf.hasValue() && !(size(oldSelf.value()) <= 1))
                  blockDeviceMappings:
                    description: The volumes that each node starts with.
                    items:
                      properties:
                        deviceName:
                          description: Where the volume attaches, such as /dev/xvda.
                          type: string
                        ebs:
                          description: The EBS volume to attach.
                          items:
                            properties:
                              deleteOnTermination:
                                description: >-
                                  Whether the volume is deleted with its node. Unset leaves the choice to AWS and
                                  the AMI.
                                type: boolean
                              dynamicIops:
                                description: Scales the volume's IOPS with the size of the node.
                                items:
                                  properties:
                                    baseSize:
                                      description: IOPS that every node gets.
                                      type: number
                                    resource:
                                      description: What the IOPS grow with.
                                      type: string
                                    sizePerResourceUnit:
                                      description: IOPS added for each unit of that resource.
                                      type: number
                                  type: object
                                type: array
                              dynamicVolumeSize:
                                description: Scales the volume's size with the size of the node.
                                items:
                                  properties:
                                    baseSize:
                                      description: GiB that every node gets.
                                      type: number
                                    resource:
                                      description: What the size grows with.
                                      type: string
                                    sizePerResourceUnit:
                                      description: GiB added for each unit of that resource.
                                      type: number
                                  type: object
                                type: array
                              encrypted:
                                description: Whether the volume is encrypted.
                                type: boolean
                              iops:
                                description: Provisioned input and output operations a second.
                                type: number
                              kmsKeyId:
                                description: The KMS key that encrypts the volume.
                                type: string
                              snapshotId:
                                description: The snapshot that the volume starts from.
                                type: string
                              throughput:
                                description: Provisioned throughput in MiB a second, for gp3 volumes.
                                type: number
                              volumeSize:
                                description: The volume's size in GiB.
                                type: number
                              volumeType:
                                description: The EBS volume type.
                                type: string
                            type: object
                          type: array
                        noDevice:
                          description: Set to "" on a device without ebs to leave out a volume that the AMI brings.
                          type: string
                        virtualName:
                          description: The instance-store disk to attach, such as ephemeral0.
                          type: string
                      type: object
                    maxItems: 256
                    type: array
                    x-kubernetes-validations:
                    - message: "spec.initProvider.blockDeviceMappings[].ebs[0]: throughput needs volumeType gp3"
                      optionalOldSelf: true
                      rule: >-
                        self.all(x0, (!has(x0.ebs) || (size(x0.ebs) == 0 || (!has(x0.ebs[0].throughput)
                        || x0.ebs[0].throughput == 0.0 || has(x0.ebs[0].volumeType) &&
                        x0.ebs[0].volumeType == 'gp3')))) || (oldSelf.hasValue() && self == oldSelf.value())
                    - message: "spec.initProvider.blockDeviceMappings[].ebs[0]: dynamicVolumeSize needs a volumeType"
                      optionalOldSelf: true
                      rule: >-
                        self.all(x0, (!has(x0.ebs) || (size(x0.ebs) == 0 ||
                        (!has(x0.ebs[0].dynamicVolumeSize) || size(x0.ebs[0].dynamicVolumeSize) == 0 ||
                        !has(x0.ebs[0].dynamicVolumeSize[0].baseSize) || has(x0.ebs[0].volumeType) && x0.ebs[0].volumeType != ''))))
                        || (oldSelf.hasValue() && self == oldSelf.value())
                    - message: "spec.initProvider.blockDeviceMappings[].ebs[0]: dynamicIops needs a volumeType"
                      optionalOldSelf: true
                      rule: >-
                        self.all(x0, (!has(x0.ebs) || (size(x0.ebs) == 0 ||
                        (!has(x0.ebs[0].dynamicIops) || size(x0.ebs[0].dynamicIops) == 0 || !has(x0.ebs[0].dynamicIops[0].baseSize)
                        || has(x0.ebs[0].volumeType) && x0.ebs[0].volumeType != '')))) ||
                        (oldSelf.hasValue() && self == oldSelf.value())
                    - message: "spec.initProvider.blockDeviceMappings[].ebs[0]: dynamicIops and iops exclude each other; remove one"
                      optionalOldSelf: true
                      rule: >-
                        self.all(x0, (!has(x0.ebs) || (size(x0.ebs) == 0 ||
                        !((has(x0.ebs[0].dynamicIops) && size(x0.ebs[0].dynamicIops) > 0 &&
                        ((has(x0.ebs[0].dynamicIops[0].baseSize)) || (has(x0.ebs[0].dynamicIops[0].resource) &&
                        size(x0.ebs[0].dynamicIops[0].resource) > 0) || (has(x0.ebs[0].dynamicIops[0].sizePerResourceUnit)))) &&
                        (has(x0.ebs[0].iops) && x0.ebs[0].iops != 0.0))))) || (oldSelf.hasValue() && self ==
                        oldSelf.value())
                    - message: "spec.initProvider.blockDeviceMappings[].ebs[0]: dynamicVolumeSize and volumeSize exclude each other; remove one"
                      optionalOldSelf: true
                      rule: >-
                        self.all(x0, (!has(x0.ebs) || (size(x0.ebs) == 0 ||
                        !((has(x0.ebs[0].dynamicVolumeSize) && size(x0.ebs[0].dynamicVolumeSize) > 0 &&
                        ((has(x0.ebs[0].dynamicVolumeSize[0].baseSize)) || (has(x0.ebs[0].dynamicVolumeSize[0].resource) &&
                        size(x0.ebs[0].dynamicVolumeSize[0].resource) > 0) ||
                        (has(x0.ebs[0].dynamicVolumeSize[0].sizePerResourceUnit)))) && (has(x0.ebs[0].volumeSize) && x0.ebs[0].volumeSize !=
                        0.0))))) || (oldSelf.hasValue() && self == oldSelf.value())
                    - message: >-
                        spec.initProvider.blockDeviceMappings[].ebs[0].dynamicIops[0].resource must be
                        one of CPU, memory
                      optionalOldSelf: true
                      rule: >-
                        self.all(x0, (!has(x0.ebs) || (size(x0.ebs) == 0 ||
                        (!has(x0.ebs[0].dynamicIops) || (size(x0.ebs[0].dynamicIops) == 0 ||
                        (!has(x0.ebs[0].dynamicIops[0].resource) || (x0.ebs[0].dynamicIops[0].resource == '' ||
                        x0.ebs[0].dynamicIops[0].resource in ['CPU', 'memory']))))))) || (oldSelf.hasValue() && self == oldSelf.value())
                    - message: >-
                        spec.initProvider.blockDeviceMappings[].ebs[0].dynamicVolumeSize[0].resource
                        must be one of CPU
                      optionalOldSelf: true
                      rule: >-
                        self.all(x0, (!has(x0.ebs) || (size(x0.ebs) == 0 ||
                        (!has(x0.ebs[0].dynamicVolumeSize) || (size(x0.ebs[0].dynamicVolumeSize) == 0 ||
                        (!has(x0.ebs[0].dynamicVolumeSize[0].resource) || (x0.ebs[0].dynamicVolumeSize[0].resource == '' ||
                        x0.ebs[0].dynamicVolumeSize[0].resource in ['CPU']))))))) || (oldSelf.hasValue() && self
                        == oldSelf.value())
                    - message: spec.initProvider.blockDeviceMappings[].ebs[0].iops must be at least 0
                      optionalOldSelf: true
                      rule: >-
                        self.all(x0, (!has(x0.ebs) || (size(x0.ebs) == 0 || (!has(x0.ebs[0].iops) ||
                        (x0.ebs[0].iops == 0.0 || x0.ebs[0].iops >= 0.0))))) || (oldSelf.hasValue() && self
                        == oldSelf.value())
                    - message: >-
                        spec.initProvider.blockDeviceMappings[].ebs[0].throughput must be from 125 to
                        1000
                      optionalOldSelf: true
                      rule: >-
                        self.all(x0, (!has(x0.ebs) || (size(x0.ebs) == 0 || (!has(x0.ebs[0].throughput)
                        || (x0.ebs[0].throughput == 0.0 || x0.ebs[0].throughput >= 125.0 &&
                        x0.ebs[0].throughput <= 1000.0))))) || (oldSelf.hasValue() && self == oldSelf.value())
                    - message: >-
                        spec.initProvider.blockDeviceMappings[].ebs[0].volumeType must be one of
                        standard, io1, io2, gp2, gp3, st1, sc1
                      optionalOldSelf: true
                      rule: >-
                        self.all(x0, (!has(x0.ebs) || (size(x0.ebs) == 0 || (!has(x0.ebs[0].volumeType)
                        || (x0.ebs[0].volumeType == '' || x0.ebs[0].volumeType in ['standard', 'io1',
                        'io2', 'gp2', 'gp3', 'st1', 'sc1']))))) || (oldSelf.hasValue() && self ==
                        oldSelf.value())
                    - message: >-
                        spec.initProvider.blockDeviceMappings[].ebs takes one item; merge the items
                        into one
                      optionalOldSelf: true
                      rule: >-
                        self.all(x0, (!has(x0.ebs) || size(x0.ebs) <= 1)) || (oldSelf.hasValue() &&
                        self == oldSelf.value())
                    - message: >-
                        spec.initProvider.blockDeviceMappings[].ebs[0].dynamicIops takes one item;
                        merge the items into one
                      optionalOldSelf: true
                      rule: >-
                        self.all(x0, (!has(x0.ebs) || (size(x0.ebs) == 0 ||
                        (!has(x0.ebs[0].dynamicIops) || size(x0.ebs[0].dynamicIops) <= 1)))) || (oldSelf.hasValue() && self ==
                        oldSelf.value())
                    - message: >-
                        spec.initProvider.blockDeviceMappings[].ebs[0].dynamicVolumeSize takes one
                        item; merge the items into one
                      optionalOldSelf: true
                      rule: >-
                        self.all(x0, (!has(x0.ebs) || (size(x0.ebs) == 0 ||
                        (!has(x0.ebs[0].dynamicVolumeSize) || size(x0.ebs[0].dynamicVolumeSize) <= 1)))) || (oldSelf.hasValue() &&
                        self == oldSelf.value())
                  createOptions:
                    description: What to do when the group is created.
                    items:
                      properties:
                        initialNodes:
                          description: How many nodes to start at once, without waiting for pods that need them.
                          type: number
                      type: object
                    type: array
                    x-kubernetes-validations:
                    - message: spec.initProvider.createOptions takes one item; merge the items into one
                      optionalOldSelf: true
                      rule: size(self) <= 1 || (oldSelf.hasValue() && !(size(oldSelf.value()) <= 1))
                  deleteOptions:
                    description: What to do when the group is deleted.
                    items:
                      properties:
                        deleteNodes:
                          description: >-
                            Also drains and removes the group's nodes. Otherwise they keep running, in no
                            group.
                          type: boolean
                        forceDelete:
                          description: Allows deleting the last group of a cluster that serves only as a template.
                          type: boolean
                      type: object
                    type: array
                    x-kubernetes-validations:
                    - message: spec.initProvider.deleteOptions takes one item; merge the items into one
                      optionalOldSelf: true
                      rule: size(self) <= 1 || (oldSelf.hasValue() && !(size(oldSelf.value()) <= 1))
                  elasticIpPool:
                    description: Gives nodes addresses from your Elastic IPs.
                    items:
                      properties:
                        tagSelector:
                          description: Picks the Elastic IPs by one of their tags.
                          items:
                            properties:
                              tagKey:
                                description: The tag that an address must have.
                                type: string
                              tagValue:
                                description: The value that the tag must have; any value if unset.
                                type: string
                            type: object
                          type: array
                      type: object
                    type: array
                    x-kubernetes-validations:
                    - message: spec.initProvider.elasticIpPool takes one item; merge the items into one
                      optionalOldSelf: true
                      rule: size(self) <= 1 || (oldSelf.hasValue() && !(size(oldSelf.value()) <= 1))
                    - message: >-
                        spec.initProvider.elasticIpPool[0].tagSelector takes one item; merge the items
                        into one
                      optionalOldSelf: true
                      rule: >-
                        (size(self) == 0 || (!has(self[0].tagSelector) || size(self[0].tagSelector) <=
                        1)) || (oldSelf.hasValue() && !((size(oldSelf.value()) == 0 ||
                        (!has(oldSelf.value()[0].tagSelector) || size(oldSelf.value()[0].tagSelector) <= 1))))
                  ephemeralStorage:
                    description: >-
                      Tells Ocean which volume holds pods' ephemeral storage, when the root volume
                      does not.
                    items:
                      properties:
                        ephemeralStorageDeviceName:
                          description: The device, as blockDeviceMappings or the AMI names it.
                          type: string
                      type: object
                    type: array
                    x-kubernetes-validations:
                    - message: spec.initProvider.ephemeralStorage takes one item; merge the items into one
                      optionalOldSelf: true
                      rule: size(self) <= 1 || (oldSelf.hasValue() && !(size(oldSelf.value()) <= 1))
                  gpu:
                    description: How pods share a GPU.
                    items:
                      properties:
                        sharing:
                          description: The way of sharing. Spot takes one.
                          items:
                            properties:
                              config:
                                description: Settings for this way of sharing.
                                items:
                                  properties:
                                    replicas:
                                      description: How many pods may use one GPU.
                                      type: number
                                  type: object
                                type: array
                              gpuSharingType:
                                description: How the GPU is divided.
                                type: string
                            type: object
                          maxItems: 256
                          type: array
                      type: object
                    type: array
                    x-kubernetes-validations:
                    - message: "spec.initProvider.gpu[0]: sharing takes one item"
                      optionalOldSelf: true
                      rule: >-
                        (size(self) == 0 || (!has(self[0].sharing) || size(self[0].sharing) <= 1)) ||
                        (oldSelf.hasValue() && !((size(oldSelf.value()) == 0 ||
                        (!has(oldSelf.value()[0].sharing) || size(oldSelf.value()[0].sharing) <= 1))))
                    - message: spec.initProvider.gpu[0].sharing[].config[0].replicas must be at least 1
                      optionalOldSelf: true
                      rule: >-
                        (size(self) == 0 || (!has(self[0].sharing) || self[0].sharing.all(x0,
                        (!has(x0.config) || (size(x0.config) == 0 || (!has(x0.config[0].replicas) ||
                        (x0.config[0].replicas >= 1.0))))))) || (oldSelf.hasValue() && self == oldSelf.value())
                    - message: spec.initProvider.gpu[0].sharing[].gpuSharingType must be one of timeSlicing
                      optionalOldSelf: true
                      rule: >-
                        (size(self) == 0 || (!has(self[0].sharing) || self[0].sharing.all(x0,
                        (!has(x0.gpuSharingType) || (x0.gpuSharingType == '' || x0.gpuSharingType in
                        ['timeSlicing']))))) || (oldSelf.hasValue() && self == oldSelf.value())
                    - message: spec.initProvider.gpu takes one item; merge the items into one
                      optionalOldSelf: true
                      rule: size(self) <= 1 || (oldSelf.hasValue() && !(size(oldSelf.value()) <= 1))
                    - message: >-
                        spec.initProvider.gpu[0].sharing[].config takes one item; merge the items into
                        one
                      optionalOldSelf: true
                      rule: >-
                        (size(self) == 0 || (!has(self[0].sharing) || self[0].sharing.all(x0,
                        (!has(x0.config) || size(x0.config) <= 1)))) || (oldSelf.hasValue() && self ==
                        oldSelf.value())
                  iamInstanceProfile:
                    description: The nodes' IAM instance profile, by ARN or by name.
                    type: string
                  imageId:
                    description: The AMI that nodes boot from.
                    type: string
                  imageSelectorTerms:
                    description: >-
                      Chooses the newest AMI of each architecture among those that match any term,
                      and keeps to it until the terms are edited or takeNewerImages is set. Needs the
                      ProviderConfig's aws block.
                    items:
                      properties:
                        name:
                          description: The AMI's name, in which * stands for any text and ? for one character.
                          type: string
                        owner:
                          description: >-
                            An AWS account id, self, amazon or aws-marketplace. Anyone can publish an AMI
                            under any name.
                          type: string
                      required:
                      - name
                      - owner
                      type: object
                    maxItems: 256
                    type: array
                    x-kubernetes-validations:
                    - message: "spec.initProvider.imageSelectorTerms[]: a term needs a name and an owner"
                      optionalOldSelf: true
                      rule: >-
                        self.all(x0, (has(x0.name) && size(x0.name) > 0 && has(x0.owner) &&
                        size(x0.owner) > 0)) || (oldSelf.hasValue() && self == oldSelf.value())
                  images:
                    description: The AMIs that nodes boot from, one for each processor architecture.
                    items:
                      properties:
                        imageId:
                          description: The AMI's id.
                          type: string
                      type: object
                    maxItems: 256
                    type: array
                  instanceMetadataOptions:
                    description: How the EC2 instance metadata service answers on the nodes.
                    items:
                      properties:
                        httpPutResponseHopLimit:
                          description: >-
                            How many network hops a metadata token may travel. Pods need 2 to reach the
                            service.
                          type: number
                        httpTokens:
                          description: Whether callers need a session token; required allows only IMDSv2.
                          type: string
                      type: object
                    type: array
                    x-kubernetes-validations:
                    - message: >-
                        spec.initProvider.instanceMetadataOptions[0].httpPutResponseHopLimit must be
                        from 1 to 64
                      optionalOldSelf: true
                      rule: >-
                        (size(self) == 0 || (!has(self[0].httpPutResponseHopLimit) ||
                        (self[0].httpPutResponseHopLimit == 0.0 || self[0].httpPutResponseHopLimit == 1357997531.0 ||
                        self[0].httpPutResponseHopLimit >= 1.0 && self[0].httpPutResponseHopLimit <= 64.0)))
                        || (oldSelf.hasValue() && !((size(oldSelf.value()) == 0 ||
                        (!has(oldSelf.value()[0].httpPutResponseHopLimit) || (oldSelf.value()[0].httpPutResponseHopLimit == 0.0
                        || oldSelf.value()[0].httpPutResponseHopLimit == 1357997531.0 ||
                        oldSelf.value()[0].httpPutResponseHopLimit >= 1.0 && oldSelf.value()[0].httpPutResponseHopLimit
                        <= 64.0)))))
                    - message: >-
                        spec.initProvider.instanceMetadataOptions[0].httpTokens must be one of
                        optional, required
                      optionalOldSelf: true
                      rule: >-
                        (size(self) == 0 || (!has(self[0].httpTokens) || (self[0].httpTokens == '' ||
                        self[0].httpTokens in ['optional', 'required']))) || (oldSelf.hasValue() &&
                        !((size(oldSelf.value()) == 0 || (!has(oldSelf.value()[0].httpTokens) ||
                        (oldSelf.value()[0].httpTokens == '' || oldSelf.value()[0].httpTokens in ['optional',
                        'required'])))))
                    - message: >-
                        spec.initProvider.instanceMetadataOptions takes one item; merge the items into
                        one
                      optionalOldSelf: true
                      rule: size(self) <= 1 || (oldSelf.hasValue() && !(size(oldSelf.value()) <= 1))
                  instanceStorePolicy:
                    description: How the nodes' local instance-store disks are used.
                    items:
                      properties:
                        instanceStorePolicyType:
                          description: RAID0 joins the local disks into one volume for ephemeral storage.
                          type: string
                      type: object
                    type: array
                    x-kubernetes-validations:
                    - message: >-
                        spec.initProvider.instanceStorePolicy[0].instanceStorePolicyType must be one of
                        RAID0
                      optionalOldSelf: true
                      rule: >-
                        (size(self) == 0 || (!has(self[0].instanceStorePolicyType) ||
                        (self[0].instanceStorePolicyType == '' || self[0].instanceStorePolicyType in ['RAID0']))) ||
                        (oldSelf.hasValue() && !((size(oldSelf.value()) == 0 ||
                        (!has(oldSelf.value()[0].instanceStorePolicyType) || (oldSelf.value()[0].instanceStorePolicyType == '' ||
                        oldSelf.value()[0].instanceStorePolicyType in ['RAID0'])))))
                    - message: spec.initProvider.instanceStorePolicy takes one item; merge the items into one
                      optionalOldSelf: true
                      rule: size(self) <= 1 || (oldSelf.hasValue() && !(size(oldSelf.value()) <= 1))
                  instanceTypes:
                    description: The EC2 instance types that Ocean may choose from.
                    items:
                      type: string
                    type: array
                  instanceTypesFilters:
                    description: Lets Ocean choose from every instance type that passes all of these filters.
                    items:
                      properties:
                        categories:
                          description: The purposes that a type may be built for.
                          items:
                            type: string
                          maxItems: 256
                          nullable: true
                          type: array
                          x-kubernetes-list-type: set
                        diskTypes:
                          description: The kinds of disk that a type may have.
                          items:
                            type: string
                          maxItems: 256
                          nullable: true
                          type: array
                          x-kubernetes-list-type: set
                        encryptionInTransitSupported:
                          description: Whether a type must, or must not, encrypt traffic between instances.
                          type: boolean
                        excludeFamilies:
                          description: Families to leave out, such as t2. An asterisk matches any characters.
                          items:
                            type: string
                          nullable: true
                          type: array
                          x-kubernetes-list-type: set
                        excludeGenerations:
                          description: Generations to leave out, such as "4".
                          items:
                            type: string
                          nullable: true
                          type: array
                          x-kubernetes-list-type: set
                        excludeMetal:
                          description: Leaves out bare-metal types.
                          type: boolean
                        hypervisor:
                          description: The hypervisors that a type may run on.
                          items:
                            type: string
                          maxItems: 256
                          nullable: true
                          type: array
                          x-kubernetes-list-type: set
                        includeFamilies:
                          description: >-
                            The only families to choose from, such as m6i. An asterisk matches any
                            characters.
                          items:
                            type: string
                          nullable: true
                          type: array
                          x-kubernetes-list-type: set
                        includeGenerations:
                          description: The only generations to choose from, such as "7".
                          items:
                            type: string
                          nullable: true
                          type: array
                          x-kubernetes-list-type: set
                        isEnaSupported:
                          description: "\"true\" or \"false\": whether a type must, or must not, have an Elastic Network Adapter. Other text means unset."
                          type: string
                        maxGpu:
                          description: The most GPUs.
                          type: number
                        maxInstancePrice:
                          description: The highest on-demand price, in dollars an hour.
                          type: number
                        maxMemoryGib:
                          description: The most memory, in GiB.
                          type: number
                        maxNetworkPerformance:
                          description: The most network bandwidth, in gigabits a second.
                          type: number
                        maxVcpu:
                          description: The most vCPUs.
                          type: number
                        minEnis:
                          description: The fewest network interfaces.
                          type: number
                        minGpu:
                          description: The fewest GPUs.
                          type: number
                        minInstancePrice:
                          description: The lowest on-demand price, in dollars an hour.
                          type: number
                        minMemoryGib:
                          description: The least memory, in GiB.
                          type: number
                        minNetworkPerformance:
                          description: The least network bandwidth, in gigabits a second.
                          type: number
                        minVcpu:
                          description: The fewest vCPUs.
                          type: number
                        rootDeviceTypes:
                          description: Where a type may keep its root device.
                          items:
                            type: string
                          maxItems: 256
                          nullable: true
                          type: array
                          x-kubernetes-list-type: set
                        virtualizationTypes:
                          description: The kinds of virtualisation that a type may use.
                          items:
                            type: string
                          maxItems: 256
                          nullable: true
                          type: array
                          x-kubernetes-list-type: set
                      type: object
                    type: array
                    x-kubernetes-validations:
                    - message: >-
                        spec.initProvider.instanceTypesFilters[0].categories must be one of
                        Accelerated_computing, Compute_optimized, General_purpose, Memory_optimized,
                        Storage_optimized
                      optionalOldSelf: true
                      rule: >-
                        (size(self) == 0 || (!has(self[0].categories) || self[0].categories.all(x0, (x0
                        == '' || x0 in ['Accelerated_computing', 'Compute_optimized', 'General_purpose',
                        'Memory_optimized', 'Storage_optimized'])))) || (oldSelf.hasValue() && self ==
                        oldSelf.value())
                    - message: >-
                        spec.initProvider.instanceTypesFilters[0].diskTypes must be one of NVMe, EBS,
                        SSD, HDD
                      optionalOldSelf: true
                      rule: >-
                        (size(self) == 0 || (!has(self[0].diskTypes) || self[0].diskTypes.all(x0, (x0
                        == '' || x0 in ['NVMe', 'EBS', 'SSD', 'HDD'])))) || (oldSelf.hasValue() && self ==
                        oldSelf.value())
                    - message: spec.initProvider.instanceTypesFilters[0].hypervisor must be one of nitro, xen
                      optionalOldSelf: true
                      rule: >-
                        (size(self) == 0 || (!has(self[0].hypervisor) || self[0].hypervisor.all(x0, (x0
                        == '' || x0 in ['nitro', 'xen'])))) || (oldSelf.hasValue() && self ==
                        oldSelf.value())
                    - message: spec.initProvider.instanceTypesFilters[0].maxGpu must be at least 1
                      optionalOldSelf: true
                      rule: >-
                        (size(self) == 0 || (!has(self[0].maxGpu) || (self[0].maxGpu == -1.0 ||
                        self[0].maxGpu >= 1.0))) || (oldSelf.hasValue() && !((size(oldSelf.value()) == 0 ||
                        (!has(oldSelf.value()[0].maxGpu) || (oldSelf.value()[0].maxGpu == -1.0 ||
                        oldSelf.value()[0].maxGpu >= 1.0)))))
                    - message: "spec.initProvider.instanceTypesFilters[0].maxInstancePrice: give a price above 0"
                      optionalOldSelf: true
                      rule: >-
                        (size(self) == 0 || (!has(self[0].maxInstancePrice) ||
                        (self[0].maxInstancePrice > 0.0 || self[0].maxInstancePrice == -1.0))) || (oldSelf.hasValue() &&
                        !((size(oldSelf.value()) == 0 || (!has(oldSelf.value()[0].maxInstancePrice) ||
                        (oldSelf.value()[0].maxInstancePrice > 0.0 || oldSelf.value()[0].maxInstancePrice ==
                        -1.0)))))
                    - message: spec.initProvider.instanceTypesFilters[0].maxMemoryGib must be at least 0
                      optionalOldSelf: true
                      rule: >-
                        (size(self) == 0 || (!has(self[0].maxMemoryGib) || (self[0].maxMemoryGib ==
                        -1.0 || self[0].maxMemoryGib >= 0.0))) || (oldSelf.hasValue() &&
                        !((size(oldSelf.value()) == 0 || (!has(oldSelf.value()[0].maxMemoryGib) ||
                        (oldSelf.value()[0].maxMemoryGib == -1.0 || oldSelf.value()[0].maxMemoryGib >= 0.0)))))
                    - message: >-
                        spec.initProvider.instanceTypesFilters[0].maxNetworkPerformance must be at
                        least 1
                      optionalOldSelf: true
                      rule: >-
                        (size(self) == 0 || (!has(self[0].maxNetworkPerformance) ||
                        (self[0].maxNetworkPerformance == -1.0 || self[0].maxNetworkPerformance >= 1.0))) ||
                        (oldSelf.hasValue() && !((size(oldSelf.value()) == 0 ||
                        (!has(oldSelf.value()[0].maxNetworkPerformance) || (oldSelf.value()[0].maxNetworkPerformance == -1.0 ||
                        oldSelf.value()[0].maxNetworkPerformance >= 1.0)))))
                    - message: spec.initProvider.instanceTypesFilters[0].maxVcpu must be at least 1
                      optionalOldSelf: true
                      rule: >-
                        (size(self) == 0 || (!has(self[0].maxVcpu) || (self[0].maxVcpu == -1.0 ||
                        self[0].maxVcpu >= 1.0))) || (oldSelf.hasValue() && !((size(oldSelf.value()) == 0 ||
                        (!has(oldSelf.value()[0].maxVcpu) || (oldSelf.value()[0].maxVcpu == -1.0 ||
                        oldSelf.value()[0].maxVcpu >= 1.0)))))
                    - message: spec.initProvider.instanceTypesFilters[0].minEnis must be at least 0
                      optionalOldSelf: true
                      rule: >-
                        (size(self) == 0 || (!has(self[0].minEnis) || (self[0].minEnis == -1.0 ||
                        self[0].minEnis >= 0.0))) || (oldSelf.hasValue() && !((size(oldSelf.value()) == 0 ||
                        (!has(oldSelf.value()[0].minEnis) || (oldSelf.value()[0].minEnis == -1.0 ||
                        oldSelf.value()[0].minEnis >= 0.0)))))
                    - message: spec.initProvider.instanceTypesFilters[0].minGpu must be at least 0
                      optionalOldSelf: true
                      rule: >-
                        (size(self) == 0 || (!has(self[0].minGpu) || (self[0].minGpu == -1.0 ||
                        self[0].minGpu >= 0.0))) || (oldSelf.hasValue() && !((size(oldSelf.value()) == 0 ||
                        (!has(oldSelf.value()[0].minGpu) || (oldSelf.value()[0].minGpu == -1.0 ||
                        oldSelf.value()[0].minGpu >= 0.0)))))
                    - message: spec.initProvider.instanceTypesFilters[0].minInstancePrice must be at least 0
                      optionalOldSelf: true
                      rule: >-
                        (size(self) == 0 || (!has(self[0].minInstancePrice) ||
                        (self[0].minInstancePrice == -1.0 || self[0].minInstancePrice >= 0.0))) || (oldSelf.hasValue() &&
                        !((size(oldSelf.value()) == 0 || (!has(oldSelf.value()[0].minInstancePrice) ||
                        (oldSelf.value()[0].minInstancePrice == -1.0 || oldSelf.value()[0].minInstancePrice >=
                        0.0)))))
                    - message: spec.initProvider.instanceTypesFilters[0].minMemoryGib must be at least 0
                      optionalOldSelf: true
                      rule: >-
                        (size(self) == 0 || (!has(self[0].minMemoryGib) || (self[0].minMemoryGib ==
                        -1.0 || self[0].minMemoryGib >= 0.0))) || (oldSelf.hasValue() &&
                        !((size(oldSelf.value()) == 0 || (!has(oldSelf.value()[0].minMemoryGib) ||
                        (oldSelf.value()[0].minMemoryGib == -1.0 || oldSelf.value()[0].minMemoryGib >= 0.0)))))
                    - message: >-
                        spec.initProvider.instanceTypesFilters[0].minNetworkPerformance must be at
                        least 0
                      optionalOldSelf: true
                      rule: >-
                        (size(self) == 0 || (!has(self[0].minNetworkPerformance) ||
                        (self[0].minNetworkPerformance == -1.0 || self[0].minNetworkPerformance >= 0.0))) ||
                        (oldSelf.hasValue() && !((size(oldSelf.value()) == 0 ||
                        (!has(oldSelf.value()[0].minNetworkPerformance) || (oldSelf.value()[0].minNetworkPerformance == -1.0 ||
                        oldSelf.value()[0].minNetworkPerformance >= 0.0)))))
                    - message: spec.initProvider.instanceTypesFilters[0].minVcpu must be at least 0
                      optionalOldSelf: true
                      rule: >-
                        (size(self) == 0 || (!has(self[0].minVcpu) || (self[0].minVcpu == -1.0 ||
                        self[0].minVcpu >= 0.0))) || (oldSelf.hasValue() && !((size(oldSelf.value()) == 0 ||
                        (!has(oldSelf.value()[0].minVcpu) || (oldSelf.value()[0].minVcpu == -1.0 ||
                        oldSelf.value()[0].minVcpu >= 0.0)))))
                    - message: >-
                        spec.initProvider.instanceTypesFilters[0].rootDeviceTypes must be one of ebs,
                        instance-store
                      optionalOldSelf: true
                      rule: >-
                        (size(self) == 0 || (!has(self[0].rootDeviceTypes) ||
                        self[0].rootDeviceTypes.all(x0, (x0 == '' || x0 in ['ebs', 'instance-store'])))) || (oldSelf.hasValue() &&
                        self == oldSelf.value())
                    - message: >-
                        spec.initProvider.instanceTypesFilters[0].virtualizationTypes must be one of
                        hvm, paravirtual
                      optionalOldSelf: true
                      rule: >-
                        (size(self) == 0 || (!has(self[0].virtualizationTypes) ||
                        self[0].virtualizationTypes.all(x0, (x0 == '' || x0 in ['hvm', 'paravirtual'])))) ||
                        (oldSelf.hasValue() && self == oldSelf.value())
                    - message: spec.initProvider.instanceTypesFilters takes one item; merge the items into one
                      optionalOldSelf: true
                      rule: size(self) <= 1 || (oldSelf.hasValue() && !(size(oldSelf.value()) <= 1))
                  labels:
                    description: >-
                      The node labels that Ocean matches pods against. userData must put them on the
                      node as well.
                    items:
                      properties:
                        key:
                          description: The label's key. The labels that Kubernetes and Spot set themselves are refused.
                          type: string
                        value:
                          description: The label's value.
                          type: string
                      type: object
                    maxItems: 256
                    type: array
                    x-kubernetes-validations:
                    - message: >-
                        spec.initProvider.labels[].key must not be any of kubernetes.io/hostname,
                        kubernetes.io/os, kubernetes.io/arch, beta.kubernetes.io/os, beta.kubernetes.io/arch,
                        beta.kubernetes.io/instance-type, node.kubernetes.io/instance-type,
                        topology.kubernetes.io/zone, topology.kubernetes.io/region,
                        failure-domain.beta.kubernetes.io/zone, failure-domain.beta.kubernetes.io/region, spotinst.io/node-lifecycle
                      optionalOldSelf: true
                      rule: >-
                        self.all(x0, (!has(x0.key) || (!(x0.key in ['kubernetes.io/hostname',
                        'kubernetes.io/os', 'kubernetes.io/arch', 'beta.kubernetes.io/os',
                        'beta.kubernetes.io/arch', 'beta.kubernetes.io/instance-type', 'node.kubernetes.io/instance-type',
                        'topology.kubernetes.io/zone', 'topology.kubernetes.io/region',
                        'failure-domain.beta.kubernetes.io/zone', 'failure-domain.beta.kubernetes.io/region',
                        'spotinst.io/node-lifecycle'])))) || (oldSelf.hasValue() && self == oldSelf.value())
                  loadBalancers:
                    description: The load balancers that nodes join.
                    items:
                      properties:
                        arn:
                          description: The target group's ARN.
                          type: string
                        name:
                          description: The classic load balancer's name.
                          type: string
                        type:
                          description: Which of arn and name applies.
                          type: string
                      type: object
                    maxItems: 256
                    type: array
                    x-kubernetes-validations:
                    - message: "spec.initProvider.loadBalancers[]: a CLASSIC load balancer needs its name"
                      optionalOldSelf: true
                      rule: >-
                        self.all(x0, (!has(x0.type) || x0.type != 'CLASSIC' || has(x0.name))) ||
                        (oldSelf.hasValue() && self == oldSelf.value())
                    - message: "spec.initProvider.loadBalancers[]: a TARGET_GROUP needs its arn"
                      optionalOldSelf: true
                      rule: >-
                        self.all(x0, (!has(x0.type) || x0.type != 'TARGET_GROUP' || has(x0.arn))) ||
                        (oldSelf.hasValue() && self == oldSelf.value())
                    - message: "spec.initProvider.loadBalancers[]: arn and name exclude each other; remove one"
                      optionalOldSelf: true
                      rule: >-
                        self.all(x0, !((has(x0.arn) && size(x0.arn) > 0) && (has(x0.name) &&
                        size(x0.name) > 0))) || (oldSelf.hasValue() && self == oldSelf.value())
                    - message: spec.initProvider.loadBalancers[].type must be one of CLASSIC, TARGET_GROUP
                      optionalOldSelf: true
                      rule: >-
                        self.all(x0, (!has(x0.type) || (x0.type == '' || x0.type in ['CLASSIC',
                        'TARGET_GROUP']))) || (oldSelf.hasValue() && self == oldSelf.value())
                  name:
                    description: The group's name in Spot.
                    type: string
                  oceanId:
                    description: The Ocean cluster that the group belongs to, such as o-1a2b3c4d.
                    type: string
                  optimizationWindows:
                    description: Times at which Ocean may ignore what normally keeps it from replacing nodes.
                    items:
                      properties:
                        isEnabled:
                          description: Whether the windows apply.
                          type: boolean
                        windows:
                          description: The windows.
                          items:
                            properties:
                              cronExpression:
                                description: When the window opens, as a Unix cron line in UTC.
                                maxLength: 128
                                type: string
                              duration:
                                description: How long it stays open, such as 30m, 5h or 2d.
                                maxLength: 128
                                type: string
                              effects:
                                description: What Ocean may ignore meanwhile.
                                items:
                                  type: string
                                maxItems: 256
                                type: array
                            type: object
                          maxItems: 256
                          type: array
                      type: object
                    type: array
                    x-kubernetes-validations:
                    - message: "spec.initProvider.optimizationWindows[0]: isEnabled needs at least one item in windows"
                      optionalOldSelf: true
                      rule: >-
                        (size(self) == 0 || (!has(self[0].isEnabled) || !self[0].isEnabled ||
                        has(self[0].windows) && size(self[0].windows) > 0)) || (oldSelf.hasValue() &&
                        !((size(oldSelf.value()) == 0 || (!has(oldSelf.value()[0].isEnabled) ||
                        !oldSelf.value()[0].isEnabled || has(oldSelf.value()[0].windows) && size(oldSelf.value()[0].windows) >
                        0))))
                    - message: >-
                        spec.initProvider.optimizationWindows[0].windows[].cronExpression must be a
                        cron line such as '0 1 * * *'
                      optionalOldSelf: true
                      rule: >-
                        (size(self) == 0 || (!has(self[0].windows) || self[0].windows.all(x0,
                        (!has(x0.cronExpression) || (x0.cronExpression == '' ||
                        x0.cronExpression.matches(r'^(?:\s*(@\w+|\S+(\s+\S+){4,5})\s*)\z')))))) || (oldSelf.hasValue() && self ==
                        oldSelf.value())
                    - message: >-
                        spec.initProvider.optimizationWindows[0].windows[].duration must be a number
                        followed by m, h or d
                      optionalOldSelf: true
                      rule: >-
                        (size(self) == 0 || (!has(self[0].windows) || self[0].windows.all(x0,
                        (!has(x0.duration) || (x0.duration == '' || x0.duration.matches(r'^(?:\d+[mhd])\z'))))))
                        || (oldSelf.hasValue() && self == oldSelf.value())
                    - message: >-
                        spec.initProvider.optimizationWindows[0].windows[].effects must be one of
                        ignorePdb, ignoreRestrictScaleDown
                      optionalOldSelf: true
                      rule: >-
                        (size(self) == 0 || (!has(self[0].windows) || self[0].windows.all(x0,
                        (!has(x0.effects) || x0.effects.all(x1, (x1 == '' || x1 in ['ignorePdb',
                        'ignoreRestrictScaleDown'])))))) || (oldSelf.hasValue() && self == oldSelf.value())
                    - message: spec.initProvider.optimizationWindows takes one item; merge the items into one
                      optionalOldSelf: true
                      rule: size(self) <= 1 || (oldSelf.hasValue() && !(size(oldSelf.value()) <= 1))
                  preferredOdTypes:
                    description: Instance types to try first for on-demand nodes, best first.
                    items:
                      type: string
                    type: array
                  preferredSpotTypes:
                    description: Instance types to try first for spot nodes, best first.
                    items:
                      type: string
                    type: array
                  reservedEnis:
                    description: >-
                      How many network interfaces of each node Ocean should count as unavailable to
                      pods.
                    type: number
                  resourceLimits:
                    description: Bounds on the number of nodes.
                    items:
                      properties:
                        maxInstanceCount:
                          description: The most nodes that the group may have.
                          type: number
                        minInstanceCount:
                          description: The fewest nodes that the group keeps.
                          type: number
                      type: object
                    type: array
                    x-kubernetes-validations:
                    - message: "spec.initProvider.resourceLimits[0]: minInstanceCount is above maxInstanceCount; lower it"
                      optionalOldSelf: true
                      rule: >-
                        (size(self) == 0 || (!has(self[0].minInstanceCount) ||
                        !has(self[0].maxInstanceCount) || self[0].maxInstanceCount < 0.0 || self[0].minInstanceCount <=
                        self[0].maxInstanceCount)) || (oldSelf.hasValue() && !((size(oldSelf.value()) == 0 ||
                        (!has(oldSelf.value()[0].minInstanceCount) ||
                        !has(oldSelf.value()[0].maxInstanceCount) || oldSelf.value()[0].maxInstanceCount < 0.0 ||
                        oldSelf.value()[0].minInstanceCount <= oldSelf.value()[0].maxInstanceCount))))
                    - message: spec.initProvider.resourceLimits[0].maxInstanceCount must be at least 0
                      optionalOldSelf: true
                      rule: >-
                        (size(self) == 0 || (!has(self[0].maxInstanceCount) ||
                        (self[0].maxInstanceCount == -1.0 || self[0].maxInstanceCount >= 0.0))) || (oldSelf.hasValue() &&
                        !((size(oldSelf.value()) == 0 || (!has(oldSelf.value()[0].maxInstanceCount) ||
                        (oldSelf.value()[0].maxInstanceCount == -1.0 || oldSelf.value()[0].maxInstanceCount >=
                        0.0)))))
                    - message: spec.initProvider.resourceLimits[0].minInstanceCount must be at least 0
                      optionalOldSelf: true
                      rule: >-
                        (size(self) == 0 || (!has(self[0].minInstanceCount) ||
                        (self[0].minInstanceCount == -1.0 || self[0].minInstanceCount >= 0.0))) || (oldSelf.hasValue() &&
                        !((size(oldSelf.value()) == 0 || (!has(oldSelf.value()[0].minInstanceCount) ||
                        (oldSelf.value()[0].minInstanceCount == -1.0 || oldSelf.value()[0].minInstanceCount >=
                        0.0)))))
                    - message: spec.initProvider.resourceLimits takes one item; merge the items into one
                      optionalOldSelf: true
                      rule: size(self) <= 1 || (oldSelf.hasValue() && !(size(oldSelf.value()) <= 1))
                  restrictScaleDown:
                    description: >-
                      Keeps the autoscaler from removing a node until it has no pods of its own.
                      Rolls ignore this.
                    type: boolean
                  rootVolumeSize:
                    description: The root volume's size in GiB.
                    type: number
                  schedulingShutdownHours:
                    description: Times of the week at which the group has no nodes.
                    items:
                      properties:
                        isEnabled:
                          description: Whether the windows apply.
                          type: boolean
                        timeWindows:
                          description: Windows in UTC that do not overlap, such as Fri:20:00-Mon:06:00.
                          items:
                            maxLength: 128
                            type: string
                          maxItems: 256
                          type: array
                      type: object
                    type: array
                    x-kubernetes-validations:
                    - message: >-
                        spec.initProvider.schedulingShutdownHours[0].timeWindows must be windows such
                        as Fri:20:00-Mon:06:00
                      optionalOldSelf: true
                      rule: >-
                        (size(self) == 0 || (!has(self[0].timeWindows) || self[0].timeWindows.all(x0,
                        (x0 == '' ||
                        x0.matches(r'^(?:(?i)(mon|tue|wed|thu|fri|sat|sun):([01]?\d|2[0-4]):[0-5]\d-(mon|tue|wed|thu|fri|sat|sun):([01]?\d|2[0-4]):[0-5]\d)\z'))))) ||
                        (oldSelf.hasValue() && self == oldSelf.value())
                    - message: >-
                        spec.initProvider.schedulingShutdownHours takes one item; merge the items into
                        one
                      optionalOldSelf: true
                      rule: size(self) <= 1 || (oldSelf.hasValue() && !(size(oldSelf.value()) <= 1))
                  schedulingTask:
                    description: Changes of headroom on a schedule.
                    items:
                      properties:
                        cronExpression:
                          description: When the task runs, as a Unix cron line in UTC.
                          maxLength: 128
                          type: string
                        isEnabled:
                          description: Whether the task runs at all.
                          type: boolean
                        taskHeadroom:
                          description: The headroom that the task sets.
                          items:
                            properties:
                              cpuPerUnit:
                                description: Millicores in one unit.
                                type: number
                              gpuPerUnit:
                                description: GPUs in one unit.
                                type: number
                              memoryPerUnit:
                                description: MiB of memory in one unit.
                                type: number
                              numOfUnits:
                                description: How many units to keep free.
                                type: number
                            type: object
                          maxItems: 256
                          type: array
                        taskType:
                          description: What the task does.
                          type: string
                      type: object
                    maxItems: 256
                    type: array
                    x-kubernetes-validations:
                    - message: >-
                        spec.initProvider.schedulingTask[].cronExpression must be a cron line such as
                        '0 1 * * *'
                      optionalOldSelf: true
                      rule: >-
                        self.all(x0, (!has(x0.cronExpression) || (x0.cronExpression == '' ||
                        x0.cronExpression.matches(r'^(?:\s*(@\w+|\S+(\s+\S+){4,5})\s*)\z')))) ||
                        (oldSelf.hasValue() && self == oldSelf.value())
                    - message: spec.initProvider.schedulingTask[].taskType must be one of manualHeadroomUpdate
                      optionalOldSelf: true
                      rule: >-
                        self.all(x0, (!has(x0.taskType) || (x0.taskType == '' || x0.taskType in
                        ['manualHeadroomUpdate']))) || (oldSelf.hasValue() && self == oldSelf.value())
                  securityGroupSelectorTerms:
                    description: >-
                      Chooses every security group that matches any term. Needs the ProviderConfig's
                      aws block.
                    items:
                      properties:
                        tags:
                          additionalProperties:
                            type: string
                          description: >-
                            The tags that a match has, all of them. In a value, * stands for any text and ?
                            for one character.
                          nullable: true
                          type: object
                      required:
                      - tags
                      type: object
                    maxItems: 256
                    type: array
                    x-kubernetes-validations:
                    - message: "spec.initProvider.securityGroupSelectorTerms[]: a term needs at least one tag"
                      optionalOldSelf: true
                      rule: >-
                        self.all(x0, (has(x0.tags) && size(x0.tags) > 0)) || (oldSelf.hasValue() &&
                        self == oldSelf.value())
                  securityGroups:
                    description: The ids of the nodes' security groups.
                    items:
                      type: string
                    type: array
                  startupTaints:
                    description: >-
                      Taints that a node has only while it starts. userData must put them on the node
                      as well.
                    items:
                      properties:
                        effect:
                          description: What happens to pods that do not tolerate the taint.
                          type: string
                        key:
                          description: The taint's key.
                          type: string
                        value:
                          description: The taint's value.
                          type: string
                      type: object
                    maxItems: 256
                    type: array
                    x-kubernetes-validations:
                    - message: >-
                        spec.initProvider.startupTaints[].effect must be one of NoSchedule,
                        PreferNoSchedule, NoExecute
                      optionalOldSelf: true
                      rule: >-
                        self.all(x0, (!has(x0.effect) || (x0.effect == '' || x0.effect in
                        ['NoSchedule', 'PreferNoSchedule', 'NoExecute']))) || (oldSelf.hasValue() && self ==
                        oldSelf.value())
                  strategy:
                    description: The mix of spot and on-demand nodes, and how nodes are drained.
                    items:
                      properties:
                        drainingTimeout:
                          description: Seconds that a node may take to drain before it is shut down.
                          type: number
                        orientation:
                          description: What Ocean favours when it chooses spot markets.
                          items:
                            properties:
                              availabilityVsCost:
                                description: The balance between few interruptions and a low price.
                                type: string
                            type: object
                          type: array
                        spotPercentage:
                          description: The share of spot nodes, in percent. The cluster must leave it unset.
                          type: number
                        utilizeCommitments:
                          description: Whether to use up Savings Plans before buying spot. Unset follows the cluster.
                          type: boolean
                        utilizeReservedInstances:
                          description: >-
                            Whether to use up Reserved Instances before buying spot. Unset follows the
                            cluster.
                          type: boolean
                      type: object
                    type: array
                    x-kubernetes-validations:
                    - message: spec.initProvider.strategy[0].drainingTimeout must be at least 300
                      optionalOldSelf: true
                      rule: >-
                        (size(self) == 0 || (!has(self[0].drainingTimeout) || (self[0].drainingTimeout
                        == -1.0 || self[0].drainingTimeout >= 300.0))) || (oldSelf.hasValue() &&
                        !((size(oldSelf.value()) == 0 || (!has(oldSelf.value()[0].drainingTimeout) ||
                        (oldSelf.value()[0].drainingTimeout == -1.0 || oldSelf.value()[0].drainingTimeout >=
                        300.0)))))
                    - message: >-
                        spec.initProvider.strategy[0].orientation[0].availabilityVsCost must be one of
                        costOriented, balanced, cheapest
                      optionalOldSelf: true
                      rule: >-
                        (size(self) == 0 || (!has(self[0].orientation) || (size(self[0].orientation) ==
                        0 || (!has(self[0].orientation[0].availabilityVsCost) ||
                        (self[0].orientation[0].availabilityVsCost == '' || self[0].orientation[0].availabilityVsCost in
                        ['costOriented', 'balanced', 'cheapest']))))) || (oldSelf.hasValue() &&
                        !((size(oldSelf.value()) == 0 || (!has(oldSelf.value()[0].orientation) ||
                        (size(oldSelf.value()[0].orientation) == 0 ||
                        (!has(oldSelf.value()[0].orientation[0].availabilityVsCost) || (oldSelf.value()[0].orientation[0].availabilityVsCost == '' ||
                        oldSelf.value()[0].orientation[0].availabilityVsCost in ['costOriented', 'balanced',
                        'cheapest'])))))))
                    - message: spec.initProvider.strategy[0].spotPercentage must be from 0 to 100
                      optionalOldSelf: true
                      rule: >-
                        (size(self) == 0 || (!has(self[0].spotPercentage) || (self[0].spotPercentage ==
                        -1.0 || self[0].spotPercentage >= 0.0 && self[0].spotPercentage <= 100.0))) ||
                        (oldSelf.hasValue() && !((size(oldSelf.value()) == 0 ||
                        (!has(oldSelf.value()[0].spotPercentage) || (oldSelf.value()[0].spotPercentage == -1.0 ||
                        oldSelf.value()[0].spotPercentage >= 0.0 && oldSelf.value()[0].spotPercentage <= 100.0)))))
                    - message: spec.initProvider.strategy takes one item; merge the items into one
                      optionalOldSelf: true
                      rule: size(self) <= 1 || (oldSelf.hasValue() && !(size(oldSelf.value()) <= 1))
                    - message: >-
                        spec.initProvider.strategy[0].orientation takes one item; merge the items into
                        one
                      optionalOldSelf: true
                      rule: >-
                        (size(self) == 0 || (!has(self[0].orientation) || size(self[0].orientation) <=
                        1)) || (oldSelf.hasValue() && !((size(oldSelf.value()) == 0 ||
                        (!has(oldSelf.value()[0].orientation) || size(oldSelf.value()[0].orientation) <= 1))))
                  subnetIds:
                    description: The ids of the subnets that nodes may start in.
                    items:
                      type: string
                    type: array
                  subnetSelectorTerms:
                    description: >-
                      Chooses every subnet that matches any term. Needs the ProviderConfig's aws
                      block.
                    items:
                      properties:
                        tags:
                          additionalProperties:
                            type: string
                          description: >-
                            The tags that a match has, all of them. In a value, * stands for any text and ?
                            for one character.
                          nullable: true
                          type: object
                      required:
                      - tags
                      type: object
                    maxItems: 256
                    type: array
                    x-kubernetes-validations:
                    - message: "spec.initProvider.subnetSelectorTerms[]: a term needs at least one tag"
                      optionalOldSelf: true
                      rule: >-
                        self.all(x0, (has(x0.tags) && size(x0.tags) > 0)) || (oldSelf.hasValue() &&
                        self == oldSelf.value())
                  tags:
                    description: >-
                      EC2 tags for the nodes. Setting any hides all of the cluster's tags from this
                      group.
                    items:
                      properties:
                        key:
                          description: The tag's key.
                          type: string
                        value:
                          description: The tag's value.
                          type: string
                      type: object
                    maxItems: 256
                    type: array
                  taints:
                    description: >-
                      The node taints that Ocean matches pods against. userData must put them on the
                      node as well.
                    items:
                      properties:
                        effect:
                          description: What happens to pods that do not tolerate the taint.
                          type: string
                        key:
                          description: The taint's key.
                          type: string
                        value:
                          description: The taint's value.
                          type: string
                      type: object
                    maxItems: 256
                    type: array
                    x-kubernetes-validations:
                    - message: >-
                        spec.initProvider.taints[].effect must be one of NoSchedule, PreferNoSchedule,
                        NoExecute
                      optionalOldSelf: true
                      rule: >-
                        self.all(x0, (!has(x0.effect) || (x0.effect == '' || x0.effect in
                        ['NoSchedule', 'PreferNoSchedule', 'NoExecute']))) || (oldSelf.hasValue() && self ==
                        oldSelf.value())
                  updatePolicy:
                    description: Whether and how changes reach the nodes that are already running.
                    items:
                      properties:
                        autoApplyTags:
                          description: >-
                            Whether a change of tags also retags running nodes. Unset follows shouldRoll.
                            With false, shouldRoll replaces them instead.
                          type: boolean
                        rollConfig:
                          description: How a roll proceeds.
                          items:
                            properties:
                              batchMinHealthyPercentage:
                                description: >-
                                  The share of a batch, in percent, that must come up healthy for the roll to go
                                  on.
                                type: number
                              batchSizePercentage:
                                description: The share of nodes, in percent, to replace at a time.
                                type: number
                              disableLaunchSpecAutoScaling:
                                description: >-
                                  Keeps this group from growing during the roll, so that replacements start in
                                  other groups.
                                type: boolean
                              reportPartialCompletion:
                                description: Ends a roll that replaced only some nodes as PARTIALLY_COMPLETED, not FAILED.
                                type: boolean
                              respectPdb:
                                description: Whether draining honours PodDisruptionBudgets; true if unset.
                                type: boolean
                            type: object
                          type: array
                        shouldRoll:
                          description: >-
                            Replaces the running nodes after a change that only new nodes can take, such as
                            a new image.
                          type: boolean
                        takeNewerImages:
                          description: >-
                            Moves to the newest AMIs that match imageSelectorTerms whenever they change.
                            With shouldRoll, each such move rolls the group.
                          type: boolean
                      type: object
                    type: array
                    x-kubernetes-validations:
                    - message: "spec.initProvider.updatePolicy[0]: shouldRoll needs a rollConfig with batchSizePercentage"
                      optionalOldSelf: true
                      rule: >-
                        (size(self) == 0 || (!has(self[0].shouldRoll) || !self[0].shouldRoll ||
                        has(self[0].rollConfig) && size(self[0].rollConfig) > 0 &&
                        has(self[0].rollConfig[0].batchSizePercentage))) || (oldSelf.hasValue() && !((size(oldSelf.value()) == 0 ||
                        (!has(oldSelf.value()[0].shouldRoll) || !oldSelf.value()[0].shouldRoll ||
                        has(oldSelf.value()[0].rollConfig) && size(oldSelf.value()[0].rollConfig) > 0 &&
                        has(oldSelf.value()[0].rollConfig[0].batchSizePercentage)))))
                    - message: >-
                        spec.initProvider.updatePolicy[0].rollConfig[0].batchMinHealthyPercentage must
                        be from 1 to 100
                      optionalOldSelf: true
                      rule: >-
                        (size(self) == 0 || (!has(self[0].rollConfig) || (size(self[0].rollConfig) == 0
                        || (!has(self[0].rollConfig[0].batchMinHealthyPercentage) ||
                        (self[0].rollConfig[0].batchMinHealthyPercentage >= 1.0 &&
                        self[0].rollConfig[0].batchMinHealthyPercentage <= 100.0))))) || (oldSelf.hasValue() && !((size(oldSelf.value()) == 0 ||
                        (!has(oldSelf.value()[0].rollConfig) || (size(oldSelf.value()[0].rollConfig) == 0
                        || (!has(oldSelf.value()[0].rollConfig[0].batchMinHealthyPercentage) ||
                        (oldSelf.value()[0].rollConfig[0].batchMinHealthyPercentage >= 1.0 &&
                        oldSelf.value()[0].rollConfig[0].batchMinHealthyPercentage <= 100.0)))))))
                    - message: >-
                        spec.initProvider.updatePolicy[0].rollConfig[0].batchSizePercentage must be
                        from 0 to 100
                      optionalOldSelf: true
                      rule: >-
                        (size(self) == 0 || (!has(self[0].rollConfig) || (size(self[0].rollConfig) == 0
                        || (!has(self[0].rollConfig[0].batchSizePercentage) ||
                        (self[0].rollConfig[0].batchSizePercentage >= 0.0 && self[0].rollConfig[0].batchSizePercentage <=
                        100.0))))) || (oldSelf.hasValue() && !((size(oldSelf.value()) == 0 ||
                        (!has(oldSelf.value()[0].rollConfig) || (size(oldSelf.value()[0].rollConfig) == 0 ||
                        (!has(oldSelf.value()[0].rollConfig[0].batchSizePercentage) ||
                        (oldSelf.value()[0].rollConfig[0].batchSizePercentage >= 0.0 &&
                        oldSelf.value()[0].rollConfig[0].batchSizePercentage <= 100.0)))))))
                    - message: spec.initProvider.updatePolicy takes one item; merge the items into one
                      optionalOldSelf: true
                      rule: size(self) <= 1 || (oldSelf.hasValue() && !(size(oldSelf.value()) <= 1))
                    - message: >-
                        spec.initProvider.updatePolicy[0].rollConfig takes one item; merge the items
                        into one
                      optionalOldSelf: true
                      rule: >-
                        (size(self) == 0 || (!has(self[0].rollConfig) || size(self[0].rollConfig) <=
                        1)) || (oldSelf.hasValue() && !((size(oldSelf.value()) == 0 ||
                        (!has(oldSelf.value()[0].rollConfig) || size(oldSelf.value()[0].rollConfig) <= 1))))
                  userData:
                    description: >-
                      The nodes' start-up script. Text that is valid base64 is taken as already
                      encoded.
                    type: string
                type: object
                x-kubernetes-validations:
                - message: "spec.initProvider: blockDeviceMappings and rootVolumeSize exclude each other; remove one"
                  optionalOldSelf: true
                  rule: "!((has(self.blockDeviceMappings) && size(self.blockDeviceMappings) > 0 && (size(self.blockDeviceMappings) > 1 || (has(self.blockDeviceMappings[0].deviceName) && size(self.blockDeviceMappings[0].deviceName) > 0) || (has(self.blockDeviceMappings[0].ebs) && size(self.blockDeviceMappings[0].ebs) > 0 && ((has(self.blockDeviceMappings[0].ebs[0].deleteOnTermination)) || (has(self.blockDeviceMappings[0].ebs[0].dynamicIops) && size(self.blockDeviceMappings[0].ebs[0].dynamicIops) > 0 && ((has(self.blockDeviceMappings[0].ebs[0].dynamicIops[0].baseSize)) || (has(self.blockDeviceMappings[0].ebs[0].dynamicIops[0].resource) && size(self.blockDeviceMappings[0].ebs[0].dynamicIops[0].resource) > 0) || (has(self.blockDeviceMappings[0].ebs[0].dynamicIops[0].sizePerResourceUnit)))) || (has(self.blockDeviceMappings[0].ebs[0].dynamicVolumeSize) && size(self.blockDeviceMappings[0].ebs[0].dynamicVolumeSize) > 0 && ((has(self.blockDeviceMappings[0].ebs[0].dynamicVolumeSize[0].baseSize)) || (has(self.blockDeviceMappings[0].ebs[0].dynamicVolumeSize[0].resource) && size(self.blockDeviceMappings[0].ebs[0].dynamicVolumeSize[0].resource) > 0) || (has(self.blockDeviceMappings[0].ebs[0].dynamicVolumeSize[0].sizePerResourceUnit)))) || (has(self.blockDeviceMappings[0].ebs[0].encrypted)) || (has(self.blockDeviceMappings[0].ebs[0].iops) && self.blockDeviceMappings[0].ebs[0].iops != 0.0) || (has(self.blockDeviceMappings[0].ebs[0].kmsKeyId) && size(self.blockDeviceMappings[0].ebs[0].kmsKeyId) > 0) || (has(self.blockDeviceMappings[0].ebs[0].snapshotId) && size(self.blockDeviceMappings[0].ebs[0].snapshotId) > 0) || (has(self.blockDeviceMappings[0].ebs[0].throughput) && self.blockDeviceMappings[0].ebs[0].throughput != 0.0) || (has(self.blockDeviceMappings[0].ebs[0].volumeSize) && self.blockDeviceMappings[0].ebs[0].volumeSize != 0.0) || (has(self.blockDeviceMappings[0].ebs[0].volumeType) && size(self.blockDeviceMappings[0].ebs[0].volumeType) > 0))) || (has(self.blockDeviceMappings[0].noDevice) && size(self.blockDeviceMappings[0].noDevice) > 0) || (has(self.blockDeviceMappings[0].virtualName) && size(self.blockDeviceMappings[0].virtualName) > 0))) && (has(self.rootVolumeSize) && self.rootVolumeSize != 0.0)) || (oldSelf.hasValue() && !(!((has(oldSelf.value().blockDeviceMappings) && size(oldSelf.value().blockDeviceMappings) > 0 && (size(oldSelf.value().blockDeviceMappings) > 1 || (has(oldSelf.value().blockDeviceMappings[0].deviceName) && size(oldSelf.value().blockDeviceMappings[0].deviceName) > 0) || (has(oldSelf.value().blockDeviceMappings[0].ebs) && size(oldSelf.value().blockDeviceMappings[0].ebs) > 0 && ((has(oldSelf.value().blockDeviceMappings[0].ebs[0].deleteOnTermination)) || (has(oldSelf.value().blockDeviceMappings[0].ebs[0].dynamicIops) && size(oldSelf.value().blockDeviceMappings[0].ebs[0].dynamicIops) > 0 && ((has(oldSelf.value().blockDeviceMappings[0].ebs[0].dynamicIops[0].baseSize)) || (has(oldSelf.value().blockDeviceMappings[0].ebs[0].dynamicIops[0].resource) && size(oldSelf.value().blockDeviceMappings[0].ebs[0].dynamicIops[0].resource) > 0) || (has(oldSelf.value().blockDeviceMappings[0].ebs[0].dynamicIops[0].sizePerResourceUnit)))) || (has(oldSelf.value().blockDeviceMappings[0].ebs[0].dynamicVolumeSize) && size(oldSelf.value().blockDeviceMappings[0].ebs[0].dynamicVolumeSize) > 0 && ((has(oldSelf.value().blockDeviceMappings[0].ebs[0].dynamicVolumeSize[0].baseSize)) || (has(oldSelf.value().blockDeviceMappings[0].ebs[0].dynamicVolumeSize[0].resource) && size(oldSelf.value().blockDeviceMappings[0].ebs[0].dynamicVolumeSize[0].resource) > 0) || (has(oldSelf.value().blockDeviceMappings[0].ebs[0].dynamicVolumeSize[0].sizePerResourceUnit)))) || (has(oldSelf.value().blockDeviceMappings[0].ebs[0].encrypted)) || (has(oldSelf.value().blockDeviceMappings[0].ebs[0].iops) && oldSelf.value().blockDeviceMappings[0].ebs[0].iops != 0.0) || (has(oldSelf.value().blockDeviceMappings[0].ebs[0].kmsKeyId) && size(oldSelf.value().blockDeviceMappings[0].ebs[0].kmsKeyId) > 0) || (has(oldSelf.value().blockDeviceMappings[0].ebs[0].snapshotId) && size(oldSelf.value().blockDeviceMappings[0].ebs[0].snapshotId) > 0) || (has(oldSelf.value().blockDeviceMappings[0].ebs[0].throughput) && oldSelf.value().blockDeviceMappings[0].ebs[0].throughput != 0.0) || (has(oldSelf.value().blockDeviceMappings[0].ebs[0].volumeSize) && oldSelf.value().blockDeviceMappings[0].ebs[0].volumeSize != 0.0) || (has(oldSelf.value().blockDeviceMappings[0].ebs[0].volumeType) && size(oldSelf.value().blockDeviceMappings[0].ebs[0].volumeType) > 0))) || (has(oldSelf.value().blockDeviceMappings[0].noDevice) && size(oldSelf.value().blockDeviceMappings[0].noDevice) > 0) || (has(oldSelf.value().blockDeviceMappings[0].virtualName) && size(oldSelf.value().blockDeviceMappings[0].virtualName) > 0))) && (has(oldSelf.value().rootVolumeSize) && oldSelf.value().rootVolumeSize != 0.0))))"
                - message: "spec.initProvider: imageId and imageSelectorTerms exclude each other; remove one"
                  optionalOldSelf: true
                  rule: "!((has(self.imageId) && size(self.imageId) > 0) && (has(self.imageSelectorTerms) && size(self.imageSelectorTerms) > 0 && (size(self.imageSelectorTerms) > 1 || (has(self.imageSelectorTerms[0].name) && size(self.imageSelectorTerms[0].name) > 0) || (has(self.imageSelectorTerms[0].owner) && size(self.imageSelectorTerms[0].owner) > 0)))) || (oldSelf.hasValue() && !(!((has(oldSelf.value().imageId) && size(oldSelf.value().imageId) > 0) && (has(oldSelf.value().imageSelectorTerms) && size(oldSelf.value().imageSelectorTerms) > 0 && (size(oldSelf.value().imageSelectorTerms) > 1 || (has(oldSelf.value().imageSelectorTerms[0].name) && size(oldSelf.value().imageSelectorTerms[0].name) > 0) || (has(oldSelf.value().imageSelectorTerms[0].owner) && size(oldSelf.value().imageSelectorTerms[0].owner) > 0))))))"
                - message: "spec.initProvider: imageId and images exclude each other; remove one"
                  optionalOldSelf: true
                  rule: "!((has(self.imageId) && size(self.imageId) > 0) && (has(self.images) && size(self.images) > 0 && (size(self.images) > 1 || (has(self.images[0].imageId) && size(self.images[0].imageId) > 0)))) || (oldSelf.hasValue() && !(!((has(oldSelf.value().imageId) && size(oldSelf.value().imageId) > 0) && (has(oldSelf.value().images) && size(oldSelf.value().images) > 0 && (size(oldSelf.value().images) > 1 || (has(oldSelf.value().images[0].imageId) && size(oldSelf.value().images[0].imageId) > 0))))))"
                - message: "spec.initProvider: imageSelectorTerms and images exclude each other; remove one"
                  optionalOldSelf: true
                  rule: "!((has(self.imageSelectorTerms) && size(self.imageSelectorTerms) > 0 && (size(self.imageSelectorTerms) > 1 || (has(self.imageSelectorTerms[0].name) && size(self.imageSelectorTerms[0].name) > 0) || (has(self.imageSelectorTerms[0].owner) && size(self.imageSelectorTerms[0].owner) > 0))) && (has(self.images) && size(self.images) > 0 && (size(self.images) > 1 || (has(self.images[0].imageId) && size(self.images[0].imageId) > 0)))) || (oldSelf.hasValue() && !(!((has(oldSelf.value().imageSelectorTerms) && size(oldSelf.value().imageSelectorTerms) > 0 && (size(oldSelf.value().imageSelectorTerms) > 1 || (has(oldSelf.value().imageSelectorTerms[0].name) && size(oldSelf.value().imageSelectorTerms[0].name) > 0) || (has(oldSelf.value().imageSelectorTerms[0].owner) && size(oldSelf.value().imageSelectorTerms[0].owner) > 0))) && (has(oldSelf.value().images) && size(oldSelf.value().images) > 0 && (size(oldSelf.value().images) > 1 || (has(oldSelf.value().images[0].imageId) && size(oldSelf.value().images[0].imageId) > 0))))))"
                - message: "spec.initProvider: instanceTypes and instanceTypesFilters exclude each other; remove one"
                  optionalOldSelf: true
                  rule: "!((has(self.instanceTypes) && size(self.instanceTypes) > 0) && (has(self.instanceTypesFilters) && size(self.instanceTypesFilters) > 0 && ((has(self.instanceTypesFilters[0].categories) && size(self.instanceTypesFilters[0].categories) > 0) || (has(self.instanceTypesFilters[0].diskTypes) && size(self.instanceTypesFilters[0].diskTypes) > 0) || (has(self.instanceTypesFilters[0].encryptionInTransitSupported)) || (has(self.instanceTypesFilters[0].excludeFamilies) && size(self.instanceTypesFilters[0].excludeFamilies) > 0) || (has(self.instanceTypesFilters[0].excludeGenerations) && size(self.instanceTypesFilters[0].excludeGenerations) > 0) || (has(self.instanceTypesFilters[0].excludeMetal)) || (has(self.instanceTypesFilters[0].hypervisor) && size(self.instanceTypesFilters[0].hypervisor) > 0) || (has(self.instanceTypesFilters[0].includeFamilies) && size(self.instanceTypesFilters[0].includeFamilies) > 0) || (has(self.instanceTypesFilters[0].includeGenerations) && size(self.instanceTypesFilters[0].includeGenerations) > 0) || (has(self.instanceTypesFilters[0].isEnaSupported) && size(self.instanceTypesFilters[0].isEnaSupported) > 0) || (has(self.instanceTypesFilters[0].maxGpu) && self.instanceTypesFilters[0].maxGpu != -1.0) || (has(self.instanceTypesFilters[0].maxInstancePrice) && self.instanceTypesFilters[0].maxInstancePrice != -1.0) || (has(self.instanceTypesFilters[0].maxMemoryGib) && self.instanceTypesFilters[0].maxMemoryGib != -1.0) || (has(self.instanceTypesFilters[0].maxNetworkPerformance) && self.instanceTypesFilters[0].maxNetworkPerformance != -1.0) || (has(self.instanceTypesFilters[0].maxVcpu) && self.instanceTypesFilters[0].maxVcpu != -1.0) || (has(self.instanceTypesFilters[0].minEnis) && self.instanceTypesFilters[0].minEnis != -1.0) || (has(self.instanceTypesFilters[0].minGpu) && self.instanceTypesFilters[0].minGpu != -1.0) || (has(self.instanceTypesFilters[0].minInstancePrice) && self.instanceTypesFilters[0].minInstancePrice != -1.0) || (has(self.instanceTypesFilters[0].minMemoryGib) && self.instanceTypesFilters[0].minMemoryGib != -1.0) || (has(self.instanceTypesFilters[0].minNetworkPerformance) && self.instanceTypesFilters[0].minNetworkPerformance != -1.0) || (has(self.instanceTypesFilters[0].minVcpu) && self.instanceTypesFilters[0].minVcpu != -1.0) || (has(self.instanceTypesFilters[0].rootDeviceTypes) && size(self.instanceTypesFilters[0].rootDeviceTypes) > 0) || (has(self.instanceTypesFilters[0].virtualizationTypes) && size(self.instanceTypesFilters[0].virtualizationTypes) > 0)))) || (oldSelf.hasValue() && !(!((has(oldSelf.value().instanceTypes) && size(oldSelf.value().instanceTypes) > 0) && (has(oldSelf.value().instanceTypesFilters) && size(oldSelf.value().instanceTypesFilters) > 0 && ((has(oldSelf.value().instanceTypesFilters[0].categories) && size(oldSelf.value().instanceTypesFilters[0].categories) > 0) || (has(oldSelf.value().instanceTypesFilters[0].diskTypes) && size(oldSelf.value().instanceTypesFilters[0].diskTypes) > 0) || (has(oldSelf.value().instanceTypesFilters[0].encryptionInTransitSupported)) || (has(oldSelf.value().instanceTypesFilters[0].excludeFamilies) && size(oldSelf.value().instanceTypesFilters[0].excludeFamilies) > 0) || (has(oldSelf.value().instanceTypesFilters[0].excludeGenerations) && size(oldSelf.value().instanceTypesFilters[0].excludeGenerations) > 0) || (has(oldSelf.value().instanceTypesFilters[0].excludeMetal)) || (has(oldSelf.value().instanceTypesFilters[0].hypervisor) && size(oldSelf.value().instanceTypesFilters[0].hypervisor) > 0) || (has(oldSelf.value().instanceTypesFilters[0].includeFamilies) && size(oldSelf.value().instanceTypesFilters[0].includeFamilies) > 0) || (has(oldSelf.value().instanceTypesFilters[0].includeGenerations) && size(oldSelf.value().instanceTypesFilters[0].includeGenerations) > 0) || (has(oldSelf.value().instanceTypesFilters[0].isEnaSupported) && size(oldSelf.value().instanceTypesFilters[0].isEnaSupported) > 0) || (has(oldSelf.value().instanceTypesFilters[0].maxGpu) && oldSelf.value().instanceTypesFilters[0].maxGpu != -1.0) || (has(oldSelf.value().instanceTypesFilters[0].maxInstancePrice) && oldSelf.value().instanceTypesFilters[0].maxInstancePrice != -1.0) || (has(oldSelf.value().instanceTypesFilters[0].maxMemoryGib) && oldSelf.value().instanceTypesFilters[0].maxMemoryGib != -1.0) || (has(oldSelf.value().instanceTypesFilters[0].maxNetworkPerformance) && oldSelf.value().instanceTypesFilters[0].maxNetworkPerformance != -1.0) || (has(oldSelf.value().instanceTypesFilters[0].maxVcpu) && oldSelf.value().instanceTypesFilters[0].maxVcpu != -1.0) || (has(oldSelf.value().instanceTypesFilters[0].minEnis) && oldSelf.value().instanceTypesFilters[0].minEnis != -1.0) || (has(oldSelf.value().instanceTypesFilters[0].minGpu) && oldSelf.value().instanceTypesFilters[0].minGpu != -1.0) || (has(oldSelf.value().instanceTypesFilters[0].minInstancePrice) && oldSelf.value().instanceTypesFilters[0].minInstancePrice != -1.0) || (has(oldSelf.value().instanceTypesFilters[0].minMemoryGib) && oldSelf.value().instanceTypesFilters[0].minMemoryGib != -1.0) || (has(oldSelf.value().instanceTypesFilters[0].minNetworkPerformance) && oldSelf.value().instanceTypesFilters[0].minNetworkPerformance != -1.0) || (has(oldSelf.value().instanceTypesFilters[0].minVcpu) && oldSelf.value().instanceTypesFilters[0].minVcpu != -1.0) || (has(oldSelf.value().instanceTypesFilters[0].rootDeviceTypes) && size(oldSelf.value().instanceTypesFilters[0].rootDeviceTypes) > 0) || (has(oldSelf.value().instanceTypesFilters[0].virtualizationTypes) && size(oldSelf.value().instanceTypesFilters[0].virtualizationTypes) > 0))))))"
                - message: "spec.initProvider: securityGroupSelectorTerms and securityGroups exclude each other; remove one"
                  optionalOldSelf: true
                  rule: "!((has(self.securityGroupSelectorTerms) && size(self.securityGroupSelectorTerms) > 0 && (size(self.securityGroupSelectorTerms) > 1 || (has(self.securityGroupSelectorTerms[0].tags) && size(self.securityGroupSelectorTerms[0].tags) > 0))) && (has(self.securityGroups) && size(self.securityGroups) > 0)) || (oldSelf.hasValue() && !(!((has(oldSelf.value().securityGroupSelectorTerms) && size(oldSelf.value().securityGroupSelectorTerms) > 0 && (size(oldSelf.value().securityGroupSelectorTerms) > 1 || (has(oldSelf.value().securityGroupSelectorTerms[0].tags) && size(oldSelf.value().securityGroupSelectorTerms[0].tags) > 0))) && (has(oldSelf.value().securityGroups) && size(oldSelf.value().securityGroups) > 0))))"
                - message: "spec.initProvider: subnetIds and subnetSelectorTerms exclude each other; remove one"
                  optionalOldSelf: true
                  rule: "!((has(self.subnetIds) && size(self.subnetIds) > 0) && (has(self.subnetSelectorTerms) && size(self.subnetSelectorTerms) > 0 && (size(self.subnetSelectorTerms) > 1 || (has(self.subnetSelectorTerms[0].tags) && size(self.subnetSelectorTerms[0].tags) > 0)))) || (oldSelf.hasValue() && !(!((has(oldSelf.value().subnetIds) && size(oldSelf.value().subnetIds) > 0) && (has(oldSelf.value().subnetSelectorTerms) && size(oldSelf.value().subnetSelectorTerms) > 0 && (size(oldSelf.value().subnetSelectorTerms) > 1 || (has(oldSelf.value().subnetSelectorTerms[0].tags) && size(oldSelf.value().subnetSelectorTerms[0].tags) > 0))))))"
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
            - message: spec.forProvider.autoscaleHeadrooms[].numOfUnits is a required parameter
              optionalOldSelf: true
              rule: "!('*' in self.managementPolicies || 'Create' in self.managementPolicies || 'Update' in self.managementPolicies) || (has(self.initProvider) && has(self.initProvider.autoscaleHeadrooms)) || (!has(self.forProvider.autoscaleHeadrooms) || self.forProvider.autoscaleHeadrooms.all(x0, ((has(x0.numOfUnits)) || !((has(x0.cpuPerUnit)) || (has(x0.gpuPerUnit)) || (has(x0.memoryPerUnit)) || (has(x0.numOfUnits)))))) || (oldSelf.hasValue() && has(oldSelf.value().forProvider.autoscaleHeadrooms) && self.forProvider.autoscaleHeadrooms == oldSelf.value().forProvider.autoscaleHeadrooms)"
            - message: >-
                spec.forProvider.blockDeviceMappings[].ebs[0].dynamicIops[0].baseSize is a
                required parameter
              optionalOldSelf: true
              rule: "!('*' in self.managementPolicies || 'Create' in self.managementPolicies || 'Update' in self.managementPolicies) || (has(self.initProvider) && has(self.initProvider.blockDeviceMappings)) || (!has(self.forProvider.blockDeviceMappings) || self.forProvider.blockDeviceMappings.all(x0, (!has(x0.ebs) || (size(x0.ebs) == 0 || (!has(x0.ebs[0].dynamicIops) || (size(x0.ebs[0].dynamicIops) == 0 || ((has(x0.ebs[0].dynamicIops[0].baseSize)) || !((has(x0.ebs[0].dynamicIops[0].baseSize)) || (has(x0.ebs[0].dynamicIops[0].resource) && size(x0.ebs[0].dynamicIops[0].resource) > 0) || (has(x0.ebs[0].dynamicIops[0].sizePerResourceUnit)))))))))) || (oldSelf.hasValue() && has(oldSelf.value().forProvider.blockDeviceMappings) && self.forProvider.blockDeviceMappings == oldSelf.value().forProvider.blockDeviceMappings)"
            - message: >-
                spec.forProvider.blockDeviceMappings[].ebs[0].dynamicIops[0].resource is a
                required parameter
              optionalOldSelf: true
              rule: "!('*' in self.managementPolicies || 'Create' in self.managementPolicies || 'Update' in self.managementPolicies) || (has(self.initProvider) && has(self.initProvider.blockDeviceMappings)) || (!has(self.forProvider.blockDeviceMappings) || self.forProvider.blockDeviceMappings.all(x0, (!has(x0.ebs) || (size(x0.ebs) == 0 || (!has(x0.ebs[0].dynamicIops) || (size(x0.ebs[0].dynamicIops) == 0 || ((has(x0.ebs[0].dynamicIops[0].resource) && size(x0.ebs[0].dynamicIops[0].resource) > 0) || !((has(x0.ebs[0].dynamicIops[0].baseSize)) || (has(x0.ebs[0].dynamicIops[0].resource) && size(x0.ebs[0].dynamicIops[0].resource) > 0) || (has(x0.ebs[0].dynamicIops[0].sizePerResourceUnit)))))))))) || (oldSelf.hasValue() && has(oldSelf.value().forProvider.blockDeviceMappings) && self.forProvider.blockDeviceMappings == oldSelf.value().forProvider.blockDeviceMappings)"
            - message: >-
                spec.forProvider.blockDeviceMappings[].ebs[0].dynamicIops[0].sizePerResourceUnit is a required parameter
              optionalOldSelf: true
              rule: "!('*' in self.managementPolicies || 'Create' in self.managementPolicies || 'Update' in self.managementPolicies) || (has(self.initProvider) && has(self.initProvider.blockDeviceMappings)) || (!has(self.forProvider.blockDeviceMappings) || self.forProvider.blockDeviceMappings.all(x0, (!has(x0.ebs) || (size(x0.ebs) == 0 || (!has(x0.ebs[0].dynamicIops) || (size(x0.ebs[0].dynamicIops) == 0 || ((has(x0.ebs[0].dynamicIops[0].sizePerResourceUnit)) || !((has(x0.ebs[0].dynamicIops[0].baseSize)) || (has(x0.ebs[0].dynamicIops[0].resource) && size(x0.ebs[0].dynamicIops[0].resource) > 0) || (has(x0.ebs[0].dynamicIops[0].sizePerResourceUnit)))))))))) || (oldSelf.hasValue() && has(oldSelf.value().forProvider.blockDeviceMappings) && self.forProvider.blockDeviceMappings == oldSelf.value().forProvider.blockDeviceMappings)"
            - message: >-
                spec.forProvider.blockDeviceMappings[].ebs[0].dynamicVolumeSize[0].baseSize is
                a required parameter
              optionalOldSelf: true
              rule: "!('*' in self.managementPolicies || 'Create' in self.managementPolicies || 'Update' in self.managementPolicies) || (has(self.initProvider) && has(self.initProvider.blockDeviceMappings)) || (!has(self.forProvider.blockDeviceMappings) || self.forProvider.blockDeviceMappings.all(x0, (!has(x0.ebs) || (size(x0.ebs) == 0 || (!has(x0.ebs[0].dynamicVolumeSize) || (size(x0.ebs[0].dynamicVolumeSize) == 0 || ((has(x0.ebs[0].dynamicVolumeSize[0].baseSize)) || !((has(x0.ebs[0].dynamicVolumeSize[0].baseSize)) || (has(x0.ebs[0].dynamicVolumeSize[0].resource) && size(x0.ebs[0].dynamicVolumeSize[0].resource) > 0) || (has(x0.ebs[0].dynamicVolumeSize[0].sizePerResourceUnit)))))))))) || (oldSelf.hasValue() && has(oldSelf.value().forProvider.blockDeviceMappings) && self.forProvider.blockDeviceMappings == oldSelf.value().forProvider.blockDeviceMappings)"
            - message: >-
                spec.forProvider.blockDeviceMappings[].ebs[0].dynamicVolumeSize[0].resource is
                a required parameter
              optionalOldSelf: true
              rule: "!('*' in self.managementPolicies || 'Create' in self.managementPolicies || 'Update' in self.managementPolicies) || (has(self.initProvider) && has(self.initProvider.blockDeviceMappings)) || (!has(self.forProvider.blockDeviceMappings) || self.forProvider.blockDeviceMappings.all(x0, (!has(x0.ebs) || (size(x0.ebs) == 0 || (!has(x0.ebs[0].dynamicVolumeSize) || (size(x0.ebs[0].dynamicVolumeSize) == 0 || ((has(x0.ebs[0].dynamicVolumeSize[0].resource) && size(x0.ebs[0].dynamicVolumeSize[0].resource) > 0) || !((has(x0.ebs[0].dynamicVolumeSize[0].baseSize)) || (has(x0.ebs[0].dynamicVolumeSize[0].resource) && size(x0.ebs[0].dynamicVolumeSize[0].resource) > 0) || (has(x0.ebs[0].dynamicVolumeSize[0].sizePerResourceUnit)))))))))) || (oldSelf.hasValue() && has(oldSelf.value().forProvider.blockDeviceMappings) && self.forProvider.blockDeviceMappings == oldSelf.value().forProvider.blockDeviceMappings)"
            - message: >-
                spec.forProvider.blockDeviceMappings[].ebs[0].dynamicVolumeSize[0].sizePerResourceUnit is a required parameter
              optionalOldSelf: true
              rule: "!('*' in self.managementPolicies || 'Create' in self.managementPolicies || 'Update' in self.managementPolicies) || (has(self.initProvider) && has(self.initProvider.blockDeviceMappings)) || (!has(self.forProvider.blockDeviceMappings) || self.forProvider.blockDeviceMappings.all(x0, (!has(x0.ebs) || (size(x0.ebs) == 0 || (!has(x0.ebs[0].dynamicVolumeSize) || (size(x0.ebs[0].dynamicVolumeSize) == 0 || ((has(x0.ebs[0].dynamicVolumeSize[0].sizePerResourceUnit)) || !((has(x0.ebs[0].dynamicVolumeSize[0].baseSize)) || (has(x0.ebs[0].dynamicVolumeSize[0].resource) && size(x0.ebs[0].dynamicVolumeSize[0].resource) > 0) || (has(x0.ebs[0].dynamicVolumeSize[0].sizePerResourceUnit)))))))))) || (oldSelf.hasValue() && has(oldSelf.value().forProvider.blockDeviceMappings) && self.forProvider.blockDeviceMappings == oldSelf.value().forProvider.blockDeviceMappings)"
            - message: spec.forProvider.elasticIpPool[0].tagSelector[0].tagKey is a required parameter
              optionalOldSelf: true
              rule: "!('*' in self.managementPolicies || 'Create' in self.managementPolicies || 'Update' in self.managementPolicies) || (has(self.initProvider) && has(self.initProvider.elasticIpPool)) || (!has(self.forProvider.elasticIpPool) || (size(self.forProvider.elasticIpPool) == 0 || (!has(self.forProvider.elasticIpPool[0].tagSelector) || (size(self.forProvider.elasticIpPool[0].tagSelector) == 0 || ((has(self.forProvider.elasticIpPool[0].tagSelector[0].tagKey) && size(self.forProvider.elasticIpPool[0].tagSelector[0].tagKey) > 0) || !((has(self.forProvider.elasticIpPool[0].tagSelector[0].tagKey) && size(self.forProvider.elasticIpPool[0].tagSelector[0].tagKey) > 0) || (has(self.forProvider.elasticIpPool[0].tagSelector[0].tagValue) && size(self.forProvider.elasticIpPool[0].tagSelector[0].tagValue) > 0))))))) || (oldSelf.hasValue() && !(!('*' in oldSelf.value().managementPolicies || 'Create' in oldSelf.value().managementPolicies || 'Update' in oldSelf.value().managementPolicies) || (has(oldSelf.value().initProvider) && has(oldSelf.value().initProvider.elasticIpPool)) || (!has(oldSelf.value().forProvider.elasticIpPool) || (size(oldSelf.value().forProvider.elasticIpPool) == 0 || (!has(oldSelf.value().forProvider.elasticIpPool[0].tagSelector) || (size(oldSelf.value().forProvider.elasticIpPool[0].tagSelector) == 0 || ((has(oldSelf.value().forProvider.elasticIpPool[0].tagSelector[0].tagKey) && size(oldSelf.value().forProvider.elasticIpPool[0].tagSelector[0].tagKey) > 0) || !((has(oldSelf.value().forProvider.elasticIpPool[0].tagSelector[0].tagKey) && size(oldSelf.value().forProvider.elasticIpPool[0].tagSelector[0].tagKey) > 0) || (has(oldSelf.value().forProvider.elasticIpPool[0].tagSelector[0].tagValue) && size(oldSelf.value().forProvider.elasticIpPool[0].tagSelector[0].tagValue) > 0)))))))))"
            - message: spec.forProvider.instanceMetadataOptions[0].httpTokens is a required parameter
              optionalOldSelf: true
              rule: "!('*' in self.managementPolicies || 'Create' in self.managementPolicies || 'Update' in self.managementPolicies) || (has(self.initProvider) && has(self.initProvider.instanceMetadataOptions)) || (!has(self.forProvider.instanceMetadataOptions) || (size(self.forProvider.instanceMetadataOptions) == 0 || ((has(self.forProvider.instanceMetadataOptions[0].httpTokens) && size(self.forProvider.instanceMetadataOptions[0].httpTokens) > 0) || !((has(self.forProvider.instanceMetadataOptions[0].httpPutResponseHopLimit) && self.forProvider.instanceMetadataOptions[0].httpPutResponseHopLimit != 0.0 && self.forProvider.instanceMetadataOptions[0].httpPutResponseHopLimit != 1357997531.0) || (has(self.forProvider.instanceMetadataOptions[0].httpTokens) && size(self.forProvider.instanceMetadataOptions[0].httpTokens) > 0))))) || (oldSelf.hasValue() && !(!('*' in oldSelf.value().managementPolicies || 'Create' in oldSelf.value().managementPolicies || 'Update' in oldSelf.value().managementPolicies) || (has(oldSelf.value().initProvider) && has(oldSelf.value().initProvider.instanceMetadataOptions)) || (!has(oldSelf.value().forProvider.instanceMetadataOptions) || (size(oldSelf.value().forProvider.instanceMetadataOptions) == 0 || ((has(oldSelf.value().forProvider.instanceMetadataOptions[0].httpTokens) && size(oldSelf.value().forProvider.instanceMetadataOptions[0].httpTokens) > 0) || !((has(oldSelf.value().forProvider.instanceMetadataOptions[0].httpPutResponseHopLimit) && oldSelf.value().forProvider.instanceMetadataOptions[0].httpPutResponseHopLimit != 0.0 && oldSelf.value().forProvider.instanceMetadataOptions[0].httpPutResponseHopLimit != 1357997531.0) || (has(oldSelf.value().forProvider.instanceMetadataOptions[0].httpTokens) && size(oldSelf.value().forProvider.instanceMetadataOptions[0].httpTokens) > 0)))))))"
            - message: spec.forProvider.labels[].key is a required parameter
              optionalOldSelf: true
              rule: "!('*' in self.managementPolicies || 'Create' in self.managementPolicies || 'Update' in self.managementPolicies) || (has(self.initProvider) && has(self.initProvider.labels)) || (!has(self.forProvider.labels) || self.forProvider.labels.all(x0, ((has(x0.key) && size(x0.key) > 0) || !((has(x0.key) && size(x0.key) > 0) || (has(x0.value) && size(x0.value) > 0))))) || (oldSelf.hasValue() && has(oldSelf.value().forProvider.labels) && self.forProvider.labels == oldSelf.value().forProvider.labels)"
            - message: spec.forProvider.loadBalancers[].type is a required parameter
              optionalOldSelf: true
              rule: "!('*' in self.managementPolicies || 'Create' in self.managementPolicies || 'Update' in self.managementPolicies) || (has(self.initProvider) && has(self.initProvider.loadBalancers)) || (!has(self.forProvider.loadBalancers) || self.forProvider.loadBalancers.all(x0, ((has(x0.type) && size(x0.type) > 0) || !((has(x0.arn) && size(x0.arn) > 0) || (has(x0.name) && size(x0.name) > 0) || (has(x0.type) && size(x0.type) > 0))))) || (oldSelf.hasValue() && has(oldSelf.value().forProvider.loadBalancers) && self.forProvider.loadBalancers == oldSelf.value().forProvider.loadBalancers)"
            - message: spec.forProvider.oceanId is a required parameter
              optionalOldSelf: true
              rule: "!('*' in self.managementPolicies || 'Create' in self.managementPolicies || 'Update' in self.managementPolicies) || has(self.forProvider.oceanId) || (has(self.initProvider) && has(self.initProvider.oceanId)) || (oldSelf.hasValue() && !(!('*' in oldSelf.value().managementPolicies || 'Create' in oldSelf.value().managementPolicies || 'Update' in oldSelf.value().managementPolicies) || has(oldSelf.value().forProvider.oceanId) || (has(oldSelf.value().initProvider) && has(oldSelf.value().initProvider.oceanId))))"
            - message: spec.forProvider.optimizationWindows[0].isEnabled is a required parameter
              optionalOldSelf: true
              rule: "!('*' in self.managementPolicies || 'Create' in self.managementPolicies || 'Update' in self.managementPolicies) || (has(self.initProvider) && has(self.initProvider.optimizationWindows)) || (!has(self.forProvider.optimizationWindows) || (size(self.forProvider.optimizationWindows) == 0 || ((has(self.forProvider.optimizationWindows[0].isEnabled)) || !((has(self.forProvider.optimizationWindows[0].isEnabled)) || (has(self.forProvider.optimizationWindows[0].windows) && size(self.forProvider.optimizationWindows[0].windows) > 0 && (size(self.forProvider.optimizationWindows[0].windows) > 1 || (has(self.forProvider.optimizationWindows[0].windows[0].cronExpression) && size(self.forProvider.optimizationWindows[0].windows[0].cronExpression) > 0) || (has(self.forProvider.optimizationWindows[0].windows[0].duration) && size(self.forProvider.optimizationWindows[0].windows[0].duration) > 0) || (has(self.forProvider.optimizationWindows[0].windows[0].effects) && size(self.forProvider.optimizationWindows[0].windows[0].effects) > 0))))))) || (oldSelf.hasValue() && !(!('*' in oldSelf.value().managementPolicies || 'Create' in oldSelf.value().managementPolicies || 'Update' in oldSelf.value().managementPolicies) || (has(oldSelf.value().initProvider) && has(oldSelf.value().initProvider.optimizationWindows)) || (!has(oldSelf.value().forProvider.optimizationWindows) || (size(oldSelf.value().forProvider.optimizationWindows) == 0 || ((has(oldSelf.value().forProvider.optimizationWindows[0].isEnabled)) || !((has(oldSelf.value().forProvider.optimizationWindows[0].isEnabled)) || (has(oldSelf.value().forProvider.optimizationWindows[0].windows) && size(oldSelf.value().forProvider.optimizationWindows[0].windows) > 0 && (size(oldSelf.value().forProvider.optimizationWindows[0].windows) > 1 || (has(oldSelf.value().forProvider.optimizationWindows[0].windows[0].cronExpression) && size(oldSelf.value().forProvider.optimizationWindows[0].windows[0].cronExpression) > 0) || (has(oldSelf.value().forProvider.optimizationWindows[0].windows[0].duration) && size(oldSelf.value().forProvider.optimizationWindows[0].windows[0].duration) > 0) || (has(oldSelf.value().forProvider.optimizationWindows[0].windows[0].effects) && size(oldSelf.value().forProvider.optimizationWindows[0].windows[0].effects) > 0)))))))))"
            - message: >-
                spec.forProvider.optimizationWindows[0].windows[].cronExpression is a required
                parameter
              optionalOldSelf: true
              rule: "!('*' in self.managementPolicies || 'Create' in self.managementPolicies || 'Update' in self.managementPolicies) || (has(self.initProvider) && has(self.initProvider.optimizationWindows)) || (!has(self.forProvider.optimizationWindows) || (size(self.forProvider.optimizationWindows) == 0 || (!has(self.forProvider.optimizationWindows[0].windows) || self.forProvider.optimizationWindows[0].windows.all(x0, ((has(x0.cronExpression) && size(x0.cronExpression) > 0) || !((has(x0.cronExpression) && size(x0.cronExpression) > 0) || (has(x0.duration) && size(x0.duration) > 0) || (has(x0.effects) && size(x0.effects) > 0))))))) || (oldSelf.hasValue() && has(oldSelf.value().forProvider.optimizationWindows) && self.forProvider.optimizationWindows == oldSelf.value().forProvider.optimizationWindows)"
            - message: >-
                spec.forProvider.optimizationWindows[0].windows[].duration is a required
                parameter
              optionalOldSelf: true
              rule: "!('*' in self.managementPolicies || 'Create' in self.managementPolicies || 'Update' in self.managementPolicies) || (has(self.initProvider) && has(self.initProvider.optimizationWindows)) || (!has(self.forProvider.optimizationWindows) || (size(self.forProvider.optimizationWindows) == 0 || (!has(self.forProvider.optimizationWindows[0].windows) || self.forProvider.optimizationWindows[0].windows.all(x0, ((has(x0.duration) && size(x0.duration) > 0) || !((has(x0.cronExpression) && size(x0.cronExpression) > 0) || (has(x0.duration) && size(x0.duration) > 0) || (has(x0.effects) && size(x0.effects) > 0))))))) || (oldSelf.hasValue() && has(oldSelf.value().forProvider.optimizationWindows) && self.forProvider.optimizationWindows == oldSelf.value().forProvider.optimizationWindows)"
            - message: >-
                spec.forProvider.optimizationWindows[0].windows[].effects is a required
                parameter
              optionalOldSelf: true
              rule: "!('*' in self.managementPolicies || 'Create' in self.managementPolicies || 'Update' in self.managementPolicies) || (has(self.initProvider) && has(self.initProvider.optimizationWindows)) || (!has(self.forProvider.optimizationWindows) || (size(self.forProvider.optimizationWindows) == 0 || (!has(self.forProvider.optimizationWindows[0].windows) || self.forProvider.optimizationWindows[0].windows.all(x0, ((has(x0.effects) && size(x0.effects) > 0) || !((has(x0.cronExpression) && size(x0.cronExpression) > 0) || (has(x0.duration) && size(x0.duration) > 0) || (has(x0.effects) && size(x0.effects) > 0))))))) || (oldSelf.hasValue() && has(oldSelf.value().forProvider.optimizationWindows) && self.forProvider.optimizationWindows == oldSelf.value().forProvider.optimizationWindows)"
            - message: spec.forProvider.schedulingShutdownHours[0].timeWindows is a required parameter
              optionalOldSelf: true
              rule: "!('*' in self.managementPolicies || 'Create' in self.managementPolicies || 'Update' in self.managementPolicies) || (has(self.initProvider) && has(self.initProvider.schedulingShutdownHours)) || (!has(self.forProvider.schedulingShutdownHours) || (size(self.forProvider.schedulingShutdownHours) == 0 || ((has(self.forProvider.schedulingShutdownHours[0].timeWindows) && size(self.forProvider.schedulingShutdownHours[0].timeWindows) > 0) || !((has(self.forProvider.schedulingShutdownHours[0].isEnabled)) || (has(self.forProvider.schedulingShutdownHours[0].timeWindows) && size(self.forProvider.schedulingShutdownHours[0].timeWindows) > 0))))) || (oldSelf.hasValue() && !(!('*' in oldSelf.value().managementPolicies || 'Create' in oldSelf.value().managementPolicies || 'Update' in oldSelf.value().managementPolicies) || (has(oldSelf.value().initProvider) && has(oldSelf.value().initProvider.schedulingShutdownHours)) || (!has(oldSelf.value().forProvider.schedulingShutdownHours) || (size(oldSelf.value().forProvider.schedulingShutdownHours) == 0 || ((has(oldSelf.value().forProvider.schedulingShutdownHours[0].timeWindows) && size(oldSelf.value().forProvider.schedulingShutdownHours[0].timeWindows) > 0) || !((has(oldSelf.value().forProvider.schedulingShutdownHours[0].isEnabled)) || (has(oldSelf.value().forProvider.schedulingShutdownHours[0].timeWindows) && size(oldSelf.value().forProvider.schedulingShutdownHours[0].timeWindows) > 0)))))))"
            - message: spec.forProvider.schedulingTask[].cronExpression is a required parameter
              optionalOldSelf: true
              rule: "!('*' in self.managementPolicies || 'Create' in self.managementPolicies || 'Update' in self.managementPolicies) || (has(self.initProvider) && has(self.initProvider.schedulingTask)) || (!has(self.forProvider.schedulingTask) || self.forProvider.schedulingTask.all(x0, ((has(x0.cronExpression) && size(x0.cronExpression) > 0) || !((has(x0.cronExpression) && size(x0.cronExpression) > 0) || (has(x0.isEnabled)) || (has(x0.taskHeadroom) && size(x0.taskHeadroom) > 0 && (size(x0.taskHeadroom) > 1 || (has(x0.taskHeadroom[0].cpuPerUnit)) || (has(x0.taskHeadroom[0].gpuPerUnit)) || (has(x0.taskHeadroom[0].memoryPerUnit)) || (has(x0.taskHeadroom[0].numOfUnits)))) || (has(x0.taskType) && size(x0.taskType) > 0))))) || (oldSelf.hasValue() && has(oldSelf.value().forProvider.schedulingTask) && self.forProvider.schedulingTask == oldSelf.value().forProvider.schedulingTask)"
            - message: spec.forProvider.schedulingTask[].isEnabled is a required parameter
              optionalOldSelf: true
              rule: "!('*' in self.managementPolicies || 'Create' in self.managementPolicies || 'Update' in self.managementPolicies) || (has(self.initProvider) && has(self.initProvider.schedulingTask)) || (!has(self.forProvider.schedulingTask) || self.forProvider.schedulingTask.all(x0, ((has(x0.isEnabled)) || !((has(x0.cronExpression) && size(x0.cronExpression) > 0) || (has(x0.isEnabled)) || (has(x0.taskHeadroom) && size(x0.taskHeadroom) > 0 && (size(x0.taskHeadroom) > 1 || (has(x0.taskHeadroom[0].cpuPerUnit)) || (has(x0.taskHeadroom[0].gpuPerUnit)) || (has(x0.taskHeadroom[0].memoryPerUnit)) || (has(x0.taskHeadroom[0].numOfUnits)))) || (has(x0.taskType) && size(x0.taskType) > 0))))) || (oldSelf.hasValue() && has(oldSelf.value().forProvider.schedulingTask) && self.forProvider.schedulingTask == oldSelf.value().forProvider.schedulingTask)"
            - message: spec.forProvider.schedulingTask[].taskType is a required parameter
              optionalOldSelf: true
              rule: "!('*' in self.managementPolicies || 'Create' in self.managementPolicies || 'Update' in self.managementPolicies) || (has(self.initProvider) && has(self.initProvider.schedulingTask)) || (!has(self.forProvider.schedulingTask) || self.forProvider.schedulingTask.all(x0, ((has(x0.taskType) && size(x0.taskType) > 0) || !((has(x0.cronExpression) && size(x0.cronExpression) > 0) || (has(x0.isEnabled)) || (has(x0.taskHeadroom) && size(x0.taskHeadroom) > 0 && (size(x0.taskHeadroom) > 1 || (has(x0.taskHeadroom[0].cpuPerUnit)) || (has(x0.taskHeadroom[0].gpuPerUnit)) || (has(x0.taskHeadroom[0].memoryPerUnit)) || (has(x0.taskHeadroom[0].numOfUnits)))) || (has(x0.taskType) && size(x0.taskType) > 0))))) || (oldSelf.hasValue() && has(oldSelf.value().forProvider.schedulingTask) && self.forProvider.schedulingTask == oldSelf.value().forProvider.schedulingTask)"
            - message: >-
                spec.forProvider.schedulingTask[].taskHeadroom[].numOfUnits is a required
                parameter
              optionalOldSelf: true
              rule: "!('*' in self.managementPolicies || 'Create' in self.managementPolicies || 'Update' in self.managementPolicies) || (has(self.initProvider) && has(self.initProvider.schedulingTask)) || (!has(self.forProvider.schedulingTask) || self.forProvider.schedulingTask.all(x0, (!has(x0.taskHeadroom) || x0.taskHeadroom.all(x1, ((has(x1.numOfUnits)) || !((has(x1.cpuPerUnit)) || (has(x1.gpuPerUnit)) || (has(x1.memoryPerUnit)) || (has(x1.numOfUnits)))))))) || (oldSelf.hasValue() && has(oldSelf.value().forProvider.schedulingTask) && self.forProvider.schedulingTask == oldSelf.value().forProvider.schedulingTask)"
            - message: spec.forProvider.startupTaints[].effect is a required parameter
              optionalOldSelf: true
              rule: "!('*' in self.managementPolicies || 'Create' in self.managementPolicies || 'Update' in self.managementPolicies) || (has(self.initProvider) && has(self.initProvider.startupTaints)) || (!has(self.forProvider.startupTaints) || self.forProvider.startupTaints.all(x0, ((has(x0.effect) && size(x0.effect) > 0) || !((has(x0.effect) && size(x0.effect) > 0) || (has(x0.key) && size(x0.key) > 0) || (has(x0.value) && size(x0.value) > 0))))) || (oldSelf.hasValue() && has(oldSelf.value().forProvider.startupTaints) && self.forProvider.startupTaints == oldSelf.value().forProvider.startupTaints)"
            - message: spec.forProvider.startupTaints[].key is a required parameter
              optionalOldSelf: true
              rule: "!('*' in self.managementPolicies || 'Create' in self.managementPolicies || 'Update' in self.managementPolicies) || (has(self.initProvider) && has(self.initProvider.startupTaints)) || (!has(self.forProvider.startupTaints) || self.forProvider.startupTaints.all(x0, ((has(x0.key) && size(x0.key) > 0) || !((has(x0.effect) && size(x0.effect) > 0) || (has(x0.key) && size(x0.key) > 0) || (has(x0.value) && size(x0.value) > 0))))) || (oldSelf.hasValue() && has(oldSelf.value().forProvider.startupTaints) && self.forProvider.startupTaints == oldSelf.value().forProvider.startupTaints)"
            - message: spec.forProvider.tags[].key is a required parameter
              optionalOldSelf: true
              rule: "!('*' in self.managementPolicies || 'Create' in self.managementPolicies || 'Update' in self.managementPolicies) || (has(self.initProvider) && has(self.initProvider.tags)) || (!has(self.forProvider.tags) || self.forProvider.tags.all(x0, ((has(x0.key) && size(x0.key) > 0) || !((has(x0.key) && size(x0.key) > 0) || (has(x0.value) && size(x0.value) > 0))))) || (oldSelf.hasValue() && has(oldSelf.value().forProvider.tags) && self.forProvider.tags == oldSelf.value().forProvider.tags)"
            - message: spec.forProvider.taints[].effect is a required parameter
              optionalOldSelf: true
              rule: "!('*' in self.managementPolicies || 'Create' in self.managementPolicies || 'Update' in self.managementPolicies) || (has(self.initProvider) && has(self.initProvider.taints)) || (!has(self.forProvider.taints) || self.forProvider.taints.all(x0, ((has(x0.effect) && size(x0.effect) > 0) || !((has(x0.effect) && size(x0.effect) > 0) || (has(x0.key) && size(x0.key) > 0) || (has(x0.value) && size(x0.value) > 0))))) || (oldSelf.hasValue() && has(oldSelf.value().forProvider.taints) && self.forProvider.taints == oldSelf.value().forProvider.taints)"
            - message: spec.forProvider.taints[].key is a required parameter
              optionalOldSelf: true
              rule: "!('*' in self.managementPolicies || 'Create' in self.managementPolicies || 'Update' in self.managementPolicies) || (has(self.initProvider) && has(self.initProvider.taints)) || (!has(self.forProvider.taints) || self.forProvider.taints.all(x0, ((has(x0.key) && size(x0.key) > 0) || !((has(x0.effect) && size(x0.effect) > 0) || (has(x0.key) && size(x0.key) > 0) || (has(x0.value) && size(x0.value) > 0))))) || (oldSelf.hasValue() && has(oldSelf.value().forProvider.taints) && self.forProvider.taints == oldSelf.value().forProvider.taints)"
          status:
            description: What Rivet last saw and did.
            properties:
              atProvider:
                description: The cloud object as Rivet last read it.
                properties:
                  associatePublicIpAddress:
                    description: >-
                      Whether nodes get a public IP address. Unset follows the cluster, so it differs
                      from false.
                    type: boolean
                  autoscaleDown:
                    description: How fast the autoscaler may remove nodes.
                    items:
                      properties:
                        isAggressiveScaleDownEnabled:
                          description: Removes idle nodes without the usual wait.
                          type: boolean
                        maxScaleDownPercentage:
                          description: >-
                            The share of nodes, in percent, that may be removed at once. The cluster must
                            leave it unset.
                          type: number
                      type: object
                    type: array
                  autoscaleHeadrooms:
                    description: Spare capacity to keep ready, in units of a fixed size.
                    items:
                      properties:
                        cpuPerUnit:
                          description: Millicores in one unit.
                          type: number
                        gpuPerUnit:
                          description: GPUs in one unit.
                          type: number
                        memoryPerUnit:
                          description: MiB of memory in one unit.
                          type: number
                        numOfUnits:
                          description: How many units to keep free.
                          type: number
                      type: object
                    type: array
                  autoscaleHeadroomsAutomatic:
                    description: Spare capacity to keep ready, as a share of what is running.
                    items:
                      properties:
                        autoHeadroomPercentage:
                          description: >-
                            Spare capacity in percent of the running workload. The cluster must have
                            isAutoConfig on.
                          type: number
                      type: object
                    type: array
                  blockDeviceMappings:
                    description: The volumes that each node starts with.
                    items:
                      properties:
                        deviceName:
                          description: Where the volume attaches, such as /dev/xvda.
                          type: string
                        ebs:
                          description: The EBS volume to attach.
                          items:
                            properties:
                              deleteOnTermination:
                                description: >-
                                  Whether the volume is deleted with its node. Unset leaves the choice to AWS and
                                  the AMI.
                                type: boolean
                              dynamicIops:
                                description: Scales the volume's IOPS with the size of the node.
                                items:
                                  properties:
                                    baseSize:
                                      description: IOPS that every node gets.
                                      type: number
                                    resource:
                                      description: What the IOPS grow with.
                                      type: string
                                    sizePerResourceUnit:
                                      description: IOPS added for each unit of that resource.
                                      type: number
                                  type: object
                                type: array
                              dynamicVolumeSize:
                                description: Scales the volume's size with the size of the node.
                                items:
                                  properties:
                                    baseSize:
                                      description: GiB that every node gets.
                                      type: number
                                    resource:
                                      description: What the size grows with.
                                      type: string
                                    sizePerResourceUnit:
                                      description: GiB added for each unit of that resource.
                                      type: number
                                  type: object
                                type: array
                              encrypted:
                                description: Whether the volume is encrypted.
                                type: boolean
                              iops:
                                description: Provisioned input and output operations a second.
                                type: number
                              kmsKeyId:
                                description: The KMS key that encrypts the volume.
                                type: string
                              snapshotId:
                                description: The snapshot that the volume starts from.
                                type: string
                              throughput:
                                description: Provisioned throughput in MiB a second, for gp3 volumes.
                                type: number
                              volumeSize:
                                description: The volume's size in GiB.
                                type: number
                              volumeType:
                                description: The EBS volume type.
                                type: string
                            type: object
                          type: array
                        noDevice:
                          description: Set to "" on a device without ebs to leave out a volume that the AMI brings.
                          type: string
                        virtualName:
                          description: The instance-store disk to attach, such as ephemeral0.
                          type: string
                      type: object
                    type: array
                  createOptions:
                    description: What to do when the group is created.
                    items:
                      properties:
                        initialNodes:
                          description: How many nodes to start at once, without waiting for pods that need them.
                          type: number
                      type: object
                    type: array
                  deleteOptions:
                    description: What to do when the group is deleted.
                    items:
                      properties:
                        deleteNodes:
                          description: >-
                            Also drains and removes the group's nodes. Otherwise they keep running, in no
                            group.
                          type: boolean
                        forceDelete:
                          description: Allows deleting the last group of a cluster that serves only as a template.
                          type: boolean
                      type: object
                    type: array
                  elasticIpPool:
                    description: Gives nodes addresses from your Elastic IPs.
                    items:
                      properties:
                        tagSelector:
                          description: Picks the Elastic IPs by one of their tags.
                          items:
                            properties:
                              tagKey:
                                description: The tag that an address must have.
                                type: string
                              tagValue:
                                description: The value that the tag must have; any value if unset.
                                type: string
                            type: object
                          type: array
                      type: object
                    type: array
                  ephemeralStorage:
                    description: >-
                      Tells Ocean which volume holds pods' ephemeral storage, when the root volume
                      does not.
                    items:
                      properties:
                        ephemeralStorageDeviceName:
                          description: The device, as blockDeviceMappings or the AMI names it.
                          type: string
                      type: object
                    type: array
                  gpu:
                    description: How pods share a GPU.
                    items:
                      properties:
                        sharing:
                          description: The way of sharing. Spot takes one.
                          items:
                            properties:
                              config:
                                description: Settings for this way of sharing.
                                items:
                                  properties:
                                    replicas:
                                      description: How many pods may use one GPU.
                                      type: number
                                  type: object
                                type: array
                              gpuSharingType:
                                description: How the GPU is divided.
                                type: string
                            type: object
                          type: array
                      type: object
                    type: array
                  iamInstanceProfile:
                    description: The nodes' IAM instance profile, by ARN or by name.
                    type: string
                  id:
                    description: The group's id in Spot, which is also the external name.
                    type: string
                  imageId:
                    description: The AMI that nodes boot from.
                    type: string
                  imageSelectorTerms:
                    description: >-
                      Chooses the newest AMI of each architecture among those that match any term,
                      and keeps to it until the terms are edited or takeNewerImages is set. Needs the
                      ProviderConfig's aws block.
                    items:
                      properties:
                        name:
                          description: The AMI's name, in which * stands for any text and ? for one character.
                          type: string
                        owner:
                          description: >-
                            An AWS account id, self, amazon or aws-marketplace. Anyone can publish an AMI
                            under any name.
                          type: string
                      required:
                      - name
                      - owner
                      type: object
                    type: array
                  images:
                    description: The AMIs that nodes boot from, one for each processor architecture.
                    items:
                      properties:
                        imageId:
                          description: The AMI's id.
                          type: string
                      type: object
                    type: array
                  instanceMetadataOptions:
                    description: How the EC2 instance metadata service answers on the nodes.
                    items:
                      properties:
                        httpPutResponseHopLimit:
                          description: >-
                            How many network hops a metadata token may travel. Pods need 2 to reach the
                            service.
                          type: number
                        httpTokens:
                          description: Whether callers need a session token; required allows only IMDSv2.
                          type: string
                      type: object
                    type: array
                  instanceStorePolicy:
                    description: How the nodes' local instance-store disks are used.
                    items:
                      properties:
                        instanceStorePolicyType:
                          description: RAID0 joins the local disks into one volume for ephemeral storage.
                          type: string
                      type: object
                    type: array
                  instanceTypes:
                    description: The EC2 instance types that Ocean may choose from.
                    items:
                      type: string
                    type: array
                  instanceTypesFilters:
                    description: Lets Ocean choose from every instance type that passes all of these filters.
                    items:
                      properties:
                        categories:
                          description: The purposes that a type may be built for.
                          items:
                            type: string
                          type: array
                          x-kubernetes-list-type: set
                        diskTypes:
                          description: The kinds of disk that a type may have.
                          items:
                            type: string
                          type: array
                          x-kubernetes-list-type: set
                        encryptionInTransitSupported:
                          description: Whether a type must, or must not, encrypt traffic between instances.
                          type: boolean
                        excludeFamilies:
                          description: Families to leave out, such as t2. An asterisk matches any characters.
                          items:
                            type: string
                          type: array
                          x-kubernetes-list-type: set
                        excludeGenerations:
                          description: Generations to leave out, such as "4".
                          items:
                            type: string
                          type: array
                          x-kubernetes-list-type: set
                        excludeMetal:
                          description: Leaves out bare-metal types.
                          type: boolean
                        hypervisor:
                          description: The hypervisors that a type may run on.
                          items:
                            type: string
                          type: array
                          x-kubernetes-list-type: set
                        includeFamilies:
                          description: >-
                            The only families to choose from, such as m6i. An asterisk matches any
                            characters.
                          items:
                            type: string
                          type: array
                          x-kubernetes-list-type: set
                        includeGenerations:
                          description: The only generations to choose from, such as "7".
                          items:
                            type: string
                          type: array
                          x-kubernetes-list-type: set
                        isEnaSupported:
                          description: "\"true\" or \"false\": whether a type must, or must not, have an Elastic Network Adapter. Other text means unset."
                          type: string
                        maxGpu:
                          description: The most GPUs.
                          type: number
                        maxInstancePrice:
                          description: The highest on-demand price, in dollars an hour.
                          type: number
                        maxMemoryGib:
                          description: The most memory, in GiB.
                          type: number
                        maxNetworkPerformance:
                          description: The most network bandwidth, in gigabits a second.
                          type: number
                        maxVcpu:
                          description: The most vCPUs.
                          type: number
                        minEnis:
                          description: The fewest network interfaces.
                          type: number
                        minGpu:
                          description: The fewest GPUs.
                          type: number
                        minInstancePrice:
                          description: The lowest on-demand price, in dollars an hour.
                          type: number
                        minMemoryGib:
                          description: The least memory, in GiB.
                          type: number
                        minNetworkPerformance:
                          description: The least network bandwidth, in gigabits a second.
                          type: number
                        minVcpu:
                          description: The fewest vCPUs.
                          type: number
                        rootDeviceTypes:
                          description: Where a type may keep its root device.
                          items:
                            type: string
                          type: array
                          x-kubernetes-list-type: set
                        virtualizationTypes:
                          description: The kinds of virtualisation that a type may use.
                          items:
                            type: string
                          type: array
                          x-kubernetes-list-type: set
                      type: object
                    type: array
                  labels:
                    description: >-
                      The node labels that Ocean matches pods against. userData must put them on the
                      node as well.
                    items:
                      properties:
                        key:
                          description: The label's key. The labels that Kubernetes and Spot set themselves are refused.
                          type: string
                        value:
                          description: The label's value.
                          type: string
                      type: object
                    type: array
                  loadBalancers:
                    description: The load balancers that nodes join.
                    items:
                      properties:
                        arn:
                          description: The target group's ARN.
                          type: string
                        name:
                          description: The classic load balancer's name.
                          type: string
                        type:
                          description: Which of arn and name applies.
                          type: string
                      type: object
                    type: array
                  name:
                    description: The group's name in Spot.
                    type: string
                  oceanId:
                    description: The Ocean cluster that the group belongs to, such as o-1a2b3c4d.
                    type: string
                  optimizationWindows:
                    description: Times at which Ocean may ignore what normally keeps it from replacing nodes.
                    items:
                      properties:
                        isEnabled:
                          description: Whether the windows apply.
                          type: boolean
                        windows:
                          description: The windows.
                          items:
                            properties:
                              cronExpression:
                                description: When the window opens, as a Unix cron line in UTC.
                                type: string
                              duration:
                                description: How long it stays open, such as 30m, 5h or 2d.
                                type: string
                              effects:
                                description: What Ocean may ignore meanwhile.
                                items:
                                  type: string
                                type: array
                            type: object
                          type: array
                      type: object
                    type: array
                  preferredOdTypes:
                    description: Instance types to try first for on-demand nodes, best first.
                    items:
                      type: string
                    type: array
                  preferredSpotTypes:
                    description: Instance types to try first for spot nodes, best first.
                    items:
                      type: string
                    type: array
                  reservedEnis:
                    description: >-
                      How many network interfaces of each node Ocean should count as unavailable to
                      pods.
                    type: number
                  resourceLimits:
                    description: Bounds on the number of nodes.
                    items:
                      properties:
                        maxInstanceCount:
                          description: The most nodes that the group may have.
                          type: number
                        minInstanceCount:
                          description: The fewest nodes that the group keeps.
                          type: number
                      type: object
                    type: array
                  restrictScaleDown:
                    description: >-
                      Keeps the autoscaler from removing a node until it has no pods of its own.
                      Rolls ignore this.
                    type: boolean
                  roll:
                    description: The last roll that Rivet owes or started for this group.
                    properties:
                      currentBatch:
                        description: The batch being replaced, counted from 1.
                        type: number
                      id:
                        description: The roll's id in Spot.
                        type: string
                      nodesNotReplaced:
                        description: >-
                          How many nodes a finished roll left running, for a PodDisruptionBudget or
                          another reason.
                        type: number
                      numOfBatches:
                        description: How many batches the roll has.
                        type: number
                      progress:
                        description: How far the roll has come, in percent.
                        type: number
                      status:
                        description: "PENDING until the roll starts, then Spot's own word: IN_PROGRESS, COMPLETED, PARTIALLY_COMPLETED, FAILED or STOPPED. UNKNOWN means that Spot no longer has the roll."
                        type: string
                    type: object
                  rootVolumeSize:
                    description: The root volume's size in GiB.
                    type: number
                  schedulingShutdownHours:
                    description: Times of the week at which the group has no nodes.
                    items:
                      properties:
                        isEnabled:
                          description: Whether the windows apply.
                          type: boolean
                        timeWindows:
                          description: Windows in UTC that do not overlap, such as Fri:20:00-Mon:06:00.
                          items:
                            type: string
                          type: array
                      type: object
                    type: array
                  schedulingTask:
                    description: Changes of headroom on a schedule.
                    items:
                      properties:
                        cronExpression:
                          description: When the task runs, as a Unix cron line in UTC.
                          type: string
                        isEnabled:
                          description: Whether the task runs at all.
                          type: boolean
                        taskHeadroom:
                          description: The headroom that the task sets.
                          items:
                            properties:
                              cpuPerUnit:
                                description: Millicores in one unit.
                                type: number
                              gpuPerUnit:
                                description: GPUs in one unit.
                                type: number
                              memoryPerUnit:
                                description: MiB of memory in one unit.
                                type: number
                              numOfUnits:
                                description: How many units to keep free.
                                type: number
                            type: object
                          type: array
                        taskType:
                          description: What the task does.
                          type: string
                      type: object
                    type: array
                  securityGroupSelectorTerms:
                    description: >-
                      Chooses every security group that matches any term. Needs the ProviderConfig's
                      aws block.
                    items:
                      properties:
                        tags:
                          additionalProperties:
                            type: string
                          description: >-
                            The tags that a match has, all of them. In a value, * stands for any text and ?
                            for one character.
                          type: object
                      required:
                      - tags
                      type: object
                    type: array
                  securityGroups:
                    description: The ids of the nodes' security groups.
                    items:
                      type: string
                    type: array
                  selected:
                    description: What the selector terms chose in EC2.
                    properties:
                      images:
                        description: The AMIs that imageSelectorTerms chose.
                        items:
                          properties:
                            architecture:
                              description: x86_64 or arm64.
                              type: string
                            imageId:
                              description: The AMI's id.
                              type: string
                            name:
                              description: The AMI's name.
                              type: string
                          type: object
                        type: array
                      newerImages:
                        description: The AMIs that it would choose under takeNewerImages, where they differ.
                        items:
                          properties:
                            architecture:
                              description: x86_64 or arm64.
                              type: string
                            imageId:
                              description: The AMI's id.
                              type: string
                            name:
                              description: The AMI's name.
                              type: string
                          type: object
                        type: array
                      securityGroups:
                        description: The ids that securityGroupSelectorTerms chose.
                        items:
                          type: string
                        type: array
                      subnetIds:
                        description: The ids that subnetSelectorTerms chose.
                        items:
                          type: string
                        type: array
                    type: object
                  startupTaints:
                    description: >-
                      Taints that a node has only while it starts. userData must put them on the node
                      as well.
                    items:
                      properties:
                        effect:
                          description: What happens to pods that do not tolerate the taint.
                          type: string
                        key:
                          description: The taint's key.
                          type: string
                        value:
                          description: The taint's value.
                          type: string
                      type: object
                    type: array
                  strategy:
                    description: The mix of spot and on-demand nodes, and how nodes are drained.
                    items:
                      properties:
                        drainingTimeout:
                          description: Seconds that a node may take to drain before it is shut down.
                          type: number
                        orientation:
                          description: What Ocean favours when it chooses spot markets.
                          items:
                            properties:
                              availabilityVsCost:
                                description: The balance between few interruptions and a low price.
                                type: string
                            type: object
                          type: array
                        spotPercentage:
                          description: The share of spot nodes, in percent. The cluster must leave it unset.
                          type: number
                        utilizeCommitments:
                          description: Whether to use up Savings Plans before buying spot. Unset follows the cluster.
                          type: boolean
                        utilizeReservedInstances:
                          description: >-
                            Whether to use up Reserved Instances before buying spot. Unset follows the
                            cluster.
                          type: boolean
                      type: object
                    type: array
                  subnetIds:
                    description: The ids of the subnets that nodes may start in.
                    items:
                      type: string
                    type: array
                  subnetSelectorTerms:
                    description: >-
                      Chooses every subnet that matches any term. Needs the ProviderConfig's aws
                      block.
                    items:
                      properties:
                        tags:
                          additionalProperties:
                            type: string
                          description: >-
                            The tags that a match has, all of them. In a value, * stands for any text and ?
                            for one character.
                          type: object
                      required:
                      - tags
                      type: object
                    type: array
                  tags:
                    description: >-
                      EC2 tags for the nodes. Setting any hides all of the cluster's tags from this
                      group.
                    items:
                      properties:
                        key:
                          description: The tag's key.
                          type: string
                        value:
                          description: The tag's value.
                          type: string
                      type: object
                    type: array
                  taints:
                    description: >-
                      The node taints that Ocean matches pods against. userData must put them on the
                      node as well.
                    items:
                      properties:
                        effect:
                          description: What happens to pods that do not tolerate the taint.
                          type: string
                        key:
                          description: The taint's key.
                          type: string
                        value:
                          description: The taint's value.
                          type: string
                      type: object
                    type: array
                  updatePolicy:
                    description: Whether and how changes reach the nodes that are already running.
                    items:
                      properties:
                        autoApplyTags:
                          description: >-
                            Whether a change of tags also retags running nodes. Unset follows shouldRoll.
                            With false, shouldRoll replaces them instead.
                          type: boolean
                        rollConfig:
                          description: How a roll proceeds.
                          items:
                            properties:
                              batchMinHealthyPercentage:
                                description: >-
                                  The share of a batch, in percent, that must come up healthy for the roll to go
                                  on.
                                type: number
                              batchSizePercentage:
                                description: The share of nodes, in percent, to replace at a time.
                                type: number
                              disableLaunchSpecAutoScaling:
                                description: >-
                                  Keeps this group from growing during the roll, so that replacements start in
                                  other groups.
                                type: boolean
                              reportPartialCompletion:
                                description: Ends a roll that replaced only some nodes as PARTIALLY_COMPLETED, not FAILED.
                                type: boolean
                              respectPdb:
                                description: Whether draining honours PodDisruptionBudgets; true if unset.
                                type: boolean
                            type: object
                          type: array
                        shouldRoll:
                          description: >-
                            Replaces the running nodes after a change that only new nodes can take, such as
                            a new image.
                          type: boolean
                        takeNewerImages:
                          description: >-
                            Moves to the newest AMIs that match imageSelectorTerms whenever they change.
                            With shouldRoll, each such move rolls the group.
                          type: boolean
                      type: object
                    type: array
                  userData:
                    description: >-
                      The nodes' start-up script. Text that is valid base64 is taken as already
                      encoded.
                    type: string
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
