# Replace the ids with those of your Ocean cluster, image and network.
# The image is EKS's Amazon Linux 2023, and `aws eks describe-cluster` gives what userData says of the cluster.
apiVersion: apiextensions.crossplane.io/v1
kind: Composition
metadata:
  name: node-pool-on-ocean
spec:
  compositeTypeRef:
    apiVersion: platform.example.org/v1alpha1
    kind: NodePool
  mode: Pipeline
  pipeline:
    - step: compose
      functionRef:
        name: function-patch-and-transform
      input:
        apiVersion: pt.fn.crossplane.io/v1beta1
        kind: Resources
        resources:
          - name: launch-spec
            base:
              apiVersion: oceanawslaunchspec.spot.m.upbound.io/v1alpha1
              kind: OceanAwsLaunchSpec
              spec:
                forProvider:
                  oceanId: o-123456
                  imageId: ami-0a1b2c3d4e5f60718
                  iamInstanceProfile: analytics-nodes
                  securityGroups: [sg-0a1b2c3d4e5f60718]
                  subnetIds: [subnet-0a1b2c3d4e5f60718, subnet-08170f6e5d4c3b2a1]
                  labels:
                    - key: platform.example.org/pool
                  taints:
                    - key: platform.example.org/pool
                      effect: NoSchedule
                  resourceLimits:
                    - minInstanceCount: 0
                  # These replace the Ocean cluster's tags, so they repeat the one that EKS needs.
                  tags:
                    - key: team
                    - {key: kubernetes.io/cluster/analytics, value: owned}
            patches:
              # All namespaces share the Ocean cluster. None has a dot in its name, so no two pools collide.
              - type: CombineFromComposite
                toFieldPath: spec.forProvider.name
                combine: &pool-name
                  variables: [{fromFieldPath: metadata.namespace}, {fromFieldPath: metadata.name}]
                  strategy: string
                  string: {fmt: "%s.%s"}
              - type: CombineFromComposite
                toFieldPath: spec.forProvider.labels[0].value
                combine: *pool-name
              - type: CombineFromComposite
                toFieldPath: spec.forProvider.taints[0].value
                combine: *pool-name
              # Ocean only matches pods against labels and taints. The kubelet must put them on the node.
              - type: CombineFromComposite
                toFieldPath: spec.forProvider.userData
                combine:
                  variables: [{fromFieldPath: metadata.namespace}, {fromFieldPath: metadata.name}]
                  strategy: string
                  string:
                    fmt: |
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
                            - --node-labels=platform.example.org/pool=%[1]s.%[2]s
                            - --register-with-taints=platform.example.org/pool=%[1]s.%[2]s:NoSchedule

                      --PART--
              - fromFieldPath: metadata.namespace
                toFieldPath: spec.forProvider.tags[0].value
              - fromFieldPath: spec.profile
                toFieldPath: spec.forProvider.instanceTypes
                transforms:
                  - type: map
                    map:
                      general: [m6i.2xlarge, m7i.2xlarge]
                      memory: [r6i.2xlarge, r7i.2xlarge]
                      compute: [c6i.2xlarge, c7i.2xlarge]
              - fromFieldPath: spec.maxNodes
                toFieldPath: spec.forProvider.resourceLimits[0].maxInstanceCount
              - fromFieldPath: spec.spotPercentage
                toFieldPath: spec.forProvider.strategy[0].spotPercentage
              - type: ToCompositeFieldPath
                fromFieldPath: status.atProvider.id
                toFieldPath: status.id
              - type: ToCompositeFieldPath
                fromFieldPath: status.atProvider.name
                toFieldPath: status.pool
