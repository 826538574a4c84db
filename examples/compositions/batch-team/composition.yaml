# Replace the ids with those of your Ocean cluster, image and network.
# The image is EKS's Amazon Linux 2023, and `aws eks describe-cluster` gives what userData says of the cluster.
apiVersion: apiextensions.crossplane.io/v1
kind: Composition
metadata:
  name: batch-team-on-ocean
spec:
  compositeTypeRef:
    apiVersion: platform.example.org/v1alpha1
    kind: BatchTeam
  mode: Pipeline
  pipeline:
    - step: compose
      functionRef:
        name: function-patch-and-transform
      input:
        apiVersion: pt.fn.crossplane.io/v1beta1
        kind: Resources
        resources:
          - name: node-group
            base:
              apiVersion: oceanawslaunchspec.spot.m.upbound.io/v1alpha1
              kind: OceanAwsLaunchSpec
              spec:
                forProvider:
                  oceanId: o-123456
                  imageId: ami-0a1b2c3d4e5f60718
                  securityGroups: [sg-0a1b2c3d4e5f60718]
                  subnetIds: [subnet-0a1b2c3d4e5f60718]
                  labels:
                    - key: platform.example.org/team
                  taints:
                    - key: platform.example.org/team
                      effect: NoSchedule
                  resourceLimits:
                    - minInstanceCount: 0
            patches:
              - type: CombineFromComposite
                toFieldPath: spec.forProvider.name
                combine: &team-name
                  variables: [{fromFieldPath: metadata.namespace}, {fromFieldPath: metadata.name}]
                  strategy: string
                  string: {fmt: "%s.%s"}
              - type: CombineFromComposite
                toFieldPath: spec.forProvider.labels[0].value
                combine: *team-name
              - type: CombineFromComposite
                toFieldPath: spec.forProvider.taints[0].value
                combine: *team-name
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
                            - --node-labels=platform.example.org/team=%[1]s.%[2]s
                            - --register-with-taints=platform.example.org/team=%[1]s.%[2]s:NoSchedule

                      --PART--
              - fromFieldPath: spec.maxNodes
                toFieldPath: spec.forProvider.resourceLimits[0].maxInstanceCount

          - name: nightly
            base:
              apiVersion: workloads.rivet.m.crossplane.io/v1alpha1
              kind: ScheduledSparkApplication
              spec:
                forProvider:
                  # The node group of this same composite.
                  nodeGroupSelector:
                    matchControllerRef: true
                  spec:
                    schedule: 30 2 * * *
                    concurrencyPolicy: Forbid
                    template:
                      type: Python
                      sparkVersion: 4.0.0
                      mainApplicationFile: local:///app/main.py
                      driver:
                        serviceAccount: spark
                      executor:
                        instances: 2
            patches:
              - fromFieldPath: spec.sparkImage
                toFieldPath: spec.forProvider.spec.template.image

          - name: workers
            base:
              apiVersion: workloads.rivet.m.crossplane.io/v1alpha1
              kind: ScaledJob
              spec:
                forProvider:
                  nodeGroupSelector:
                    matchControllerRef: true
                  spec:
                    rollout:
                      strategy: gradual
                    triggers:
                      - type: aws-sqs-queue
                        metadata:
                          awsRegion: eu-west-1
                    jobTargetRef:
                      template:
                        spec:
                          restartPolicy: Never
                          containers:
                            - name: worker
            patches:
              - fromFieldPath: spec.queueUrl
                toFieldPath: spec.forProvider.spec.triggers[0].metadata.queueURL
              - fromFieldPath: spec.workerImage
                toFieldPath: spec.forProvider.spec.jobTargetRef.template.spec.containers[0].image

          # A target cluster has one remediation config. If several teams share the cluster, take this
          # out, and keep one resource that names all their node groups.
          - name: remediation
            base:
              apiVersion: workloads.rivet.m.crossplane.io/v1alpha1
              kind: SelfNodeRemediationConfig
              metadata:
                annotations:
                  crossplane.io/external-name: self-node-remediation-config
              spec:
                forProvider:
                  namespace: self-node-remediation
                  nodeGroupSelector:
                    matchControllerRef: true
