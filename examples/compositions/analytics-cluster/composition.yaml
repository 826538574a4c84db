# Replace the zone and the ids with those of your network.
apiVersion: apiextensions.crossplane.io/v1
kind: Composition
metadata:
  name: analytics-cluster-on-emr
spec:
  compositeTypeRef:
    apiVersion: platform.example.org/v1alpha1
    kind: AnalyticsCluster
  mode: Pipeline
  pipeline:
    - step: compose
      functionRef:
        name: function-patch-and-transform
      input:
        apiVersion: pt.fn.crossplane.io/v1beta1
        kind: Resources
        resources:
          - name: cluster
            base:
              apiVersion: emr.tencentcloud.m.crossplane.io/v1alpha1
              kind: EmrCluster
              spec:
                forProvider:
                  productId: 38
                  softwares: [hdfs-2.8.5, yarn-2.8.5, zookeeper-3.6.3, openldap-2.4.44, knox-1.6.1, spark-3.2.1]
                  supportHa: 0
                  payMode: 0
                  timeUnit: s
                  timeSpan: 3600
                  placementInfo:
                    - zone: ap-guangzhou-3
                  vpcSettings: {vpc_id: vpc-a1b2c3d4, subnet_id: subnet-a1b2c3d4}
                  sgId: sg-a1b2c3d4
                  resourceSpec:
                    - masterCount: 1
                      masterResourceSpec:
                        - {spec: CVM.S5, cpu: 4, memSize: 16384, storageType: 5, rootSize: 70, diskType: CLOUD_PREMIUM, diskSize: 100}
                      coreResourceSpec:
                        - {spec: CVM.S5, cpu: 8, memSize: 32768, storageType: 5, rootSize: 70, diskType: CLOUD_SSD, diskSize: 500}
            patches:
              # EMR takes names of 6 to 36 characters, without dots.
              - type: CombineFromComposite
                toFieldPath: spec.forProvider.instanceName
                combine:
                  variables: [{fromFieldPath: metadata.namespace}, {fromFieldPath: metadata.name}]
                  strategy: string
                  string: {fmt: "%s_%s"}
              - fromFieldPath: metadata.namespace
                toFieldPath: spec.forProvider.tags.team
              - fromFieldPath: spec.loginSecretName
                toFieldPath: spec.forProvider.loginSettingsSecretRef.name
              - fromFieldPath: spec.storageNodes
                toFieldPath: spec.forProvider.resourceSpec[0].coreCount
              # Crossplane reads the details below from this Secret, so there are none without it.
              - fromFieldPath: metadata.name
                toFieldPath: spec.writeConnectionSecretToRef.name
                transforms:
                  - type: string
                    string: {type: Format, fmt: "%s-emr"}
              - type: ToCompositeFieldPath
                fromFieldPath: status.atProvider.id
                toFieldPath: status.id
              - type: ToCompositeFieldPath
                fromFieldPath: status.atProvider.state
                toFieldPath: status.state
            # The function gathers these in the Secret <name>-connection.
            connectionDetails:
              - {name: host, type: FromConnectionSecretKey, fromConnectionSecretKey: masterPrivateIps}
              - {name: hdfs, type: FromConnectionSecretKey, fromConnectionSecretKey: hdfsNameNode}
              - {name: yarn, type: FromConnectionSecretKey, fromConnectionSecretKey: yarnResourceManager}
              - {name: username, type: FromConnectionSecretKey, fromConnectionSecretKey: username}
              - {name: password, type: FromConnectionSecretKey, fromConnectionSecretKey: attribute.login_setting.password}
