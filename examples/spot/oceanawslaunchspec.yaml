# A virtual node group for Spark executors, mostly on spot instances, that scales down to nothing.
# Replace the ids with those of your Ocean cluster, image and network.
# The image is EKS's Amazon Linux 2023, and `aws eks describe-cluster` gives what userData says of the cluster.
apiVersion: oceanawslaunchspec.spot.upbound.io/v1alpha1
kind: OceanAwsLaunchSpec
metadata:
  name: spark-executors
spec:
  forProvider:
    oceanId: o-123456
    name: spark-executors
    imageId: ami-0a1b2c3d4e5f60718
    iamInstanceProfile: analytics-nodes
    securityGroups: [sg-0a1b2c3d4e5f60718]
    subnetIds: [subnet-0a1b2c3d4e5f60718, subnet-08170f6e5d4c3b2a1]
    instanceTypes: [r6i.2xlarge, r6i.4xlarge, r7i.2xlarge]
    rootVolumeSize: 100
    instanceMetadataOptions:
      - httpTokens: required
        httpPutResponseHopLimit: 2
    # Ocean only matches pods against labels and taints. The kubelet must put them on the node.
    userData: |
      MIME-Version: 1.0
      Content-Type: multipart/mixed; boundary="PART"

      --PART
      Content-Type: application/node.eks.aws

      apiVersion: node.eks.aws/v1alpha1
      kind: NodeConfig
      spec:
        cluster:
          name: analytics
          apiServerEndpoint: https://0A1B2C3D4E5F.gr7.eu-west-1.eks.amazonaws.com
          certificateAuthority: UmVwbGFjZU1l
          cidr: 172.20.0.0/16
        kubelet:
          flags:
            - --node-labels=workload=spark
            - --register-with-taints=dedicated=spark:NoSchedule

      --PART--
    labels:
      - key: workload
        value: spark
    taints:
      - key: dedicated
        value: spark
        effect: NoSchedule
    strategy:
      - spotPercentage: 90
    resourceLimits:
      - minInstanceCount: 0
        maxInstanceCount: 40
    # These replace the Ocean cluster's tags, so they repeat the one that EKS needs.
    tags:
      - key: team
        value: analytics
      - key: kubernetes.io/cluster/analytics
        value: owned
  writeConnectionSecretToRef:
    namespace: crossplane-system
    name: spark-executors-connection
