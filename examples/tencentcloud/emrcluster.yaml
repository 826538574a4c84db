# A small Hadoop and Spark cluster, billed by the hour, with no public address.
# Replace the password, and the ids with those of your network.
apiVersion: v1
kind: Secret
metadata:
  name: nightly-etl-login
  namespace: crossplane-system
stringData:
  # For root on every node: 8 to 16 characters, with both cases, a digit and one of !@%^*
  password: ReplaceMe@123
---
apiVersion: emr.tencentcloud.crossplane.io/v1alpha1
kind: EmrCluster
metadata:
  name: nightly-etl
spec:
  forProvider:
    instanceName: nightly-etl
    productId: 38
    # This release requires the first five.
    softwares: [hdfs-2.8.5, yarn-2.8.5, zookeeper-3.6.3, openldap-2.4.44, knox-1.6.1, spark-3.2.1]
    supportHa: 0
    payMode: 0
    timeUnit: s
    timeSpan: 3600
    placementInfo:
      - zone: ap-guangzhou-3
    vpcSettings:
      vpc_id: vpc-a1b2c3d4
      subnet_id: subnet-a1b2c3d4
    sgId: sg-a1b2c3d4
    loginSettingsSecretRef:
      namespace: crossplane-system
      name: nightly-etl-login
    resourceSpec:
      - masterCount: 1
        masterResourceSpec:
          - spec: CVM.S5
            cpu: 4
            memSize: 16384 # MiB
            storageType: 5 # the system disk: CLOUD_PREMIUM
            rootSize: 70
            diskType: CLOUD_PREMIUM
            diskSize: 100
        coreCount: 3
        coreResourceSpec:
          - spec: CVM.S5
            cpu: 8
            memSize: 32768
            storageType: 5
            rootSize: 70
            diskType: CLOUD_SSD
            diskSize: 500
    tags:
      team: analytics
  writeConnectionSecretToRef:
    namespace: crossplane-system
    name: nightly-etl-connection
