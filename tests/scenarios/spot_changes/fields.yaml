# Two values for each field that Spot stores, each as [in the manifest, on the wire]. The wire form is
# left out where it is the same. `rolls` marks the changes that only new nodes can take.
associatePublicIpAddress: {rolls: true, first: [false], second: [true]}
autoscaleDown:
  first: [[{maxScaleDownPercentage: 12.5}], {autoScale: {down: {maxScaleDownPercentage: 12.5}}}]
  second:
    - [{isAggressiveScaleDownEnabled: true}]
    - {autoScale: {down: {aggressiveScaleDown: {isEnabled: true}}}}
autoscaleHeadrooms:
  first: [[&small {cpuPerUnit: 500, gpuPerUnit: 0, memoryPerUnit: 512, numOfUnits: 2}], {autoScale: {headrooms: [*small]}}]
  second:
    - [*small, {gpuPerUnit: 1, numOfUnits: 0}]
    - {autoScale: {headrooms: [*small, {cpuPerUnit: 0, gpuPerUnit: 1, memoryPerUnit: 0, numOfUnits: 0}]}}
autoscaleHeadroomsAutomatic:
  first: [[{autoHeadroomPercentage: 5}], {autoScale: {autoHeadroomPercentage: 5}}]
  second: [[{autoHeadroomPercentage: 0}], {autoScale: {autoHeadroomPercentage: 0}}]
blockDeviceMappings:
  rolls: true
  first:
    - [{deviceName: /dev/xvda, ebs: [&fixed {volumeType: gp3, volumeSize: 50, iops: 3000, throughput: 125}]}]
    - {blockDeviceMappings: [{deviceName: /dev/xvda, ebs: *fixed}]}
  second:
    - - deviceName: /dev/xvda
        ebs:
          - volumeType: io2
            dynamicVolumeSize: [&size {baseSize: 50, resource: CPU, sizePerResourceUnit: 20}]
            dynamicIops: [&iops {baseSize: 3000, resource: memory, sizePerResourceUnit: 10}]
      - &local {deviceName: /dev/xvdb, virtualName: ephemeral0}
    - blockDeviceMappings:
        - {deviceName: /dev/xvda, ebs: {volumeType: io2, dynamicVolumeSize: *size, dynamicIops: *iops}}
        - *local
elasticIpPool:
  rolls: true
  first:
    - [{tagSelector: [{tagKey: pool, tagValue: edge}]}]
    - {elasticIpPool: {tagSelector: {tagKey: pool, tagValue: edge}}}
  second: [[{tagSelector: [{tagKey: pool}]}], {elasticIpPool: {tagSelector: {tagKey: pool}}}]
ephemeralStorage:
  first: [[{ephemeralStorageDeviceName: /dev/xvda}], {ephemeralStorage: {deviceName: /dev/xvda}}]
  second: [[{ephemeralStorageDeviceName: /dev/xvdb}], {ephemeralStorage: {deviceName: /dev/xvdb}}]
gpu:
  first:
    - [{sharing: [{gpuSharingType: timeSlicing, config: [{replicas: 2}]}]}]
    - {gpu: {sharing: [{gpuSharingType: timeSlicing, config: {replicas: 2}}]}}
  second:
    - [{sharing: [{gpuSharingType: timeSlicing, config: [{replicas: 4}]}]}]
    - {gpu: {sharing: [{gpuSharingType: timeSlicing, config: {replicas: 4}}]}}
iamInstanceProfile:
  rolls: true
  first: [nodes, {iamInstanceProfile: {name: nodes}}]
  second: [&arn "arn:aws:iam::123456789012:instance-profile/other", {iamInstanceProfile: {arn: *arn}}]
imageId: {rolls: true, first: [ami-1], second: [ami-2]}
images:
  rolls: true
  first: [[{imageId: ami-old}], {images: [{id: ami-old}]}]
  second: [[{imageId: ami-x86}, {imageId: ami-arm}], {images: [{id: ami-x86}, {id: ami-arm}]}]
instanceMetadataOptions:
  rolls: true
  first: [[&hops {httpTokens: optional, httpPutResponseHopLimit: 2}], {instanceMetadataOptions: *hops}]
  second: [[{httpTokens: required}], {instanceMetadataOptions: {httpTokens: required}}]
instanceStorePolicy:
  first: [[], {}]
  second: [[{instanceStorePolicyType: RAID0}], {instanceStorePolicy: {type: RAID0}}]
instanceTypes: {rolls: true, first: [[m5.large, c5.large]], second: [[m6i.large, m5.large]]}
instanceTypesFilters:
  rolls: true
  first:
    - [{minVcpu: 0, minMemoryGib: 0.5, maxMemoryGib: 64, isEnaSupported: "false", hypervisor: [nitro]}]
    - instanceTypesFilters:
        {minVcpu: 0, minMemoryGiB: 0.5, maxMemoryGiB: 64, isEnaSupported: false, hypervisor: [nitro]}
  second:
    - - &priced
        minInstancePrice: 0.05
        maxInstancePrice: 2
        includeGenerations: ["6", "7"]
        excludeGenerations: ["4"]
        encryptionInTransitSupported: true
    - {instanceTypesFilters: *priced}
labels: {first: [[{key: a, value: "1"}]], second: [[{key: b, value: ""}, {key: a, value: "2"}]]}
loadBalancers:
  rolls: true
  first: [[{type: CLASSIC, name: front}]]
  second: [[{type: TARGET_GROUP, arn: "arn:aws:elasticloadbalancing:eu-west-1:1:targetgroup/a/1"}]]
optimizationWindows:
  first:
    - [&nightly {isEnabled: true, windows: [{cronExpression: "0 2 * * *", duration: 2h, effects: [ignorePdb]}]}]
    - {scheduling: {optimizationWindows: *nightly}}
  second:
    - - &weekly
        isEnabled: true
        windows: [{cronExpression: "0 2 * * 6", duration: 1d, effects: [ignoreRestrictScaleDown, ignorePdb]}]
    - {scheduling: {optimizationWindows: *weekly}}
preferredOdTypes:
  first: [[m5.large, c5.large], {preferredOnDemandTypes: [m5.large, c5.large]}]
  second: [[c5.large, m5.large], {preferredOnDemandTypes: [c5.large, m5.large]}]
preferredSpotTypes: {first: [[m5.large, c5.large]], second: [[c5.large, m5.large]]}
reservedEnis: {first: [1, {reservedENIs: 1}], second: [2, {reservedENIs: 2}]}
resourceLimits:
  first: [[&limits {minInstanceCount: 1, maxInstanceCount: 9}], {resourceLimits: *limits}]
  second: [[{maxInstanceCount: 0}], {resourceLimits: {maxInstanceCount: 0}}]
restrictScaleDown: {first: [false], second: [true]}
rootVolumeSize: {rolls: true, first: [20], second: [40]}
schedulingShutdownHours:
  first: [[&weekend {isEnabled: true, timeWindows: ["Fri:20:00-Mon:06:00"]}], {scheduling: {shutdownHours: *weekend}}]
  second:
    - [&nights {isEnabled: false, timeWindows: ["Tue:20:00-Wed:06:00", "Mon:20:00-Tue:06:00"]}]
    - {scheduling: {shutdownHours: *nights}}
schedulingTask:
  first: [[&task {isEnabled: false, cronExpression: "0 1 * * *", taskType: manualHeadroomUpdate}], {scheduling: {tasks: [*task]}}]
  second:
    - [{isEnabled: true, cronExpression: "0 8 * * *", taskType: manualHeadroomUpdate, taskHeadroom: [*small]}]
    - scheduling:
        tasks:
          - {isEnabled: true, cronExpression: "0 8 * * *", taskType: manualHeadroomUpdate, config: {headrooms: [*small]}}
securityGroups:
  rolls: true
  first: [[sg-1], {securityGroupIds: [sg-1]}]
  second: [[sg-2, sg-1], {securityGroupIds: [sg-2, sg-1]}]
startupTaints:
  first: [[{key: cni, value: pending, effect: NoSchedule}]]
  second: [[{key: cni, value: pending, effect: NoExecute}]]
strategy:
  first: [[&mixed {spotPercentage: 70, drainingTimeout: 600, utilizeCommitments: true}], {strategy: *mixed}]
  second:
    - [{spotPercentage: 0, utilizeReservedInstances: false, orientation: [{availabilityVsCost: cheapest}]}]
    - {strategy: {spotPercentage: 0, utilizeReservedInstances: false, orientation: {availabilityVsCost: cheapest}}}
subnetIds: {rolls: true, first: [[subnet-1, subnet-2]], second: [[subnet-3]]}
tags:
  first: [[{key: team, value: data}], {tags: [{tagKey: team, tagValue: data}]}]
  second: [[{key: team, value: web}], {tags: [{tagKey: team, tagValue: web}]}]
taints:
  first: [[{key: gpu, value: "1", effect: NoSchedule}]]
  second: [[{key: gpu, value: "1", effect: PreferNoSchedule}]]
userData:
  rolls: true
  first: ["#!/bin/sh", {userData: IyEvYmluL3No}]
  second: [ZWNobyBoaQ==]
