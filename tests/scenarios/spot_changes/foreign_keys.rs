//! Keys that the user has not set survive Rivet's updates, even inside an object that Rivet rewrites.

use rivet_testkit::manifest::{items, text, yaml};
use serde_json::{Value, json};

use super::group::Group;
use super::scene::{Scene, side_by_side};

scenario!(keys_that_others_set: [survive_a_change_and_a_removal], and under replaces_objects, echoes_defaults);

/// `cloud` is what others made. Each step is a `forProvider`, and what the cloud holds after it.
const CASES: &str = r#"
- name: strategy
  cloud: {strategy: &theirs {drainingTimeout: 900, orientation: {availabilityVsCost: cheapest}}}
  steps:
    - - {strategy: [{spotPercentage: 40}]}
      - {strategy: {spotPercentage: 40, drainingTimeout: 900, orientation: {availabilityVsCost: cheapest}}}
    - [{}, {strategy: *theirs}]
- name: auto-scale
  cloud: &scaling {autoScale: {headrooms: [{numOfUnits: 1}], down: {aggressiveScaleDown: {isEnabled: true}}}}
  steps:
    - - {autoscaleDown: [{maxScaleDownPercentage: 20}]}
      - autoScale:
          headrooms: [{numOfUnits: 1}]
          down: {maxScaleDownPercentage: 20, aggressiveScaleDown: {isEnabled: true}}
    - [{}, *scaling]
- name: scheduling
  cloud: &scheduled
    scheduling:
      optimizationWindows: &windows
        {isEnabled: true, windows: [{cronExpression: "0 2 * * *", duration: 2h, effects: [ignorePdb]}]}
  steps:
    - - {schedulingShutdownHours: [&hours {isEnabled: true, timeWindows: ["Fri:20:00-Mon:06:00"]}]}
      - {scheduling: {optimizationWindows: *windows, shutdownHours: *hours}}
    - [{}, *scheduled]
- name: filters
  cloud: &filtered {instanceTypesFilters: {maxInstancePrice: 1.5, includeGenerations: ["7"]}}
  steps:
    - - {instanceTypesFilters: [{minVcpu: 2}]}
      - {instanceTypesFilters: {minVcpu: 2, maxInstancePrice: 1.5, includeGenerations: ["7"]}}
    - [{}, *filtered]
- name: limits
  cloud: &limited {resourceLimits: {minInstanceCount: 1}}
  steps:
    - [{resourceLimits: [{maxInstanceCount: 5}]}, {resourceLimits: {minInstanceCount: 1, maxInstanceCount: 5}}]
    - [{}, *limited]
- name: hop-limit
  cloud: {instanceMetadataOptions: {httpTokens: optional, httpPutResponseHopLimit: 3}}
  steps:
    - - {instanceMetadataOptions: [{httpTokens: required}]}
      - {instanceMetadataOptions: {httpTokens: required, httpPutResponseHopLimit: 3}}
- name: dynamic-iops
  cloud:
    blockDeviceMappings:
      - deviceName: xvda
        ebs: {volumeType: gp3, dynamicIops: &iops {baseSize: 3000, resource: CPU, sizePerResourceUnit: 10}}
  steps:
    - - {blockDeviceMappings: [{deviceName: xvdb, ebs: [{volumeSize: 9}]}, {deviceName: xvda, ebs: [{volumeSize: 40}]}]}
      - blockDeviceMappings:
          - {deviceName: xvdb, ebs: {volumeSize: 9}}
          - {deviceName: xvda, ebs: {volumeType: gp3, volumeSize: 40, dynamicIops: *iops}}
- name: whole-fields
  cloud: &whole
    startupTaints: [{key: cni, effect: NoSchedule}]
    loadBalancers: [{type: CLASSIC, name: front}]
    gpu: {sharing: [{gpuSharingType: timeSlicing, config: {replicas: 2}}]}
    addedByANewerApi: true
  steps:
    - [{name: renamed}, *whole]
- name: equal-to-a-default
  cloud: &defaults {strategy: {drainingTimeout: 300, utilizeCommitments: false}}
  steps:
    - [{strategy: [{spotPercentage: 40}]}, {strategy: {spotPercentage: 40, drainingTimeout: 300, utilizeCommitments: false}}]
    - [{}, *defaults]
"#;

async fn survive_a_change_and_a_removal(scene: &Scene) {
    let run = async |case: &Value| {
        let cloud = case["cloud"].to_string();
        let group = Group::new(scene, text(&case["name"])).existing(&cloud[1..cloud.len() - 1]);
        for step in items(&case["steps"]) {
            group.change(json!({"forProvider": step[0]})).await;
            assert_eq!(group.settings(), step[1]);
        }
    };
    // Where replies echo defaults and updates replace objects, no client can tell such a key from an echo.
    let can_tell = !(scene.readings.echoes_defaults && scene.readings.replaces_objects);
    let cases = yaml(CASES);
    let cases = items(&cases).iter().filter(|case| can_tell || case["name"] != "equal-to-a-default");
    side_by_side(cases.map(|case| (text(&case["name"]), run(case)))).await;
}
