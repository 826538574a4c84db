# Some fields exclude each other, so there are two cases. `queries` holds the options of each call.
listed-types:
  forProvider:
    oceanId: o-123456
    name: listed-types
    imageId: ami-11111
    rootVolumeSize: 40
    userData: "#!/bin/sh\necho hi\n"
    iamInstanceProfile: arn:aws-cn:iam::123456789012:instance-profile/nodes
    instanceTypes: [m5.large, c5.large, r5.large]
    preferredSpotTypes: [r5.large, c5.large]
    preferredOdTypes: [m5.large, c5.large]
    securityGroups: [sg-22222, sg-11111]
    subnetIds: [subnet-22222, subnet-11111]
    associatePublicIpAddress: false
    reservedEnis: 2
    restrictScaleDown: true
    labels: [{key: pool, value: batch}, {key: blank, value: ""}]
    taints: [{key: dedicated, value: batch, effect: NoSchedule}]
    startupTaints: [{key: booting, value: cni, effect: NoExecute}]
    tags: [{key: team, value: data}, {key: cost, value: "42"}]
    elasticIpPool: [{tagSelector: [{tagKey: pool, tagValue: egress}]}]
    ephemeralStorage: [{ephemeralStorageDeviceName: /dev/xvdb}]
    instanceStorePolicy: [{instanceStorePolicyType: RAID0}]
    instanceMetadataOptions: [{httpTokens: required, httpPutResponseHopLimit: 3}]
    loadBalancers:
      - {type: CLASSIC, name: front}
      - {type: TARGET_GROUP, arn: "arn:aws:elasticloadbalancing:eu-west-1:123456789012:targetgroup/web/1"}
    gpu: [{sharing: [{gpuSharingType: timeSlicing, config: [{replicas: 4}]}]}]
    resourceLimits: [{minInstanceCount: 0, maxInstanceCount: 7}]
    strategy:
      - spotPercentage: 0
        drainingTimeout: 420
        utilizeCommitments: true
        utilizeReservedInstances: false
        orientation: [{availabilityVsCost: cheapest}]
    autoscaleHeadrooms:
      - {cpuPerUnit: 512, gpuPerUnit: 1, memoryPerUnit: 768, numOfUnits: 3}
      - {cpuPerUnit: 256, gpuPerUnit: 0, memoryPerUnit: 0, numOfUnits: 6}
    autoscaleHeadroomsAutomatic: [{autoHeadroomPercentage: 15}]
    autoscaleDown: [{maxScaleDownPercentage: 12.5, isAggressiveScaleDownEnabled: true}]
    schedulingShutdownHours: [{isEnabled: true, timeWindows: ["Sun:01:00-Sun:02:00", "Fri:23:00-Sat:05:00"]}]
    schedulingTask:
      - isEnabled: false
        cronExpression: 30 6 * * 1
        taskType: manualHeadroomUpdate
        taskHeadroom: [{cpuPerUnit: 2000, gpuPerUnit: 2, memoryPerUnit: 4096, numOfUnits: 8}]
    optimizationWindows:
      - isEnabled: true
        windows: [{cronExpression: 0 2 * * *, duration: 2h, effects: [ignoreRestrictScaleDown, ignorePdb]}]
    createOptions: [{initialNodes: 2}]
    deleteOptions: [{forceDelete: true, deleteNodes: true}]
    updatePolicy:
      - shouldRoll: true
        autoApplyTags: true
        rollConfig:
          - batchSizePercentage: 25
            batchMinHealthyPercentage: 60
            respectPdb: true
            reportPartialCompletion: true
            disableLaunchSpecAutoScaling: false
  wire:
    oceanId: o-123456
    name: listed-types
    imageId: ami-11111
    rootVolumeSize: 40
    userData: IyEvYmluL3NoCmVjaG8gaGkK
    iamInstanceProfile: {arn: "arn:aws-cn:iam::123456789012:instance-profile/nodes"}
    instanceTypes: [m5.large, c5.large, r5.large]
    preferredSpotTypes: [r5.large, c5.large]
    preferredOnDemandTypes: [m5.large, c5.large]
    securityGroupIds: [sg-22222, sg-11111]
    subnetIds: [subnet-22222, subnet-11111]
    associatePublicIpAddress: false
    reservedENIs: 2
    restrictScaleDown: true
    labels: [{key: pool, value: batch}, {key: blank, value: ""}]
    taints: [{key: dedicated, value: batch, effect: NoSchedule}]
    startupTaints: [{key: booting, value: cni, effect: NoExecute}]
    tags: [{tagKey: team, tagValue: data}, {tagKey: cost, tagValue: "42"}]
    elasticIpPool: {tagSelector: {tagKey: pool, tagValue: egress}}
    ephemeralStorage: {deviceName: /dev/xvdb}
    instanceStorePolicy: {type: RAID0}
    instanceMetadataOptions: {httpTokens: required, httpPutResponseHopLimit: 3}
    loadBalancers:
      - {type: CLASSIC, name: front}
      - {type: TARGET_GROUP, arn: "arn:aws:elasticloadbalancing:eu-west-1:123456789012:targetgroup/web/1"}
    gpu: {sharing: [{gpuSharingType: timeSlicing, config: {replicas: 4}}]}
    resourceLimits: {minInstanceCount: 0, maxInstanceCount: 7}
    strategy:
      spotPercentage: 0
      drainingTimeout: 420
      utilizeCommitments: true
      utilizeReservedInstances: false
      orientation: {availabilityVsCost: cheapest}
    autoScale:
      headrooms:
        - {cpuPerUnit: 512, gpuPerUnit: 1, memoryPerUnit: 768, numOfUnits: 3}
        - {cpuPerUnit: 256, gpuPerUnit: 0, memoryPerUnit: 0, numOfUnits: 6}
      autoHeadroomPercentage: 15
      down: {maxScaleDownPercentage: 12.5, aggressiveScaleDown: {isEnabled: true}}
    scheduling:
      shutdownHours: {isEnabled: true, timeWindows: ["Sun:01:00-Sun:02:00", "Fri:23:00-Sat:05:00"]}
      tasks:
        - isEnabled: false
          cronExpression: 30 6 * * 1
          taskType: manualHeadroomUpdate
          config: {headrooms: [{cpuPerUnit: 2000, gpuPerUnit: 2, memoryPerUnit: 4096, numOfUnits: 8}]}
      optimizationWindows:
        isEnabled: true
        windows: [{cronExpression: 0 2 * * *, duration: 2h, effects: [ignoreRestrictScaleDown, ignorePdb]}]
  queries:
    create: {initialNodes: "2"}
    update: {autoApplyTags: "true"}
    delete: {forceDelete: "true", deleteNodes: "true"}
  roll:
    batchSizePercentage: 25
    batchMinHealthyPercentage: 60
    respectPdb: true
    reportPartialCompletion: true
    disableLaunchSpecAutoScaling: false
  atProvider:
    userData: IyEvYmluL3NoCmVjaG8gaGkK
    createOptions: null
    deleteOptions: null
    updatePolicy: null

filtered-types:
  forProvider:
    oceanId: o-123456
    name: filtered-types
    images: [{imageId: ami-22222}, {imageId: ami-11111}]
    # Base64 already, so it is sent as it is.
    userData: ZWNobyBoaQ==
    iamInstanceProfile: nodes
    blockDeviceMappings:
      - deviceName: /dev/xvdz
        ebs:
          - volumeType: gp3
            volumeSize: 80
            iops: 3500
            throughput: 250
            encrypted: true
            kmsKeyId: alias/nodes
            snapshotId: snap-11111
            deleteOnTermination: false
      - deviceName: /dev/xvda
        ebs:
          - volumeType: io2
            dynamicVolumeSize: [{baseSize: 50, resource: CPU, sizePerResourceUnit: 20}]
            dynamicIops: [{baseSize: 3000, resource: memory, sizePerResourceUnit: 10}]
      - {deviceName: /dev/xvdc, virtualName: ephemeral0}
      - {deviceName: /dev/xvdd, noDevice: ""}
    instanceTypesFilters:
      - categories: [Memory_optimized, General_purpose]
        diskTypes: [SSD, NVMe]
        hypervisor: [nitro]
        rootDeviceTypes: [ebs]
        virtualizationTypes: [hvm]
        includeFamilies: [r*, m*]
        excludeFamilies: [t2]
        includeGenerations: ["6", "7"]
        excludeGenerations: ["4"]
        excludeMetal: true
        encryptionInTransitSupported: true
        isEnaSupported: "false"
        minEnis: 3
        minGpu: 0
        maxGpu: 1
        minVcpu: 2
        maxVcpu: 64
        minMemoryGib: 0.5
        maxMemoryGib: 256
        minInstancePrice: 0.05
        maxInstancePrice: 1.75
        minNetworkPerformance: 5
        maxNetworkPerformance: 25
    createOptions: [{initialNodes: 0}]
  wire:
    oceanId: o-123456
    name: filtered-types
    images: [{id: ami-22222}, {id: ami-11111}]
    userData: ZWNobyBoaQ==
    iamInstanceProfile: {name: nodes}
    blockDeviceMappings:
      - deviceName: /dev/xvdz
        ebs:
          volumeType: gp3
          volumeSize: 80
          iops: 3500
          throughput: 250
          encrypted: true
          kmsKeyId: alias/nodes
          snapshotId: snap-11111
          deleteOnTermination: false
      - deviceName: /dev/xvda
        ebs:
          volumeType: io2
          dynamicVolumeSize: {baseSize: 50, resource: CPU, sizePerResourceUnit: 20}
          dynamicIops: {baseSize: 3000, resource: memory, sizePerResourceUnit: 10}
      - {deviceName: /dev/xvdc, virtualName: ephemeral0}
      - {deviceName: /dev/xvdd, noDevice: ""}
    instanceTypesFilters:
      categories: [Memory_optimized, General_purpose]
      diskTypes: [SSD, NVMe]
      hypervisor: [nitro]
      rootDeviceTypes: [ebs]
      virtualizationTypes: [hvm]
      includeFamilies: [r*, m*]
      excludeFamilies: [t2]
      includeGenerations: ["6", "7"]
      excludeGenerations: ["4"]
      excludeMetal: true
      encryptionInTransitSupported: true
      isEnaSupported: false
      minEnis: 3
      minGpu: 0
      maxGpu: 1
      minVcpu: 2
      maxVcpu: 64
      minMemoryGiB: 0.5
      maxMemoryGiB: 256
      minInstancePrice: 0.05
      maxInstancePrice: 1.75
      minNetworkPerformance: 5
      maxNetworkPerformance: 25
  queries: {create: {}, update: {}, delete: {}}
  atProvider:
    createOptions: null
