---
# Written by `cargo xtask generate`.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: selfnoderemediationconfigs.workloads.rivet.crossplane.io
spec:
  group: workloads.rivet.crossplane.io
  names:
    categories:
    - crossplane
    - managed
    - workloads
    kind: SelfNodeRemediationConfig
    listKind: SelfNodeRemediationConfigList
    plural: selfnoderemediationconfigs
    singular: selfnoderemediationconfig
  scope: Cluster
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
    - jsonPath: .status.atProvider.availableAgents
      name: AGENTS
      priority: 0
      type: integer
    - jsonPath: .status.atProvider.namespace
      name: TARGET-NAMESPACE
      priority: 1
      type: string
    - jsonPath: .metadata.creationTimestamp
      name: AGE
      priority: 0
      type: date
    name: v1alpha1
    schema:
      openAPIV3Schema:
        description: >-
          The settings of self node remediation on a target cluster. Rivet adopts the
          operator's one object, and on deletion gives it back with its defaults.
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
              deletionPolicy:
                default: Delete
                description: >-
                  Whether deleting this resource deletes the cloud object. It counts only while
                  managementPolicies is ["*"]; an explicit list deletes exactly when it holds Delete.
                enum:
                - Orphan
                - Delete
                type: string
              forProvider:
                description: Fields that Rivet keeps the cloud equal to. Removing one clears it in the cloud.
                properties:
                  annotations:
                    additionalProperties:
                      type: string
                    description: Annotations for the object. Those that others set are left alone.
                    nullable: true
                    type: object
                  labels:
                    additionalProperties:
                      type: string
                    description: Labels for the object. Those that others set are left alone.
                    nullable: true
                    type: object
                  namespace:
                    description: >-
                      The object's namespace on the target. A namespaced resource's own is the
                      default; a cluster-scoped resource must give one.
                    maxLength: 128
                    type: string
                    x-kubernetes-validations:
                    - message: spec.forProvider.namespace must be a namespace's name
                      optionalOldSelf: true
                      rule: >-
                        (self == '' || self.matches(r'^(?:[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?)\z')) ||
                        (oldSelf.hasValue() && self == oldSelf.value())
                  nodeGroupRefs:
                    description: >-
                      The OceanAwsLaunchSpecs whose taints the agents tolerate. Their labels are not
                      used, since a selector would take remediation off every other node.
                    items:
                      properties:
                        name:
                          description: The resource's name.
                          type: string
                        policy:
                          description: How the reference is resolved.
                          properties:
                            resolution:
                              default: Required
                              description: Whether a reference that cannot be resolved is an error.
                              enum:
                              - Required
                              - Optional
                              type: string
                            resolve:
                              description: >-
                                Whether the reference is resolved on every pass or only while its value is
                                missing.
                              enum:
                              - Always
                              - IfNotPresent
                              type: string
                          type: object
                      required:
                      - name
                      type: object
                    maxItems: 256
                    type: array
                  nodeGroupSelector:
                    description: "Chooses nodeGroupRefs by labels: all that match."
                    properties:
                      matchControllerRef:
                        description: >-
                          Chooses only among resources with the same controller as this one, as those of
                          one composite have.
                        type: boolean
                      matchLabels:
                        additionalProperties:
                          type: string
                        description: The labels that a resource must have.
                        nullable: true
                        type: object
                      policy:
                        description: How the choice is made.
                        properties:
                          resolution:
                            default: Required
                            description: Whether a reference that cannot be resolved is an error.
                            enum:
                            - Required
                            - Optional
                            type: string
                          resolve:
                            description: >-
                              Whether the reference is resolved on every pass or only while its value is
                              missing.
                            enum:
                            - Always
                            - IfNotPresent
                            type: string
                        type: object
                    type: object
                  spec:
                    description: >-
                      The spec of a self-node-remediation.medik8s.io/v1alpha1
                      SelfNodeRemediationConfig.
                    properties:
                      apiCheckInterval:
                        description: How often an agent checks that it reaches the API server; at least 1s.
                        pattern: ^([0-9]+(\.[0-9]+)?(ns|us|µs|ms|s|m|h))+$
                        type: string
                      apiServerTimeout:
                        description: How long one such check may take; at least 10ms.
                        pattern: ^([0-9]+(\.[0-9]+)?(ns|us|µs|ms|s|m|h))+$
                        type: string
                      customDsNodeSelectorRequirements:
                        description: Keeps the agents to the nodes that match. Other nodes get no remediation.
                        items: {properties: {key: {type: string}, operator: {type: string}, values: {items: {type: string}, type: array}}, type: object}
                        type: array
                      customDsTolerations:
                        description: >-
                          Taints that the agents tolerate, beside the built-in ones and those of the node
                          groups.
                        items: {properties: {effect: {type: string}, key: {type: string}, operator: {type: string}, tolerationSeconds: {format: int64, type: integer}, value: {type: string}}, type: object}
                        type: array
                      endpointHealthCheckUrl:
                        description: An address that a control-plane node tries when it has lost its peers.
                        type: string
                      hostPort:
                        description: The node's port on which agents talk to each other.
                        format: int32
                        maximum: 65535
                        minimum: 1
                        type: integer
                      isSoftwareRebootEnabled:
                        description: Whether a node without a usable watchdog is rebooted by software.
                        type: boolean
                      maxApiErrorThreshold:
                        description: How many checks fail before an agent asks its peers.
                        format: int32
                        minimum: 1
                        type: integer
                      minPeersForRemediation:
                        description: How many peers an agent needs before it may judge its own node unhealthy.
                        format: int32
                        minimum: 0
                        type: integer
                      peerApiServerTimeout:
                        description: How long a peer that is asked may wait for the API server; at least 10ms.
                        pattern: ^([0-9]+(\.[0-9]+)?(ns|us|µs|ms|s|m|h))+$
                        type: string
                      peerDialTimeout:
                        description: How long connecting to a peer may take; at least 10ms.
                        pattern: ^([0-9]+(\.[0-9]+)?(ns|us|µs|ms|s|m|h))+$
                        type: string
                      peerRequestTimeout:
                        description: How long a peer may take to answer; at least 10ms.
                        pattern: ^([0-9]+(\.[0-9]+)?(ns|us|µs|ms|s|m|h))+$
                        type: string
                      peerUpdateInterval:
                        description: How often an agent renews its list of peers; at least 10s.
                        pattern: ^([0-9]+(\.[0-9]+)?(ns|us|µs|ms|s|m|h))+$
                        type: string
                      safeTimeToAssumeNodeRebootedSeconds:
                        description: >-
                          After how long an unhealthy node counts as rebooted. It must be at least
                          (apiCheckInterval + apiServerTimeout) x maxApiErrorThreshold + 60 seconds.
                        format: int32
                        minimum: 0
                        type: integer
                      watchdogFilePath:
                        description: The watchdog device on each node.
                        type: string
                    type: object
                type: object
              initProvider:
                description: >-
                  Fields that are sent at creation, where forProvider lacks them, and then left
                  alone.
                properties:
                  annotations:
                    additionalProperties:
                      type: string
                    description: Annotations for the object. Those that others set are left alone.
                    nullable: true
                    type: object
                  labels:
                    additionalProperties:
                      type: string
                    description: Labels for the object. Those that others set are left alone.
                    nullable: true
                    type: object
                  namespace:
                    description: >-
                      The object's namespace on the target. A namespaced resource's own is the
                      default; a cluster-scoped resource must give one.
                    maxLength: 128
                    type: string
                    x-kubernetes-validations:
                    - message: spec.initProvider.namespace must be a namespace's name
                      optionalOldSelf: true
                      rule: >-
                        (self == '' || self.matches(r'^(?:[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?)\z')) ||
                        (oldSelf.hasValue() && self == oldSelf.value())
                  nodeGroupRefs:
                    description: >-
                      The OceanAwsLaunchSpecs whose taints the agents tolerate. Their labels are not
                      used, since a selector would take remediation off every other node.
                    items:
                      properties:
                        name:
                          description: The resource's name.
                          type: string
                        policy:
                          description: How the reference is resolved.
                          properties:
                            resolution:
                              default: Required
                              description: Whether a reference that cannot be resolved is an error.
                              enum:
                              - Required
                              - Optional
                              type: string
                            resolve:
                              description: >-
                                Whether the reference is resolved on every pass or only while its value is
                                missing.
                              enum:
                              - Always
                              - IfNotPresent
                              type: string
                          type: object
                      required:
                      - name
                      type: object
                    maxItems: 256
                    type: array
                  nodeGroupSelector:
                    description: "Chooses nodeGroupRefs by labels: all that match."
                    properties:
                      matchControllerRef:
                        description: >-
                          Chooses only among resources with the same controller as this one, as those of
                          one composite have.
                        type: boolean
                      matchLabels:
                        additionalProperties:
                          type: string
                        description: The labels that a resource must have.
                        nullable: true
                        type: object
                      policy:
                        description: How the choice is made.
                        properties:
                          resolution:
                            default: Required
                            description: Whether a reference that cannot be resolved is an error.
                            enum:
                            - Required
                            - Optional
                            type: string
                          resolve:
                            description: >-
                              Whether the reference is resolved on every pass or only while its value is
                              missing.
                            enum:
                            - Always
                            - IfNotPresent
                            type: string
                        type: object
                    type: object
                  spec:
                    description: >-
                      The spec of a self-node-remediation.medik8s.io/v1alpha1
                      SelfNodeRemediationConfig.
                    properties:
                      apiCheckInterval:
                        pattern: ^([0-9]+(\.[0-9]+)?(ns|us|µs|ms|s|m|h))+$
                        type: string
                      apiServerTimeout:
                        pattern: ^([0-9]+(\.[0-9]+)?(ns|us|µs|ms|s|m|h))+$
                        type: string
                      customDsNodeSelectorRequirements:
                        items:
                          type: object
                          x-kubernetes-preserve-unknown-fields: true
                        type: array
                      customDsTolerations:
                        items:
                          type: object
                          x-kubernetes-preserve-unknown-fields: true
                        type: array
                      endpointHealthCheckUrl:
                        type: string
                      hostPort:
                        format: int32
                        maximum: 65535
                        minimum: 1
                        type: integer
                      isSoftwareRebootEnabled:
                        type: boolean
                      maxApiErrorThreshold:
                        format: int32
                        minimum: 1
                        type: integer
                      minPeersForRemediation:
                        format: int32
                        minimum: 0
                        type: integer
                      peerApiServerTimeout:
                        pattern: ^([0-9]+(\.[0-9]+)?(ns|us|µs|ms|s|m|h))+$
                        type: string
                      peerDialTimeout:
                        pattern: ^([0-9]+(\.[0-9]+)?(ns|us|µs|ms|s|m|h))+$
                        type: string
                      peerRequestTimeout:
                        pattern: ^([0-9]+(\.[0-9]+)?(ns|us|µs|ms|s|m|h))+$
                        type: string
                      peerUpdateInterval:
                        pattern: ^([0-9]+(\.[0-9]+)?(ns|us|µs|ms|s|m|h))+$
                        type: string
                      safeTimeToAssumeNodeRebootedSeconds:
                        format: int32
                        minimum: 0
                        type: integer
                      watchdogFilePath:
                        type: string
                    type: object
                type: object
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
                  name: default
                description: The config that holds the credentials for this resource.
                properties:
                  name:
                    description: The config's name.
                    type: string
                  policy:
                    description: >-
                      Accepted for compatibility with Crossplane's references. The config is always
                      required.
                    properties:
                      resolution:
                        default: Required
                        description: Whether a reference that cannot be resolved is an error.
                        enum:
                        - Required
                        - Optional
                        type: string
                      resolve:
                        description: >-
                          Whether the reference is resolved on every pass or only while its value is
                          missing.
                        enum:
                        - Always
                        - IfNotPresent
                        type: string
                    type: object
                required:
                - name
                type: object
              publishConnectionDetailsTo:
                description: >-
                  Publishes the connection details through a StoreConfig. Only the Kubernetes
                  store is supported.
                properties:
                  configRef:
                    default:
                      name: default
                    description: The StoreConfig that says where to publish.
                    properties:
                      name:
                        description: The config's name.
                        type: string
                      policy:
                        description: >-
                          Accepted for compatibility with Crossplane's references. The config is always
                          required.
                        properties:
                          resolution:
                            default: Required
                            description: Whether a reference that cannot be resolved is an error.
                            enum:
                            - Required
                            - Optional
                            type: string
                          resolve:
                            description: >-
                              Whether the reference is resolved on every pass or only while its value is
                              missing.
                            enum:
                            - Always
                            - IfNotPresent
                            type: string
                        type: object
                    required:
                    - name
                    type: object
                  metadata:
                    description: Labels, annotations and type for the published Secret.
                    properties:
                      annotations:
                        additionalProperties:
                          type: string
                        description: Annotations to put on the Secret.
                        type: object
                      labels:
                        additionalProperties:
                          type: string
                        description: Labels to put on the Secret.
                        type: object
                      type:
                        description: The Secret's type; connection.crossplane.io/v1alpha1 if unset.
                        type: string
                    type: object
                  name:
                    description: The published Secret's name. Its namespace is the StoreConfig's defaultScope.
                    type: string
                required:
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
                  namespace:
                    description: The Secret's namespace.
                    type: string
                required:
                - name
                - namespace
                type: object
            required:
            - forProvider
            type: object
            x-kubernetes-validations: []
          status:
            description: What Rivet last saw and did.
            properties:
              atProvider:
                description: The cloud object as Rivet last read it.
                properties:
                  annotations:
                    additionalProperties:
                      type: string
                    description: Annotations for the object. Those that others set are left alone.
                    type: object
                  availableAgents:
                    description: How many agents are up.
                    type: number
                  desiredAgents:
                    description: How many nodes should run an agent.
                    type: number
                  id:
                    description: The object's name on the target.
                    type: string
                  labels:
                    additionalProperties:
                      type: string
                    description: Labels for the object. Those that others set are left alone.
                    type: object
                  namespace:
                    description: >-
                      The object's namespace on the target. A namespaced resource's own is the
                      default; a cluster-scoped resource must give one.
                    type: string
                  updatedAgents:
                    description: How many agents have the current settings.
                    type: number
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
