---
# Written by `cargo xtask generate`.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: scheduledsparkapplications.workloads.rivet.m.crossplane.io
spec:
  group: workloads.rivet.m.crossplane.io
  names:
    categories:
    - crossplane
    - managed
    - workloads
    kind: ScheduledSparkApplication
    listKind: ScheduledSparkApplicationList
    plural: scheduledsparkapplications
    singular: scheduledsparkapplication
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
    - jsonPath: .status.atProvider.nextRun
      name: NEXT-RUN
      priority: 0
      type: string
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
        description: A Spark job that the operator of a target cluster starts on a schedule.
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
                  annotations:
                    additionalProperties:
                      type: string
                    description: Annotations for the object. Those that others set are left alone.
                    nullable: true
                    type: object
                  driverNodeGroupRef:
                    description: The driver's group, in place of nodeGroupRef.
                    properties:
                      name:
                        description: The resource's name.
                        type: string
                      namespace:
                        description: The resource's namespace; this resource's own if unset.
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
                  driverNodeGroupSelector:
                    description: Chooses driverNodeGroupRef by labels.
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
                      namespace:
                        description: The namespace to choose in; this resource's own if unset.
                        type: string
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
                  executorNodeGroupRef:
                    description: The executors' group, in place of nodeGroupRef.
                    properties:
                      name:
                        description: The resource's name.
                        type: string
                      namespace:
                        description: The resource's namespace; this resource's own if unset.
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
                  executorNodeGroupSelector:
                    description: Chooses executorNodeGroupRef by labels.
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
                      namespace:
                        description: The namespace to choose in; this resource's own if unset.
                        type: string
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
                  nodeGroupRef:
                    description: >-
                      The OceanAwsLaunchSpec whose nodes the pods run on. Its labels become their
                      node selector, and its taints their tolerations.
                    properties:
                      name:
                        description: The resource's name.
                        type: string
                      namespace:
                        description: The resource's namespace; this resource's own if unset.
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
                  nodeGroupSelector:
                    description: Chooses nodeGroupRef by labels.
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
                      namespace:
                        description: The namespace to choose in; this resource's own if unset.
                        type: string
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
                    description: The spec of a sparkoperator.k8s.io/v1beta2 ScheduledSparkApplication.
                    properties:
                      concurrencyPolicy:
                        description: >-
                          What happens when a run is due while another is going. Rivet sends Allow if
                          this is unset.
                        enum:
                        - Allow
                        - Forbid
                        - Replace
                        type: string
                      failedRunHistoryLimit:
                        description: How many failed runs are kept.
                        format: int32
                        minimum: 0
                        type: integer
                      schedule:
                        description: Five cron fields, or a word such as @daily or "@every 90m". Required.
                        type: string
                      successfulRunHistoryLimit:
                        description: How many successful runs are kept.
                        format: int32
                        minimum: 0
                        type: integer
                      suspend:
                        description: Starts no more runs.
                        type: boolean
                      template:
                        description: The spec of each run. Required.
                        properties:
                          arguments:
                            description: What the main program is called with.
                            items:
                              type: string
                            type: array
                          batchScheduler:
                            description: A gang scheduler, such as volcano or yunikorn.
                            type: string
                          batchSchedulerOptions:
                            description: Settings for that scheduler.
                            properties:
                              priorityClassName:
                                description: The priority class of the whole gang.
                                type: string
                              queue:
                                description: The queue to wait in.
                                type: string
                              resources:
                                additionalProperties:
                                  x-kubernetes-int-or-string: true
                                description: What to reserve, in place of the sum of the pods' requests.
                                nullable: true
                                type: object
                            type: object
                          deps:
                            description: What the job needs beside its main file.
                            properties:
                              archives:
                                description: Archives to unpack beside each executor.
                                items:
                                  type: string
                                type: array
                              excludePackages:
                                description: Maven packages to leave out, as group:artifact.
                                items:
                                  type: string
                                type: array
                              files:
                                description: Files to copy beside each executor.
                                items:
                                  type: string
                                type: array
                              jars:
                                description: JARs for the class path.
                                items:
                                  type: string
                                type: array
                              packages:
                                description: Maven packages for the class path, as group:artifact:version.
                                items:
                                  type: string
                                type: array
                              pyFiles:
                                description: Files for Python's path.
                                items:
                                  type: string
                                type: array
                              repositories:
                                description: Further Maven repositories.
                                items:
                                  type: string
                                type: array
                            type: object
                          driver:
                            description: The driver's pod.
                            properties:
                              affinity:
                                description: Which nodes and pods it should be near or far from.
                                properties:
                                  nodeAffinity: {properties: {preferredDuringSchedulingIgnoredDuringExecution: {items: {properties: {preference: {properties: {matchExpressions: {items: {properties: {key: {type: string}, operator: {type: string}, values: {items: {type: string}, type: array}}, type: object}, type: array}, matchFields: {items: {properties: {key: {type: string}, operator: {type: string}, values: {items: {type: string}, type: array}}, type: object}, type: array}}, type: object}, weight: {format: int32, type: integer}}, type: object}, type: array}, requiredDuringSchedulingIgnoredDuringExecution: {properties: {nodeSelectorTerms: {items: {properties: {matchExpressions: {items: {properties: {key: {type: string}, operator: {type: string}, values: {items: {type: string}, type: array}}, type: object}, type: array}, matchFields: {items: {properties: {key: {type: string}, operator: {type: string}, values: {items: {type: string}, type: array}}, type: object}, type: array}}, type: object}, type: array}}, type: object}}, type: object}
                                  podAffinity: {properties: {preferredDuringSchedulingIgnoredDuringExecution: {items: {properties: {podAffinityTerm: {properties: {labelSelector: {properties: {matchExpressions: {items: {properties: {key: {type: string}, operator: {type: string}, values: {items: {type: string}, type: array}}, type: object}, type: array}, matchLabels: {additionalProperties: {type: string}, nullable: true, type: object}}, type: object}, matchLabelKeys: {items: {type: string}, type: array}, mismatchLabelKeys: {items: {type: string}, type: array}, namespaceSelector: {properties: {matchExpressions: {items: {properties: {key: {type: string}, operator: {type: string}, values: {items: {type: string}, type: array}}, type: object}, type: array}, matchLabels: {additionalProperties: {type: string}, nullable: true, type: object}}, type: object}, namespaces: {items: {type: string}, type: array}, topologyKey: {type: string}}, type: object}, weight: {format: int32, type: integer}}, type: object}, type: array}, requiredDuringSchedulingIgnoredDuringExecution: {items: {properties: {labelSelector: {properties: {matchExpressions: {items: {properties: {key: {type: string}, operator: {type: string}, values: {items: {type: string}, type: array}}, type: object}, type: array}, matchLabels: {additionalProperties: {type: string}, nullable: true, type: object}}, type: object}, matchLabelKeys: {items: {type: string}, type: array}, mismatchLabelKeys: {items: {type: string}, type: array}, namespaceSelector: {properties: {matchExpressions: {items: {properties: {key: {type: string}, operator: {type: string}, values: {items: {type: string}, type: array}}, type: object}, type: array}, matchLabels: {additionalProperties: {type: string}, nullable: true, type: object}}, type: object}, namespaces: {items: {type: string}, type: array}, topologyKey: {type: string}}, type: object}, type: array}}, type: object}
                                  podAntiAffinity: {properties: {preferredDuringSchedulingIgnoredDuringExecution: {items: {properties: {podAffinityTerm: {properties: {labelSelector: {properties: {matchExpressions: {items: {properties: {key: {type: string}, operator: {type: string}, values: {items: {type: string}, type: array}}, type: object}, type: array}, matchLabels: {additionalProperties: {type: string}, nullable: true, type: object}}, type: object}, matchLabelKeys: {items: {type: string}, type: array}, mismatchLabelKeys: {items: {type: string}, type: array}, namespaceSelector: {properties: {matchExpressions: {items: {properties: {key: {type: string}, operator: {type: string}, values: {items: {type: string}, type: array}}, type: object}, type: array}, matchLabels: {additionalProperties: {type: string}, nullable: true, type: object}}, type: object}, namespaces: {items: {type: string}, type: array}, topologyKey: {type: string}}, type: object}, weight: {format: int32, type: integer}}, type: object}, type: array}, requiredDuringSchedulingIgnoredDuringExecution: {items: {properties: {labelSelector: {properties: {matchExpressions: {items: {properties: {key: {type: string}, operator: {type: string}, values: {items: {type: string}, type: array}}, type: object}, type: array}, matchLabels: {additionalProperties: {type: string}, nullable: true, type: object}}, type: object}, matchLabelKeys: {items: {type: string}, type: array}, mismatchLabelKeys: {items: {type: string}, type: array}, namespaceSelector: {properties: {matchExpressions: {items: {properties: {key: {type: string}, operator: {type: string}, values: {items: {type: string}, type: array}}, type: object}, type: array}, matchLabels: {additionalProperties: {type: string}, nullable: true, type: object}}, type: object}, namespaces: {items: {type: string}, type: array}, topologyKey: {type: string}}, type: object}, type: array}}, type: object}
                                type: object
                              annotations:
                                additionalProperties:
                                  type: string
                                description: The pod's annotations.
                                nullable: true
                                type: object
                              configMaps:
                                description: ConfigMaps to mount.
                                items:
                                  properties:
                                    name:
                                      description: The object's name.
                                      type: string
                                    path:
                                      description: Where it is mounted.
                                      type: string
                                  type: object
                                type: array
                              coreLimit:
                                description: The CPU limit.
                                type: string
                              coreRequest:
                                description: The CPU request, where it differs from cores.
                                type: string
                              cores:
                                description: How many cores Spark uses.
                                format: int32
                                minimum: 1
                                type: integer
                              dnsConfig:
                                description: How the pod resolves names.
                                properties:
                                  nameservers:
                                    items:
                                      type: string
                                    type: array
                                  options: {items: {properties: {name: {type: string}, value: {type: string}}, type: object}, type: array}
                                  searches:
                                    items:
                                      type: string
                                    type: array
                                type: object
                              env:
                                description: Environment variables.
                                items: {properties: {name: {type: string}, value: {type: string}, valueFrom: {properties: {configMapKeyRef: {properties: {key: {type: string}, name: {type: string}, optional: {type: boolean}}, type: object}, fieldRef: {properties: {apiVersion: {type: string}, fieldPath: {type: string}}, type: object}, fileKeyRef: {properties: {key: {type: string}, optional: {type: boolean}, path: {type: string}, volumeName: {type: string}}, type: object}, resourceFieldRef: {properties: {containerName: {type: string}, divisor: {x-kubernetes-int-or-string: true}, resource: {type: string}}, type: object}, secretKeyRef: {properties: {key: {type: string}, name: {type: string}, optional: {type: boolean}}, type: object}}, type: object}}, type: object}
                                type: array
                              envFrom:
                                description: ConfigMaps and Secrets to take environment variables from.
                                items: {properties: {configMapRef: {properties: {name: {type: string}, optional: {type: boolean}}, type: object}, prefix: {type: string}, secretRef: {properties: {name: {type: string}, optional: {type: boolean}}, type: object}}, type: object}
                                type: array
                              envSecretKeyRefs:
                                additionalProperties:
                                  properties:
                                    key:
                                      description: The key within the Secret.
                                      type: string
                                    name:
                                      description: The Secret's name.
                                      type: string
                                  type: object
                                description: The older way to fill variables from Secrets; prefer env.
                                nullable: true
                                type: object
                              envVars:
                                additionalProperties:
                                  type: string
                                description: The older way to set variables; prefer env.
                                nullable: true
                                type: object
                              gpu:
                                description: The GPUs that the pod asks for.
                                properties:
                                  name:
                                    description: The resource, such as nvidia.com/gpu.
                                    type: string
                                  quantity:
                                    description: How many.
                                    format: int64
                                    type: integer
                                type: object
                              hostAliases:
                                description: Entries for /etc/hosts.
                                items: {properties: {hostnames: {items: {type: string}, type: array}, ip: {type: string}}, type: object}
                                type: array
                              hostNetwork:
                                description: Whether the pod uses its node's network.
                                type: boolean
                              image:
                                description: The image, in place of the job's.
                                type: string
                              initContainers:
                                description: Containers that run before Spark's.
                                items: {properties: {args: {items: {type: string}, type: array}, command: {items: {type: string}, type: array}, env: {items: {properties: {name: {type: string}, value: {type: string}, valueFrom: {properties: {configMapKeyRef: {properties: {key: {type: string}, name: {type: string}, optional: {type: boolean}}, type: object}, fieldRef: {properties: {apiVersion: {type: string}, fieldPath: {type: string}}, type: object}, fileKeyRef: {properties: {key: {type: string}, optional: {type: boolean}, path: {type: string}, volumeName: {type: string}}, type: object}, resourceFieldRef: {properties: {containerName: {type: string}, divisor: {x-kubernetes-int-or-string: true}, resource: {type: string}}, type: object}, secretKeyRef: {properties: {key: {type: string}, name: {type: string}, optional: {type: boolean}}, type: object}}, type: object}}, type: object}, type: array}, envFrom: {items: {properties: {configMapRef: {properties: {name: {type: string}, optional: {type: boolean}}, type: object}, prefix: {type: string}, secretRef: {properties: {name: {type: string}, optional: {type: boolean}}, type: object}}, type: object}, type: array}, image: {type: string}, imagePullPolicy: {type: string}, lifecycle: {properties: {postStart: {properties: {exec: {properties: {command: {items: {type: string}, type: array}}, type: object}, httpGet: {properties: {host: {type: string}, httpHeaders: {items: {properties: {name: {type: string}, value: {type: string}}, type: object}, type: array}, path: {type: string}, port: {x-kubernetes-int-or-string: true}, protocol: {type: string}, scheme: {type: string}}, type: object}, sleep: {properties: {seconds: {format: int64, type: integer}}, type: object}, tcpSocket: {properties: {host: {type: string}, port: {x-kubernetes-int-or-string: true}}, type: object}}, type: object}, preStop: {properties: {exec: {properties: {command: {items: {type: string}, type: array}}, type: object}, httpGet: {properties: {host: {type: string}, httpHeaders: {items: {properties: {name: {type: string}, value: {type: string}}, type: object}, type: array}, path: {type: string}, port: {x-kubernetes-int-or-string: true}, protocol: {type: string}, scheme: {type: string}}, type: object}, sleep: {properties: {seconds: {format: int64, type: integer}}, type: object}, tcpSocket: {properties: {host: {type: string}, port: {x-kubernetes-int-or-string: true}}, type: object}}, type: object}, stopSignal: {type: string}}, type: object}, livenessProbe: {properties: {exec: {properties: {command: {items: {type: string}, type: array}}, type: object}, failureThreshold: {format: int32, type: integer}, grpc: {properties: {mode: {type: string}, port: {format: int32, type: integer}, service: {type: string}}, type: object}, httpGet: {properties: {host: {type: string}, httpHeaders: {items: {properties: {name: {type: string}, value: {type: string}}, type: object}, type: array}, path: {type: string}, port: {x-kubernetes-int-or-string: true}, protocol: {type: string}, scheme: {type: string}}, type: object}, initialDelaySeconds: {format: int32, type: integer}, periodSeconds: {format: int32, type: integer}, successThreshold: {format: int32, type: integer}, tcpSocket: {properties: {host: {type: string}, port: {x-kubernetes-int-or-string: true}}, type: object}, terminationGracePeriodSeconds: {format: int64, type: integer}, timeoutSeconds: {format: int32, type: integer}}, type: object}, name: {type: string}, ports: {items: {properties: {containerPort: {format: int32, type: integer}, hostIP: {type: string}, hostPort: {format: int32, type: integer}, name: {type: string}, protocol: {type: string}}, type: object}, type: array}, readinessProbe: {properties: {exec: {properties: {command: {items: {type: string}, type: array}}, type: object}, failureThreshold: {format: int32, type: integer}, grpc: {properties: {mode: {type: string}, port: {format: int32, type: integer}, service: {type: string}}, type: object}, httpGet: {properties: {host: {type: string}, httpHeaders: {items: {properties: {name: {type: string}, value: {type: string}}, type: object}, type: array}, path: {type: string}, port: {x-kubernetes-int-or-string: true}, protocol: {type: string}, scheme: {type: string}}, type: object}, initialDelaySeconds: {format: int32, type: integer}, periodSeconds: {format: int32, type: integer}, successThreshold: {format: int32, type: integer}, tcpSocket: {properties: {host: {type: string}, port: {x-kubernetes-int-or-string: true}}, type: object}, terminationGracePeriodSeconds: {format: int64, type: integer}, timeoutSeconds: {format: int32, type: integer}}, type: object}, resizePolicy: {items: {properties: {resourceName: {type: string}, restartPolicy: {type: string}}, type: object}, type: array}, resources: {properties: {claims: {items: {properties: {name: {type: string}, request: {type: string}}, type: object}, type: array}, limits: {additionalProperties: {x-kubernetes-int-or-string: true}, nullable: true, type: object}, requests: {additionalProperties: {x-kubernetes-int-or-string: true}, nullable: true, type: object}}, type: object}, restartPolicy: {type: string}, restartPolicyRules: {items: {properties: {action: {type: string}, exitCodes: {properties: {operator: {type: string}, values: {items: {format: int32, type: integer}, type: array}}, type: object}}, type: object}, type: array}, securityContext: {properties: {allowPrivilegeEscalation: {type: boolean}, appArmorProfile: {properties: {localhostProfile: {type: string}, type: {type: string}}, type: object}, capabilities: {properties: {add: {items: {type: string}, type: array}, drop: {items: {type: string}, type: array}}, type: object}, privileged: {type: boolean}, procMount: {type: string}, readOnlyRootFilesystem: {type: boolean}, runAsGroup: {format: int64, type: integer}, runAsNonRoot: {type: boolean}, runAsUser: {format: int64, type: integer}, seLinuxOptions: {properties: {level: {type: string}, role: {type: string}, type: {type: string}, user: {type: string}}, type: object}, seccompProfile: {properties: {localhostProfile: {type: string}, type: {type: string}}, type: object}, windowsOptions: {properties: {gmsaCredentialSpec: {type: string}, gmsaCredentialSpecName: {type: string}, hostProcess: {type: boolean}, runAsUserName: {type: string}}, type: object}}, type: object}, startupProbe: {properties: {exec: {properties: {command: {items: {type: string}, type: array}}, type: object}, failureThreshold: {format: int32, type: integer}, grpc: {properties: {mode: {type: string}, port: {format: int32, type: integer}, service: {type: string}}, type: object}, httpGet: {properties: {host: {type: string}, httpHeaders: {items: {properties: {name: {type: string}, value: {type: string}}, type: object}, type: array}, path: {type: string}, port: {x-kubernetes-int-or-string: true}, protocol: {type: string}, scheme: {type: string}}, type: object}, initialDelaySeconds: {format: int32, type: integer}, periodSeconds: {format: int32, type: integer}, successThreshold: {format: int32, type: integer}, tcpSocket: {properties: {host: {type: string}, port: {x-kubernetes-int-or-string: true}}, type: object}, terminationGracePeriodSeconds: {format: int64, type: integer}, timeoutSeconds: {format: int32, type: integer}}, type: object}, stdin: {type: boolean}, stdinOnce: {type: boolean}, terminationMessagePath: {type: string}, terminationMessagePolicy: {type: string}, tty: {type: boolean}, volumeDevices: {items: {properties: {devicePath: {type: string}, name: {type: string}}, type: object}, type: array}, volumeMounts: {items: {properties: {bindMountOptions: {items: {type: string}, type: array}, mountPath: {type: string}, mountPropagation: {type: string}, name: {type: string}, readOnly: {type: boolean}, recursiveReadOnly: {type: string}, subPath: {type: string}, subPathExpr: {type: string}}, type: object}, type: array}, workingDir: {type: string}}, type: object}
                                type: array
                              javaOptions:
                                description: Options for the JVM.
                                type: string
                              kubernetesMaster:
                                description: The API server at which the driver asks for executors.
                                type: string
                              labels:
                                additionalProperties:
                                  type: string
                                description: The pod's labels.
                                nullable: true
                                type: object
                              lifecycle:
                                description: Commands for after the start and before the stop.
                                properties:
                                  postStart: {properties: {exec: {properties: {command: {items: {type: string}, type: array}}, type: object}, httpGet: {properties: {host: {type: string}, httpHeaders: {items: {properties: {name: {type: string}, value: {type: string}}, type: object}, type: array}, path: {type: string}, port: {x-kubernetes-int-or-string: true}, protocol: {type: string}, scheme: {type: string}}, type: object}, sleep: {properties: {seconds: {format: int64, type: integer}}, type: object}, tcpSocket: {properties: {host: {type: string}, port: {x-kubernetes-int-or-string: true}}, type: object}}, type: object}
                                  preStop: {properties: {exec: {properties: {command: {items: {type: string}, type: array}}, type: object}, httpGet: {properties: {host: {type: string}, httpHeaders: {items: {properties: {name: {type: string}, value: {type: string}}, type: object}, type: array}, path: {type: string}, port: {x-kubernetes-int-or-string: true}, protocol: {type: string}, scheme: {type: string}}, type: object}, sleep: {properties: {seconds: {format: int64, type: integer}}, type: object}, tcpSocket: {properties: {host: {type: string}, port: {x-kubernetes-int-or-string: true}}, type: object}}, type: object}
                                  stopSignal:
                                    type: string
                                type: object
                              memory:
                                description: The heap, such as 4g.
                                type: string
                              memoryLimit:
                                description: The memory limit.
                                type: string
                              memoryOverhead:
                                description: Memory beside the heap.
                                type: string
                              nodeSelector:
                                additionalProperties:
                                  type: string
                                description: Labels that the node must have, beside those of the node group.
                                nullable: true
                                type: object
                              podName:
                                description: The pod's name.
                                type: string
                              podSecurityContext:
                                description: Security settings of the whole pod.
                                properties:
                                  appArmorProfile: {properties: {localhostProfile: {type: string}, type: {type: string}}, type: object}
                                  fsGroup:
                                    format: int64
                                    type: integer
                                  fsGroupChangePolicy:
                                    type: string
                                  runAsGroup:
                                    format: int64
                                    type: integer
                                  runAsNonRoot:
                                    type: boolean
                                  runAsUser:
                                    format: int64
                                    type: integer
                                  seLinuxChangePolicy:
                                    type: string
                                  seLinuxOptions: {properties: {level: {type: string}, role: {type: string}, type: {type: string}, user: {type: string}}, type: object}
                                  seccompProfile: {properties: {localhostProfile: {type: string}, type: {type: string}}, type: object}
                                  supplementalGroups:
                                    items:
                                      format: int64
                                      type: integer
                                    type: array
                                  supplementalGroupsPolicy:
                                    type: string
                                  sysctls: {items: {properties: {name: {type: string}, value: {type: string}}, type: object}, type: array}
                                  windowsOptions: {properties: {gmsaCredentialSpec: {type: string}, gmsaCredentialSpecName: {type: string}, hostProcess: {type: boolean}, runAsUserName: {type: string}}, type: object}
                                type: object
                              ports:
                                description: Ports of Spark's container.
                                items:
                                  properties:
                                    containerPort:
                                      description: The port's number.
                                      format: int32
                                      type: integer
                                    name:
                                      description: Its name.
                                      type: string
                                    protocol:
                                      description: Its protocol, such as TCP.
                                      type: string
                                  type: object
                                type: array
                              priorityClassName:
                                description: The pod's priority class.
                                type: string
                              schedulerName:
                                description: The scheduler that places the pod.
                                type: string
                              secrets:
                                description: Secrets to mount.
                                items:
                                  properties:
                                    name:
                                      description: The object's name.
                                      type: string
                                    path:
                                      description: Where it is mounted.
                                      type: string
                                    secretType:
                                      description: Generic, GCPServiceAccount or HadoopDelegationToken.
                                      type: string
                                  type: object
                                type: array
                              securityContext:
                                description: Security settings of Spark's container.
                                properties:
                                  allowPrivilegeEscalation:
                                    type: boolean
                                  appArmorProfile: {properties: {localhostProfile: {type: string}, type: {type: string}}, type: object}
                                  capabilities: {properties: {add: {items: {type: string}, type: array}, drop: {items: {type: string}, type: array}}, type: object}
                                  privileged:
                                    type: boolean
                                  procMount:
                                    type: string
                                  readOnlyRootFilesystem:
                                    type: boolean
                                  runAsGroup:
                                    format: int64
                                    type: integer
                                  runAsNonRoot:
                                    type: boolean
                                  runAsUser:
                                    format: int64
                                    type: integer
                                  seLinuxOptions: {properties: {level: {type: string}, role: {type: string}, type: {type: string}, user: {type: string}}, type: object}
                                  seccompProfile: {properties: {localhostProfile: {type: string}, type: {type: string}}, type: object}
                                  windowsOptions: {properties: {gmsaCredentialSpec: {type: string}, gmsaCredentialSpecName: {type: string}, hostProcess: {type: boolean}, runAsUserName: {type: string}}, type: object}
                                type: object
                              serviceAccount:
                                description: The pod's service account.
                                type: string
                              serviceAnnotations:
                                additionalProperties:
                                  type: string
                                description: Annotations for the Service through which executors reach the driver.
                                nullable: true
                                type: object
                              serviceLabels:
                                additionalProperties:
                                  type: string
                                description: Labels for that Service.
                                nullable: true
                                type: object
                              shareProcessNamespace:
                                description: Whether the containers see each other's processes.
                                type: boolean
                              sidecars:
                                description: Containers that run beside Spark's.
                                items: {properties: {args: {items: {type: string}, type: array}, command: {items: {type: string}, type: array}, env: {items: {properties: {name: {type: string}, value: {type: string}, valueFrom: {properties: {configMapKeyRef: {properties: {key: {type: string}, name: {type: string}, optional: {type: boolean}}, type: object}, fieldRef: {properties: {apiVersion: {type: string}, fieldPath: {type: string}}, type: object}, fileKeyRef: {properties: {key: {type: string}, optional: {type: boolean}, path: {type: string}, volumeName: {type: string}}, type: object}, resourceFieldRef: {properties: {containerName: {type: string}, divisor: {x-kubernetes-int-or-string: true}, resource: {type: string}}, type: object}, secretKeyRef: {properties: {key: {type: string}, name: {type: string}, optional: {type: boolean}}, type: object}}, type: object}}, type: object}, type: array}, envFrom: {items: {properties: {configMapRef: {properties: {name: {type: string}, optional: {type: boolean}}, type: object}, prefix: {type: string}, secretRef: {properties: {name: {type: string}, optional: {type: boolean}}, type: object}}, type: object}, type: array}, image: {type: string}, imagePullPolicy: {type: string}, lifecycle: {properties: {postStart: {properties: {exec: {properties: {command: {items: {type: string}, type: array}}, type: object}, httpGet: {properties: {host: {type: string}, httpHeaders: {items: {properties: {name: {type: string}, value: {type: string}}, type: object}, type: array}, path: {type: string}, port: {x-kubernetes-int-or-string: true}, protocol: {type: string}, scheme: {type: string}}, type: object}, sleep: {properties: {seconds: {format: int64, type: integer}}, type: object}, tcpSocket: {properties: {host: {type: string}, port: {x-kubernetes-int-or-string: true}}, type: object}}, type: object}, preStop: {properties: {exec: {properties: {command: {items: {type: string}, type: array}}, type: object}, httpGet: {properties: {host: {type: string}, httpHeaders: {items: {properties: {name: {type: string}, value: {type: string}}, type: object}, type: array}, path: {type: string}, port: {x-kubernetes-int-or-string: true}, protocol: {type: string}, scheme: {type: string}}, type: object}, sleep: {properties: {seconds: {format: int64, type: integer}}, type: object}, tcpSocket: {properties: {host: {type: string}, port: {x-kubernetes-int-or-string: true}}, type: object}}, type: object}, stopSignal: {type: string}}, type: object}, livenessProbe: {properties: {exec: {properties: {command: {items: {type: string}, type: array}}, type: object}, failureThreshold: {format: int32, type: integer}, grpc: {properties: {mode: {type: string}, port: {format: int32, type: integer}, service: {type: string}}, type: object}, httpGet: {properties: {host: {type: string}, httpHeaders: {items: {properties: {name: {type: string}, value: {type: string}}, type: object}, type: array}, path: {type: string}, port: {x-kubernetes-int-or-string: true}, protocol: {type: string}, scheme: {type: string}}, type: object}, initialDelaySeconds: {format: int32, type: integer}, periodSeconds: {format: int32, type: integer}, successThreshold: {format: int32, type: integer}, tcpSocket: {properties: {host: {type: string}, port: {x-kubernetes-int-or-string: true}}, type: object}, terminationGracePeriodSeconds: {format: int64, type: integer}, timeoutSeconds: {format: int32, type: integer}}, type: object}, name: {type: string}, ports: {items: {properties: {containerPort: {format: int32, type: integer}, hostIP: {type: string}, hostPort: {format: int32, type: integer}, name: {type: string}, protocol: {type: string}}, type: object}, type: array}, readinessProbe: {properties: {exec: {properties: {command: {items: {type: string}, type: array}}, type: object}, failureThreshold: {format: int32, type: integer}, grpc: {properties: {mode: {type: string}, port: {format: int32, type: integer}, service: {type: string}}, type: object}, httpGet: {properties: {host: {type: string}, httpHeaders: {items: {properties: {name: {type: string}, value: {type: string}}, type: object}, type: array}, path: {type: string}, port: {x-kubernetes-int-or-string: true}, protocol: {type: string}, scheme: {type: string}}, type: object}, initialDelaySeconds: {format: int32, type: integer}, periodSeconds: {format: int32, type: integer}, successThreshold: {format: int32, type: integer}, tcpSocket: {properties: {host: {type: string}, port: {x-kubernetes-int-or-string: true}}, type: object}, terminationGracePeriodSeconds: {format: int64, type: integer}, timeoutSeconds: {format: int32, type: integer}}, type: object}, resizePolicy: {items: {properties: {resourceName: {type: string}, restartPolicy: {type: string}}, type: object}, type: array}, resources: {properties: {claims: {items: {properties: {name: {type: string}, request: {type: string}}, type: object}, type: array}, limits: {additionalProperties: {x-kubernetes-int-or-string: true}, nullable: true, type: object}, requests: {additionalProperties: {x-kubernetes-int-or-string: true}, nullable: true, type: object}}, type: object}, restartPolicy: {type: string}, restartPolicyRules: {items: {properties: {action: {type: string}, exitCodes: {properties: {operator: {type: string}, values: {items: {format: int32, type: integer}, type: array}}, type: object}}, type: object}, type: array}, securityContext: {properties: {allowPrivilegeEscalation: {type: boolean}, appArmorProfile: {properties: {localhostProfile: {type: string}, type: {type: string}}, type: object}, capabilities: {properties: {add: {items: {type: string}, type: array}, drop: {items: {type: string}, type: array}}, type: object}, privileged: {type: boolean}, procMount: {type: string}, readOnlyRootFilesystem: {type: boolean}, runAsGroup: {format: int64, type: integer}, runAsNonRoot: {type: boolean}, runAsUser: {format: int64, type: integer}, seLinuxOptions: {properties: {level: {type: string}, role: {type: string}, type: {type: string}, user: {type: string}}, type: object}, seccompProfile: {properties: {localhostProfile: {type: string}, type: {type: string}}, type: object}, windowsOptions: {properties: {gmsaCredentialSpec: {type: string}, gmsaCredentialSpecName: {type: string}, hostProcess: {type: boolean}, runAsUserName: {type: string}}, type: object}}, type: object}, startupProbe: {properties: {exec: {properties: {command: {items: {type: string}, type: array}}, type: object}, failureThreshold: {format: int32, type: integer}, grpc: {properties: {mode: {type: string}, port: {format: int32, type: integer}, service: {type: string}}, type: object}, httpGet: {properties: {host: {type: string}, httpHeaders: {items: {properties: {name: {type: string}, value: {type: string}}, type: object}, type: array}, path: {type: string}, port: {x-kubernetes-int-or-string: true}, protocol: {type: string}, scheme: {type: string}}, type: object}, initialDelaySeconds: {format: int32, type: integer}, periodSeconds: {format: int32, type: integer}, successThreshold: {format: int32, type: integer}, tcpSocket: {properties: {host: {type: string}, port: {x-kubernetes-int-or-string: true}}, type: object}, terminationGracePeriodSeconds: {format: int64, type: integer}, timeoutSeconds: {format: int32, type: integer}}, type: object}, stdin: {type: boolean}, stdinOnce: {type: boolean}, terminationMessagePath: {type: string}, terminationMessagePolicy: {type: string}, tty: {type: boolean}, volumeDevices: {items: {properties: {devicePath: {type: string}, name: {type: string}}, type: object}, type: array}, volumeMounts: {items: {properties: {bindMountOptions: {items: {type: string}, type: array}, mountPath: {type: string}, mountPropagation: {type: string}, name: {type: string}, readOnly: {type: boolean}, recursiveReadOnly: {type: string}, subPath: {type: string}, subPathExpr: {type: string}}, type: object}, type: array}, workingDir: {type: string}}, type: object}
                                type: array
                              template:
                                description: A pod template to start from. It needs Spark 3, and is not checked.
                                type: object
                                x-kubernetes-preserve-unknown-fields: true
                              terminationGracePeriodSeconds:
                                description: How long the pod may take to stop.
                                format: int64
                                type: integer
                              tolerations:
                                description: Taints to tolerate, beside those of the node group.
                                items: {properties: {effect: {type: string}, key: {type: string}, operator: {type: string}, tolerationSeconds: {format: int64, type: integer}, value: {type: string}}, type: object}
                                type: array
                              volumeMounts:
                                description: Where the job's volumes are mounted.
                                items: {properties: {bindMountOptions: {items: {type: string}, type: array}, mountPath: {type: string}, mountPropagation: {type: string}, name: {type: string}, readOnly: {type: boolean}, recursiveReadOnly: {type: string}, subPath: {type: string}, subPathExpr: {type: string}}, type: object}
                                type: array
                            type: object
                          driverIngressOptions:
                            description: Further ports of the driver to expose.
                            items:
                              properties:
                                ingressAnnotations:
                                  additionalProperties:
                                    type: string
                                  description: Annotations for the Ingress.
                                  nullable: true
                                  type: object
                                ingressTLS:
                                  description: The Ingress's certificates.
                                  items: {properties: {hosts: {items: {type: string}, type: array}, secretName: {type: string}}, type: object}
                                  type: array
                                ingressURLFormat:
                                  description: The pattern of the Ingress's address. Each entry needs its own.
                                  type: string
                                serviceAnnotations:
                                  additionalProperties:
                                    type: string
                                  description: Annotations for the Service.
                                  nullable: true
                                  type: object
                                serviceLabels:
                                  additionalProperties:
                                    type: string
                                  description: Labels for the Service.
                                  nullable: true
                                  type: object
                                servicePort:
                                  description: The Service's port.
                                  format: int32
                                  type: integer
                                servicePortName:
                                  description: That port's name.
                                  type: string
                                serviceType:
                                  description: The Service's type.
                                  type: string
                              type: object
                            type: array
                          driverPodDisruptionBudget:
                            description: Whether a disruption budget protects the driver.
                            type: boolean
                          dynamicAllocation:
                            description: Lets Spark vary the number of executors.
                            properties:
                              enabled:
                                description: Turns it on.
                                type: boolean
                              initialExecutors:
                                description: How many executors to start with.
                                format: int32
                                type: integer
                              maxExecutors:
                                description: The most executors.
                                format: int32
                                type: integer
                              minExecutors:
                                description: The fewest executors.
                                format: int32
                                type: integer
                              shuffleTrackingEnabled:
                                description: Keeps executors that hold shuffle data, so that no shuffle service is needed.
                                type: boolean
                              shuffleTrackingTimeout:
                                description: How many milliseconds such an executor is kept.
                                format: int64
                                type: integer
                            type: object
                          executor:
                            description: The executors' pods.
                            properties:
                              affinity:
                                description: Which nodes and pods it should be near or far from.
                                properties:
                                  nodeAffinity: {properties: {preferredDuringSchedulingIgnoredDuringExecution: {items: {properties: {preference: {properties: {matchExpressions: {items: {properties: {key: {type: string}, operator: {type: string}, values: {items: {type: string}, type: array}}, type: object}, type: array}, matchFields: {items: {properties: {key: {type: string}, operator: {type: string}, values: {items: {type: string}, type: array}}, type: object}, type: array}}, type: object}, weight: {format: int32, type: integer}}, type: object}, type: array}, requiredDuringSchedulingIgnoredDuringExecution: {properties: {nodeSelectorTerms: {items: {properties: {matchExpressions: {items: {properties: {key: {type: string}, operator: {type: string}, values: {items: {type: string}, type: array}}, type: object}, type: array}, matchFields: {items: {properties: {key: {type: string}, operator: {type: string}, values: {items: {type: string}, type: array}}, type: object}, type: array}}, type: object}, type: array}}, type: object}}, type: object}
                                  podAffinity: {properties: {preferredDuringSchedulingIgnoredDuringExecution: {items: {properties: {podAffinityTerm: {properties: {labelSelector: {properties: {matchExpressions: {items: {properties: {key: {type: string}, operator: {type: string}, values: {items: {type: string}, type: array}}, type: object}, type: array}, matchLabels: {additionalProperties: {type: string}, nullable: true, type: object}}, type: object}, matchLabelKeys: {items: {type: string}, type: array}, mismatchLabelKeys: {items: {type: string}, type: array}, namespaceSelector: {properties: {matchExpressions: {items: {properties: {key: {type: string}, operator: {type: string}, values: {items: {type: string}, type: array}}, type: object}, type: array}, matchLabels: {additionalProperties: {type: string}, nullable: true, type: object}}, type: object}, namespaces: {items: {type: string}, type: array}, topologyKey: {type: string}}, type: object}, weight: {format: int32, type: integer}}, type: object}, type: array}, requiredDuringSchedulingIgnoredDuringExecution: {items: {properties: {labelSelector: {properties: {matchExpressions: {items: {properties: {key: {type: string}, operator: {type: string}, values: {items: {type: string}, type: array}}, type: object}, type: array}, matchLabels: {additionalProperties: {type: string}, nullable: true, type: object}}, type: object}, matchLabelKeys: {items: {type: string}, type: array}, mismatchLabelKeys: {items: {type: string}, type: array}, namespaceSelector: {properties: {matchExpressions: {items: {properties: {key: {type: string}, operator: {type: string}, values: {items: {type: string}, type: array}}, type: object}, type: array}, matchLabels: {additionalProperties: {type: string}, nullable: true, type: object}}, type: object}, namespaces: {items: {type: string}, type: array}, topologyKey: {type: string}}, type: object}, type: array}}, type: object}
                                  podAntiAffinity: {properties: {preferredDuringSchedulingIgnoredDuringExecution: {items: {properties: {podAffinityTerm: {properties: {labelSelector: {properties: {matchExpressions: {items: {properties: {key: {type: string}, operator: {type: string}, values: {items: {type: string}, type: array}}, type: object}, type: array}, matchLabels: {additionalProperties: {type: string}, nullable: true, type: object}}, type: object}, matchLabelKeys: {items: {type: string}, type: array}, mismatchLabelKeys: {items: {type: string}, type: array}, namespaceSelector: {properties: {matchExpressions: {items: {properties: {key: {type: string}, operator: {type: string}, values: {items: {type: string}, type: array}}, type: object}, type: array}, matchLabels: {additionalProperties: {type: string}, nullable: true, type: object}}, type: object}, namespaces: {items: {type: string}, type: array}, topologyKey: {type: string}}, type: object}, weight: {format: int32, type: integer}}, type: object}, type: array}, requiredDuringSchedulingIgnoredDuringExecution: {items: {properties: {labelSelector: {properties: {matchExpressions: {items: {properties: {key: {type: string}, operator: {type: string}, values: {items: {type: string}, type: array}}, type: object}, type: array}, matchLabels: {additionalProperties: {type: string}, nullable: true, type: object}}, type: object}, matchLabelKeys: {items: {type: string}, type: array}, mismatchLabelKeys: {items: {type: string}, type: array}, namespaceSelector: {properties: {matchExpressions: {items: {properties: {key: {type: string}, operator: {type: string}, values: {items: {type: string}, type: array}}, type: object}, type: array}, matchLabels: {additionalProperties: {type: string}, nullable: true, type: object}}, type: object}, namespaces: {items: {type: string}, type: array}, topologyKey: {type: string}}, type: object}, type: array}}, type: object}
                                type: object
                              annotations:
                                additionalProperties:
                                  type: string
                                description: The pod's annotations.
                                nullable: true
                                type: object
                              configMaps:
                                description: ConfigMaps to mount.
                                items:
                                  properties:
                                    name:
                                      description: The object's name.
                                      type: string
                                    path:
                                      description: Where it is mounted.
                                      type: string
                                  type: object
                                type: array
                              coreLimit:
                                description: The CPU limit.
                                type: string
                              coreRequest:
                                description: The CPU request, where it differs from cores.
                                type: string
                              cores:
                                description: How many cores Spark uses.
                                format: int32
                                minimum: 1
                                type: integer
                              deleteOnTermination:
                                description: Whether an executor's pod is removed when it ends.
                                type: boolean
                              dnsConfig:
                                description: How the pod resolves names.
                                properties:
                                  nameservers:
                                    items:
                                      type: string
                                    type: array
                                  options: {items: {properties: {name: {type: string}, value: {type: string}}, type: object}, type: array}
                                  searches:
                                    items:
                                      type: string
                                    type: array
                                type: object
                              env:
                                description: Environment variables.
                                items: {properties: {name: {type: string}, value: {type: string}, valueFrom: {properties: {configMapKeyRef: {properties: {key: {type: string}, name: {type: string}, optional: {type: boolean}}, type: object}, fieldRef: {properties: {apiVersion: {type: string}, fieldPath: {type: string}}, type: object}, fileKeyRef: {properties: {key: {type: string}, optional: {type: boolean}, path: {type: string}, volumeName: {type: string}}, type: object}, resourceFieldRef: {properties: {containerName: {type: string}, divisor: {x-kubernetes-int-or-string: true}, resource: {type: string}}, type: object}, secretKeyRef: {properties: {key: {type: string}, name: {type: string}, optional: {type: boolean}}, type: object}}, type: object}}, type: object}
                                type: array
                              envFrom:
                                description: ConfigMaps and Secrets to take environment variables from.
                                items: {properties: {configMapRef: {properties: {name: {type: string}, optional: {type: boolean}}, type: object}, prefix: {type: string}, secretRef: {properties: {name: {type: string}, optional: {type: boolean}}, type: object}}, type: object}
                                type: array
                              envSecretKeyRefs:
                                additionalProperties:
                                  properties:
                                    key:
                                      description: The key within the Secret.
                                      type: string
                                    name:
                                      description: The Secret's name.
                                      type: string
                                  type: object
                                description: The older way to fill variables from Secrets; prefer env.
                                nullable: true
                                type: object
                              envVars:
                                additionalProperties:
                                  type: string
                                description: The older way to set variables; prefer env.
                                nullable: true
                                type: object
                              gpu:
                                description: The GPUs that the pod asks for.
                                properties:
                                  name:
                                    description: The resource, such as nvidia.com/gpu.
                                    type: string
                                  quantity:
                                    description: How many.
                                    format: int64
                                    type: integer
                                type: object
                              hostAliases:
                                description: Entries for /etc/hosts.
                                items: {properties: {hostnames: {items: {type: string}, type: array}, ip: {type: string}}, type: object}
                                type: array
                              hostNetwork:
                                description: Whether the pod uses its node's network.
                                type: boolean
                              image:
                                description: The image, in place of the job's.
                                type: string
                              initContainers:
                                description: Containers that run before Spark's.
                                items: {properties: {args: {items: {type: string}, type: array}, command: {items: {type: string}, type: array}, env: {items: {properties: {name: {type: string}, value: {type: string}, valueFrom: {properties: {configMapKeyRef: {properties: {key: {type: string}, name: {type: string}, optional: {type: boolean}}, type: object}, fieldRef: {properties: {apiVersion: {type: string}, fieldPath: {type: string}}, type: object}, fileKeyRef: {properties: {key: {type: string}, optional: {type: boolean}, path: {type: string}, volumeName: {type: string}}, type: object}, resourceFieldRef: {properties: {containerName: {type: string}, divisor: {x-kubernetes-int-or-string: true}, resource: {type: string}}, type: object}, secretKeyRef: {properties: {key: {type: string}, name: {type: string}, optional: {type: boolean}}, type: object}}, type: object}}, type: object}, type: array}, envFrom: {items: {properties: {configMapRef: {properties: {name: {type: string}, optional: {type: boolean}}, type: object}, prefix: {type: string}, secretRef: {properties: {name: {type: string}, optional: {type: boolean}}, type: object}}, type: object}, type: array}, image: {type: string}, imagePullPolicy: {type: string}, lifecycle: {properties: {postStart: {properties: {exec: {properties: {command: {items: {type: string}, type: array}}, type: object}, httpGet: {properties: {host: {type: string}, httpHeaders: {items: {properties: {name: {type: string}, value: {type: string}}, type: object}, type: array}, path: {type: string}, port: {x-kubernetes-int-or-string: true}, protocol: {type: string}, scheme: {type: string}}, type: object}, sleep: {properties: {seconds: {format: int64, type: integer}}, type: object}, tcpSocket: {properties: {host: {type: string}, port: {x-kubernetes-int-or-string: true}}, type: object}}, type: object}, preStop: {properties: {exec: {properties: {command: {items: {type: string}, type: array}}, type: object}, httpGet: {properties: {host: {type: string}, httpHeaders: {items: {properties: {name: {type: string}, value: {type: string}}, type: object}, type: array}, path: {type: string}, port: {x-kubernetes-int-or-string: true}, protocol: {type: string}, scheme: {type: string}}, type: object}, sleep: {properties: {seconds: {format: int64, type: integer}}, type: object}, tcpSocket: {properties: {host: {type: string}, port: {x-kubernetes-int-or-string: true}}, type: object}}, type: object}, stopSignal: {type: string}}, type: object}, livenessProbe: {properties: {exec: {properties: {command: {items: {type: string}, type: array}}, type: object}, failureThreshold: {format: int32, type: integer}, grpc: {properties: {mode: {type: string}, port: {format: int32, type: integer}, service: {type: string}}, type: object}, httpGet: {properties: {host: {type: string}, httpHeaders: {items: {properties: {name: {type: string}, value: {type: string}}, type: object}, type: array}, path: {type: string}, port: {x-kubernetes-int-or-string: true}, protocol: {type: string}, scheme: {type: string}}, type: object}, initialDelaySeconds: {format: int32, type: integer}, periodSeconds: {format: int32, type: integer}, successThreshold: {format: int32, type: integer}, tcpSocket: {properties: {host: {type: string}, port: {x-kubernetes-int-or-string: true}}, type: object}, terminationGracePeriodSeconds: {format: int64, type: integer}, timeoutSeconds: {format: int32, type: integer}}, type: object}, name: {type: string}, ports: {items: {properties: {containerPort: {format: int32, type: integer}, hostIP: {type: string}, hostPort: {format: int32, type: integer}, name: {type: string}, protocol: {type: string}}, type: object}, type: array}, readinessProbe: {properties: {exec: {properties: {command: {items: {type: string}, type: array}}, type: object}, failureThreshold: {format: int32, type: integer}, grpc: {properties: {mode: {type: string}, port: {format: int32, type: integer}, service: {type: string}}, type: object}, httpGet: {properties: {host: {type: string}, httpHeaders: {items: {properties: {name: {type: string}, value: {type: string}}, type: object}, type: array}, path: {type: string}, port: {x-kubernetes-int-or-string: true}, protocol: {type: string}, scheme: {type: string}}, type: object}, initialDelaySeconds: {format: int32, type: integer}, periodSeconds: {format: int32, type: integer}, successThreshold: {format: int32, type: integer}, tcpSocket: {properties: {host: {type: string}, port: {x-kubernetes-int-or-string: true}}, type: object}, terminationGracePeriodSeconds: {format: int64, type: integer}, timeoutSeconds: {format: int32, type: integer}}, type: object}, resizePolicy: {items: {properties: {resourceName: {type: string}, restartPolicy: {type: string}}, type: object}, type: array}, resources: {properties: {claims: {items: {properties: {name: {type: string}, request: {type: string}}, type: object}, type: array}, limits: {additionalProperties: {x-kubernetes-int-or-string: true}, nullable: true, type: object}, requests: {additionalProperties: {x-kubernetes-int-or-string: true}, nullable: true, type: object}}, type: object}, restartPolicy: {type: string}, restartPolicyRules: {items: {properties: {action: {type: string}, exitCodes: {properties: {operator: {type: string}, values: {items: {format: int32, type: integer}, type: array}}, type: object}}, type: object}, type: array}, securityContext: {properties: {allowPrivilegeEscalation: {type: boolean}, appArmorProfile: {properties: {localhostProfile: {type: string}, type: {type: string}}, type: object}, capabilities: {properties: {add: {items: {type: string}, type: array}, drop: {items: {type: string}, type: array}}, type: object}, privileged: {type: boolean}, procMount: {type: string}, readOnlyRootFilesystem: {type: boolean}, runAsGroup: {format: int64, type: integer}, runAsNonRoot: {type: boolean}, runAsUser: {format: int64, type: integer}, seLinuxOptions: {properties: {level: {type: string}, role: {type: string}, type: {type: string}, user: {type: string}}, type: object}, seccompProfile: {properties: {localhostProfile: {type: string}, type: {type: string}}, type: object}, windowsOptions: {properties: {gmsaCredentialSpec: {type: string}, gmsaCredentialSpecName: {type: string}, hostProcess: {type: boolean}, runAsUserName: {type: string}}, type: object}}, type: object}, startupProbe: {properties: {exec: {properties: {command: {items: {type: string}, type: array}}, type: object}, failureThreshold: {format: int32, type: integer}, grpc: {properties: {mode: {type: string}, port: {format: int32, type: integer}, service: {type: string}}, type: object}, httpGet: {properties: {host: {type: string}, httpHeaders: {items: {properties: {name: {type: string}, value: {type: string}}, type: object}, type: array}, path: {type: string}, port: {x-kubernetes-int-or-string: true}, protocol: {type: string}, scheme: {type: string}}, type: object}, initialDelaySeconds: {format: int32, type: integer}, periodSeconds: {format: int32, type: integer}, successThreshold: {format: int32, type: integer}, tcpSocket: {properties: {host: {type: string}, port: {x-kubernetes-int-or-string: true}}, type: object}, terminationGracePeriodSeconds: {format: int64, type: integer}, timeoutSeconds: {format: int32, type: integer}}, type: object}, stdin: {type: boolean}, stdinOnce: {type: boolean}, terminationMessagePath: {type: string}, terminationMessagePolicy: {type: string}, tty: {type: boolean}, volumeDevices: {items: {properties: {devicePath: {type: string}, name: {type: string}}, type: object}, type: array}, volumeMounts: {items: {properties: {bindMountOptions: {items: {type: string}, type: array}, mountPath: {type: string}, mountPropagation: {type: string}, name: {type: string}, readOnly: {type: boolean}, recursiveReadOnly: {type: string}, subPath: {type: string}, subPathExpr: {type: string}}, type: object}, type: array}, workingDir: {type: string}}, type: object}
                                type: array
                              instances:
                                description: How many executors run.
                                format: int32
                                minimum: 1
                                type: integer
                              javaOptions:
                                description: Options for the JVM.
                                type: string
                              labels:
                                additionalProperties:
                                  type: string
                                description: The pod's labels.
                                nullable: true
                                type: object
                              lifecycle:
                                description: Commands for after the start and before the stop.
                                properties:
                                  postStart: {properties: {exec: {properties: {command: {items: {type: string}, type: array}}, type: object}, httpGet: {properties: {host: {type: string}, httpHeaders: {items: {properties: {name: {type: string}, value: {type: string}}, type: object}, type: array}, path: {type: string}, port: {x-kubernetes-int-or-string: true}, protocol: {type: string}, scheme: {type: string}}, type: object}, sleep: {properties: {seconds: {format: int64, type: integer}}, type: object}, tcpSocket: {properties: {host: {type: string}, port: {x-kubernetes-int-or-string: true}}, type: object}}, type: object}
                                  preStop: {properties: {exec: {properties: {command: {items: {type: string}, type: array}}, type: object}, httpGet: {properties: {host: {type: string}, httpHeaders: {items: {properties: {name: {type: string}, value: {type: string}}, type: object}, type: array}, path: {type: string}, port: {x-kubernetes-int-or-string: true}, protocol: {type: string}, scheme: {type: string}}, type: object}, sleep: {properties: {seconds: {format: int64, type: integer}}, type: object}, tcpSocket: {properties: {host: {type: string}, port: {x-kubernetes-int-or-string: true}}, type: object}}, type: object}
                                  stopSignal:
                                    type: string
                                type: object
                              memory:
                                description: The heap, such as 4g.
                                type: string
                              memoryLimit:
                                description: The memory limit.
                                type: string
                              memoryOverhead:
                                description: Memory beside the heap.
                                type: string
                              nodeSelector:
                                additionalProperties:
                                  type: string
                                description: Labels that the node must have, beside those of the node group.
                                nullable: true
                                type: object
                              podSecurityContext:
                                description: Security settings of the whole pod.
                                properties:
                                  appArmorProfile: {properties: {localhostProfile: {type: string}, type: {type: string}}, type: object}
                                  fsGroup:
                                    format: int64
                                    type: integer
                                  fsGroupChangePolicy:
                                    type: string
                                  runAsGroup:
                                    format: int64
                                    type: integer
                                  runAsNonRoot:
                                    type: boolean
                                  runAsUser:
                                    format: int64
                                    type: integer
                                  seLinuxChangePolicy:
                                    type: string
                                  seLinuxOptions: {properties: {level: {type: string}, role: {type: string}, type: {type: string}, user: {type: string}}, type: object}
                                  seccompProfile: {properties: {localhostProfile: {type: string}, type: {type: string}}, type: object}
                                  supplementalGroups:
                                    items:
                                      format: int64
                                      type: integer
                                    type: array
                                  supplementalGroupsPolicy:
                                    type: string
                                  sysctls: {items: {properties: {name: {type: string}, value: {type: string}}, type: object}, type: array}
                                  windowsOptions: {properties: {gmsaCredentialSpec: {type: string}, gmsaCredentialSpecName: {type: string}, hostProcess: {type: boolean}, runAsUserName: {type: string}}, type: object}
                                type: object
                              ports:
                                description: Ports of Spark's container.
                                items:
                                  properties:
                                    containerPort:
                                      description: The port's number.
                                      format: int32
                                      type: integer
                                    name:
                                      description: Its name.
                                      type: string
                                    protocol:
                                      description: Its protocol, such as TCP.
                                      type: string
                                  type: object
                                type: array
                              priorityClassName:
                                description: The pod's priority class.
                                type: string
                              schedulerName:
                                description: The scheduler that places the pod.
                                type: string
                              secrets:
                                description: Secrets to mount.
                                items:
                                  properties:
                                    name:
                                      description: The object's name.
                                      type: string
                                    path:
                                      description: Where it is mounted.
                                      type: string
                                    secretType:
                                      description: Generic, GCPServiceAccount or HadoopDelegationToken.
                                      type: string
                                  type: object
                                type: array
                              securityContext:
                                description: Security settings of Spark's container.
                                properties:
                                  allowPrivilegeEscalation:
                                    type: boolean
                                  appArmorProfile: {properties: {localhostProfile: {type: string}, type: {type: string}}, type: object}
                                  capabilities: {properties: {add: {items: {type: string}, type: array}, drop: {items: {type: string}, type: array}}, type: object}
                                  privileged:
                                    type: boolean
                                  procMount:
                                    type: string
                                  readOnlyRootFilesystem:
                                    type: boolean
                                  runAsGroup:
                                    format: int64
                                    type: integer
                                  runAsNonRoot:
                                    type: boolean
                                  runAsUser:
                                    format: int64
                                    type: integer
                                  seLinuxOptions: {properties: {level: {type: string}, role: {type: string}, type: {type: string}, user: {type: string}}, type: object}
                                  seccompProfile: {properties: {localhostProfile: {type: string}, type: {type: string}}, type: object}
                                  windowsOptions: {properties: {gmsaCredentialSpec: {type: string}, gmsaCredentialSpecName: {type: string}, hostProcess: {type: boolean}, runAsUserName: {type: string}}, type: object}
                                type: object
                              serviceAccount:
                                description: The pod's service account.
                                type: string
                              shareProcessNamespace:
                                description: Whether the containers see each other's processes.
                                type: boolean
                              sidecars:
                                description: Containers that run beside Spark's.
                                items: {properties: {args: {items: {type: string}, type: array}, command: {items: {type: string}, type: array}, env: {items: {properties: {name: {type: string}, value: {type: string}, valueFrom: {properties: {configMapKeyRef: {properties: {key: {type: string}, name: {type: string}, optional: {type: boolean}}, type: object}, fieldRef: {properties: {apiVersion: {type: string}, fieldPath: {type: string}}, type: object}, fileKeyRef: {properties: {key: {type: string}, optional: {type: boolean}, path: {type: string}, volumeName: {type: string}}, type: object}, resourceFieldRef: {properties: {containerName: {type: string}, divisor: {x-kubernetes-int-or-string: true}, resource: {type: string}}, type: object}, secretKeyRef: {properties: {key: {type: string}, name: {type: string}, optional: {type: boolean}}, type: object}}, type: object}}, type: object}, type: array}, envFrom: {items: {properties: {configMapRef: {properties: {name: {type: string}, optional: {type: boolean}}, type: object}, prefix: {type: string}, secretRef: {properties: {name: {type: string}, optional: {type: boolean}}, type: object}}, type: object}, type: array}, image: {type: string}, imagePullPolicy: {type: string}, lifecycle: {properties: {postStart: {properties: {exec: {properties: {command: {items: {type: string}, type: array}}, type: object}, httpGet: {properties: {host: {type: string}, httpHeaders: {items: {properties: {name: {type: string}, value: {type: string}}, type: object}, type: array}, path: {type: string}, port: {x-kubernetes-int-or-string: true}, protocol: {type: string}, scheme: {type: string}}, type: object}, sleep: {properties: {seconds: {format: int64, type: integer}}, type: object}, tcpSocket: {properties: {host: {type: string}, port: {x-kubernetes-int-or-string: true}}, type: object}}, type: object}, preStop: {properties: {exec: {properties: {command: {items: {type: string}, type: array}}, type: object}, httpGet: {properties: {host: {type: string}, httpHeaders: {items: {properties: {name: {type: string}, value: {type: string}}, type: object}, type: array}, path: {type: string}, port: {x-kubernetes-int-or-string: true}, protocol: {type: string}, scheme: {type: string}}, type: object}, sleep: {properties: {seconds: {format: int64, type: integer}}, type: object}, tcpSocket: {properties: {host: {type: string}, port: {x-kubernetes-int-or-string: true}}, type: object}}, type: object}, stopSignal: {type: string}}, type: object}, livenessProbe: {properties: {exec: {properties: {command: {items: {type: string}, type: array}}, type: object}, failureThreshold: {format: int32, type: integer}, grpc: {properties: {mode: {type: string}, port: {format: int32, type: integer}, service: {type: string}}, type: object}, httpGet: {properties: {host: {type: string}, httpHeaders: {items: {properties: {name: {type: string}, value: {type: string}}, type: object}, type: array}, path: {type: string}, port: {x-kubernetes-int-or-string: true}, protocol: {type: string}, scheme: {type: string}}, type: object}, initialDelaySeconds: {format: int32, type: integer}, periodSeconds: {format: int32, type: integer}, successThreshold: {format: int32, type: integer}, tcpSocket: {properties: {host: {type: string}, port: {x-kubernetes-int-or-string: true}}, type: object}, terminationGracePeriodSeconds: {format: int64, type: integer}, timeoutSeconds: {format: int32, type: integer}}, type: object}, name: {type: string}, ports: {items: {properties: {containerPort: {format: int32, type: integer}, hostIP: {type: string}, hostPort: {format: int32, type: integer}, name: {type: string}, protocol: {type: string}}, type: object}, type: array}, readinessProbe: {properties: {exec: {properties: {command: {items: {type: string}, type: array}}, type: object}, failureThreshold: {format: int32, type: integer}, grpc: {properties: {mode: {type: string}, port: {format: int32, type: integer}, service: {type: string}}, type: object}, httpGet: {properties: {host: {type: string}, httpHeaders: {items: {properties: {name: {type: string}, value: {type: string}}, type: object}, type: array}, path: {type: string}, port: {x-kubernetes-int-or-string: true}, protocol: {type: string}, scheme: {type: string}}, type: object}, initialDelaySeconds: {format: int32, type: integer}, periodSeconds: {format: int32, type: integer}, successThreshold: {format: int32, type: integer}, tcpSocket: {properties: {host: {type: string}, port: {x-kubernetes-int-or-string: true}}, type: object}, terminationGracePeriodSeconds: {format: int64, type: integer}, timeoutSeconds: {format: int32, type: integer}}, type: object}, resizePolicy: {items: {properties: {resourceName: {type: string}, restartPolicy: {type: string}}, type: object}, type: array}, resources: {properties: {claims: {items: {properties: {name: {type: string}, request: {type: string}}, type: object}, type: array}, limits: {additionalProperties: {x-kubernetes-int-or-string: true}, nullable: true, type: object}, requests: {additionalProperties: {x-kubernetes-int-or-string: true}, nullable: true, type: object}}, type: object}, restartPolicy: {type: string}, restartPolicyRules: {items: {properties: {action: {type: string}, exitCodes: {properties: {operator: {type: string}, values: {items: {format: int32, type: integer}, type: array}}, type: object}}, type: object}, type: array}, securityContext: {properties: {allowPrivilegeEscalation: {type: boolean}, appArmorProfile: {properties: {localhostProfile: {type: string}, type: {type: string}}, type: object}, capabilities: {properties: {add: {items: {type: string}, type: array}, drop: {items: {type: string}, type: array}}, type: object}, privileged: {type: boolean}, procMount: {type: string}, readOnlyRootFilesystem: {type: boolean}, runAsGroup: {format: int64, type: integer}, runAsNonRoot: {type: boolean}, runAsUser: {format: int64, type: integer}, seLinuxOptions: {properties: {level: {type: string}, role: {type: string}, type: {type: string}, user: {type: string}}, type: object}, seccompProfile: {properties: {localhostProfile: {type: string}, type: {type: string}}, type: object}, windowsOptions: {properties: {gmsaCredentialSpec: {type: string}, gmsaCredentialSpecName: {type: string}, hostProcess: {type: boolean}, runAsUserName: {type: string}}, type: object}}, type: object}, startupProbe: {properties: {exec: {properties: {command: {items: {type: string}, type: array}}, type: object}, failureThreshold: {format: int32, type: integer}, grpc: {properties: {mode: {type: string}, port: {format: int32, type: integer}, service: {type: string}}, type: object}, httpGet: {properties: {host: {type: string}, httpHeaders: {items: {properties: {name: {type: string}, value: {type: string}}, type: object}, type: array}, path: {type: string}, port: {x-kubernetes-int-or-string: true}, protocol: {type: string}, scheme: {type: string}}, type: object}, initialDelaySeconds: {format: int32, type: integer}, periodSeconds: {format: int32, type: integer}, successThreshold: {format: int32, type: integer}, tcpSocket: {properties: {host: {type: string}, port: {x-kubernetes-int-or-string: true}}, type: object}, terminationGracePeriodSeconds: {format: int64, type: integer}, timeoutSeconds: {format: int32, type: integer}}, type: object}, stdin: {type: boolean}, stdinOnce: {type: boolean}, terminationMessagePath: {type: string}, terminationMessagePolicy: {type: string}, tty: {type: boolean}, volumeDevices: {items: {properties: {devicePath: {type: string}, name: {type: string}}, type: object}, type: array}, volumeMounts: {items: {properties: {bindMountOptions: {items: {type: string}, type: array}, mountPath: {type: string}, mountPropagation: {type: string}, name: {type: string}, readOnly: {type: boolean}, recursiveReadOnly: {type: string}, subPath: {type: string}, subPathExpr: {type: string}}, type: object}, type: array}, workingDir: {type: string}}, type: object}
                                type: array
                              template:
                                description: A pod template to start from. It needs Spark 3, and is not checked.
                                type: object
                                x-kubernetes-preserve-unknown-fields: true
                              terminationGracePeriodSeconds:
                                description: How long the pod may take to stop.
                                format: int64
                                type: integer
                              tolerations:
                                description: Taints to tolerate, beside those of the node group.
                                items: {properties: {effect: {type: string}, key: {type: string}, operator: {type: string}, tolerationSeconds: {format: int64, type: integer}, value: {type: string}}, type: object}
                                type: array
                              volumeMounts:
                                description: Where the job's volumes are mounted.
                                items: {properties: {bindMountOptions: {items: {type: string}, type: array}, mountPath: {type: string}, mountPropagation: {type: string}, name: {type: string}, readOnly: {type: boolean}, recursiveReadOnly: {type: string}, subPath: {type: string}, subPathExpr: {type: string}}, type: object}
                                type: array
                            type: object
                          failureRetries:
                            description: Not used by the operator; see restartPolicy.
                            format: int32
                            type: integer
                          hadoopConf:
                            additionalProperties:
                              type: string
                            description: Hadoop properties, without the prefix spark.hadoop.
                            nullable: true
                            type: object
                          hadoopConfigMap:
                            description: A ConfigMap with Hadoop's files, such as core-site.xml.
                            type: string
                          image:
                            description: The image of every pod that names none.
                            type: string
                          imagePullPolicy:
                            description: When images are pulled.
                            type: string
                          imagePullSecrets:
                            description: The Secrets to pull images with.
                            items:
                              type: string
                            type: array
                          mainApplicationFile:
                            description: The JAR, Python or R file to run. Required.
                            type: string
                          mainClass:
                            description: The class to start, for Java and Scala.
                            type: string
                          memoryOverheadFactor:
                            description: The share of memory that is added for use outside the JVM's heap.
                            type: string
                          mode:
                            description: Spark's deploy mode.
                            enum:
                            - cluster
                            - client
                            type: string
                          monitoring:
                            description: The metrics that the pods expose.
                            properties:
                              exposeDriverMetrics:
                                description: Whether the driver exposes metrics.
                                type: boolean
                              exposeExecutorMetrics:
                                description: Whether the executors do.
                                type: boolean
                              metricsProperties:
                                description: The text of metrics.properties.
                                type: string
                              metricsPropertiesFile:
                                description: That file's path in the image.
                                type: string
                              prometheus:
                                description: The JMX exporter for Prometheus.
                                properties:
                                  configFile:
                                    description: The path of the exporter's settings in the image.
                                    type: string
                                  configuration:
                                    description: Those settings as text.
                                    type: string
                                  jmxExporterJar:
                                    description: The exporter's path in the image.
                                    type: string
                                  port:
                                    description: The exporter's port.
                                    format: int32
                                    maximum: 49151
                                    minimum: 1024
                                    type: integer
                                  portName:
                                    description: That port's name.
                                    type: string
                                type: object
                            type: object
                          nodeSelector:
                            additionalProperties:
                              type: string
                            description: Node labels for all pods. It excludes the driver's and the executors' own.
                            nullable: true
                            type: object
                          proxyUser:
                            description: The user to run the job as.
                            type: string
                          pythonVersion:
                            description: Python's major version.
                            enum:
                            - "2"
                            - "3"
                            type: string
                          restartPolicy:
                            description: When the operator starts the job again by itself.
                            properties:
                              onFailureRetries:
                                description: How often a failed run is tried again. Without it, OnFailure never retries.
                                format: int32
                                minimum: 0
                                type: integer
                              onFailureRetryInterval:
                                description: Seconds between those tries.
                                format: int64
                                minimum: 1
                                type: integer
                              onSubmissionFailureRetries:
                                description: How often a failed submission is tried again.
                                format: int32
                                minimum: 0
                                type: integer
                              onSubmissionFailureRetryInterval:
                                description: Seconds between those tries.
                                format: int64
                                minimum: 1
                                type: integer
                              type:
                                description: Under Always, Rivet also creates the object again when it is gone.
                                enum:
                                - Never
                                - Always
                                - OnFailure
                                type: string
                            type: object
                          retryInterval:
                            description: Not used by the operator; see restartPolicy.
                            format: int64
                            type: integer
                          sparkConf:
                            additionalProperties:
                              type: string
                            description: Spark properties.
                            nullable: true
                            type: object
                          sparkConfigMap:
                            description: A ConfigMap with Spark's files, such as log4j.properties.
                            type: string
                          sparkUIOptions:
                            description: How the Spark UI is exposed.
                            properties:
                              ingressAnnotations:
                                additionalProperties:
                                  type: string
                                description: Annotations for the Ingress.
                                nullable: true
                                type: object
                              ingressTLS:
                                description: The Ingress's certificates.
                                items: {properties: {hosts: {items: {type: string}, type: array}, secretName: {type: string}}, type: object}
                                type: array
                              serviceAnnotations:
                                additionalProperties:
                                  type: string
                                description: Annotations for the Service.
                                nullable: true
                                type: object
                              serviceLabels:
                                additionalProperties:
                                  type: string
                                description: Labels for the Service.
                                nullable: true
                                type: object
                              servicePort:
                                description: The Service's port.
                                format: int32
                                type: integer
                              servicePortName:
                                description: That port's name.
                                type: string
                              serviceType:
                                description: The Service's type.
                                type: string
                            type: object
                          sparkVersion:
                            description: The version of Spark in the image. Required.
                            type: string
                          suspend:
                            description: Stops the job. It starts from the beginning when this is taken back.
                            type: boolean
                          timeToLiveSeconds:
                            description: How long the object stays on the target after the job has ended.
                            format: int64
                            type: integer
                          type:
                            description: The job's language. Required.
                            enum:
                            - Java
                            - Python
                            - Scala
                            - R
                            type: string
                          volumes:
                            description: Volumes that the pods may mount.
                            items: {properties: {awsElasticBlockStore: {properties: {fsType: {type: string}, partition: {format: int32, type: integer}, readOnly: {type: boolean}, volumeID: {type: string}}, type: object}, azureDisk: {properties: {cachingMode: {type: string}, diskName: {type: string}, diskURI: {type: string}, fsType: {type: string}, kind: {type: string}, readOnly: {type: boolean}}, type: object}, azureFile: {properties: {readOnly: {type: boolean}, secretName: {type: string}, shareName: {type: string}}, type: object}, cephfs: {properties: {monitors: {items: {type: string}, type: array}, path: {type: string}, readOnly: {type: boolean}, secretFile: {type: string}, secretRef: {properties: {name: {type: string}}, type: object}, user: {type: string}}, type: object}, cinder: {properties: {fsType: {type: string}, readOnly: {type: boolean}, secretRef: {properties: {name: {type: string}}, type: object}, volumeID: {type: string}}, type: object}, configMap: {properties: {defaultMode: {format: int32, type: integer}, defaultUser: {format: int64, type: integer}, items: {items: {properties: {key: {type: string}, mode: {format: int32, type: integer}, path: {type: string}, user: {format: int64, type: integer}}, type: object}, type: array}, name: {type: string}, optional: {type: boolean}}, type: object}, csi: {properties: {driver: {type: string}, fsType: {type: string}, nodePublishSecretRef: {properties: {name: {type: string}}, type: object}, readOnly: {type: boolean}, volumeAttributes: {additionalProperties: {type: string}, nullable: true, type: object}}, type: object}, downwardAPI: {properties: {defaultMode: {format: int32, type: integer}, defaultUser: {format: int64, type: integer}, items: {items: {properties: {fieldRef: {properties: {apiVersion: {type: string}, fieldPath: {type: string}}, type: object}, mode: {format: int32, type: integer}, path: {type: string}, resourceFieldRef: {properties: {containerName: {type: string}, divisor: {x-kubernetes-int-or-string: true}, resource: {type: string}}, type: object}, user: {format: int64, type: integer}}, type: object}, type: array}}, type: object}, emptyDir: {properties: {medium: {type: string}, mode: {format: int32, type: integer}, sizeLimit: {x-kubernetes-int-or-string: true}}, type: object}, ephemeral: {properties: {volumeClaimTemplate: {properties: {metadata: {properties: {annotations: {additionalProperties: {type: string}, nullable: true, type: object}, creationTimestamp: {format: date-time, type: string}, deletionGracePeriodSeconds: {format: int64, type: integer}, deletionTimestamp: {format: date-time, type: string}, finalizers: {items: {type: string}, type: array}, generateName: {type: string}, generation: {format: int64, type: integer}, labels: {additionalProperties: {type: string}, nullable: true, type: object}, managedFields: {items: {properties: {apiVersion: {type: string}, fieldsType: {type: string}, fieldsV1: {type: object}, manager: {type: string}, operation: {type: string}, subresource: {type: string}, time: {format: date-time, type: string}}, type: object}, type: array}, name: {type: string}, namespace: {type: string}, ownerReferences: {items: {properties: {apiVersion: {type: string}, blockOwnerDeletion: {type: boolean}, controller: {type: boolean}, kind: {type: string}, name: {type: string}, uid: {type: string}}, type: object}, type: array}, resourceVersion: {type: string}, selfLink: {type: string}, uid: {type: string}}, type: object}, spec: {properties: {accessModes: {items: {type: string}, type: array}, dataSource: {properties: {apiGroup: {type: string}, kind: {type: string}, name: {type: string}}, type: object}, dataSourceRef: {properties: {apiGroup: {type: string}, kind: {type: string}, name: {type: string}, namespace: {type: string}}, type: object}, resources: {properties: {limits: {additionalProperties: {x-kubernetes-int-or-string: true}, nullable: true, type: object}, requests: {additionalProperties: {x-kubernetes-int-or-string: true}, nullable: true, type: object}}, type: object}, selector: {properties: {matchExpressions: {items: {properties: {key: {type: string}, operator: {type: string}, values: {items: {type: string}, type: array}}, type: object}, type: array}, matchLabels: {additionalProperties: {type: string}, nullable: true, type: object}}, type: object}, storageClassName: {type: string}, volumeAttributesClassName: {type: string}, volumeMode: {type: string}, volumeName: {type: string}}, type: object}}, type: object}}, type: object}, fc: {properties: {fsType: {type: string}, lun: {format: int32, type: integer}, readOnly: {type: boolean}, targetWWNs: {items: {type: string}, type: array}, wwids: {items: {type: string}, type: array}}, type: object}, flexVolume: {properties: {driver: {type: string}, fsType: {type: string}, options: {additionalProperties: {type: string}, nullable: true, type: object}, readOnly: {type: boolean}, secretRef: {properties: {name: {type: string}}, type: object}}, type: object}, flocker: {properties: {datasetName: {type: string}, datasetUUID: {type: string}}, type: object}, gcePersistentDisk: {properties: {fsType: {type: string}, partition: {format: int32, type: integer}, pdName: {type: string}, readOnly: {type: boolean}}, type: object}, gitRepo: {properties: {directory: {type: string}, repository: {type: string}, revision: {type: string}}, type: object}, glusterfs: {properties: {endpoints: {type: string}, path: {type: string}, readOnly: {type: boolean}}, type: object}, hostPath: {properties: {path: {type: string}, type: {type: string}}, type: object}, image: {properties: {pullPolicy: {type: string}, reference: {type: string}}, type: object}, iscsi: {properties: {chapAuthDiscovery: {type: boolean}, chapAuthSession: {type: boolean}, fsType: {type: string}, initiatorName: {type: string}, iqn: {type: string}, iscsiInterface: {type: string}, lun: {format: int32, type: integer}, portals: {items: {type: string}, type: array}, readOnly: {type: boolean}, secretRef: {properties: {name: {type: string}}, type: object}, targetPortal: {type: string}}, type: object}, name: {type: string}, nfs: {properties: {path: {type: string}, readOnly: {type: boolean}, server: {type: string}}, type: object}, persistentVolumeClaim: {properties: {claimName: {type: string}, readOnly: {type: boolean}}, type: object}, photonPersistentDisk: {properties: {fsType: {type: string}, pdID: {type: string}}, type: object}, portworxVolume: {properties: {fsType: {type: string}, readOnly: {type: boolean}, volumeID: {type: string}}, type: object}, projected: {properties: {defaultMode: {format: int32, type: integer}, defaultUser: {format: int64, type: integer}, sources: {items: {properties: {clusterTrustBundle: {properties: {labelSelector: {properties: {matchExpressions: {items: {properties: {key: {type: string}, operator: {type: string}, values: {items: {type: string}, type: array}}, type: object}, type: array}, matchLabels: {additionalProperties: {type: string}, nullable: true, type: object}}, type: object}, name: {type: string}, optional: {type: boolean}, path: {type: string}, signerName: {type: string}, user: {format: int64, type: integer}}, type: object}, configMap: {properties: {items: {items: {properties: {key: {type: string}, mode: {format: int32, type: integer}, path: {type: string}, user: {format: int64, type: integer}}, type: object}, type: array}, name: {type: string}, optional: {type: boolean}}, type: object}, downwardAPI: {properties: {items: {items: {properties: {fieldRef: {properties: {apiVersion: {type: string}, fieldPath: {type: string}}, type: object}, mode: {format: int32, type: integer}, path: {type: string}, resourceFieldRef: {properties: {containerName: {type: string}, divisor: {x-kubernetes-int-or-string: true}, resource: {type: string}}, type: object}, user: {format: int64, type: integer}}, type: object}, type: array}}, type: object}, podCertificate: {properties: {certificateChainPath: {type: string}, credentialBundlePath: {type: string}, keyPath: {type: string}, keyType: {type: string}, maxExpirationSeconds: {format: int32, type: integer}, signerName: {type: string}, user: {format: int64, type: integer}, userAnnotations: {additionalProperties: {type: string}, nullable: true, type: object}}, type: object}, secret: {properties: {items: {items: {properties: {key: {type: string}, mode: {format: int32, type: integer}, path: {type: string}, user: {format: int64, type: integer}}, type: object}, type: array}, name: {type: string}, optional: {type: boolean}}, type: object}, serviceAccountToken: {properties: {audience: {type: string}, expirationSeconds: {format: int64, type: integer}, path: {type: string}, user: {format: int64, type: integer}}, type: object}}, type: object}, type: array}}, type: object}, quobyte: {properties: {group: {type: string}, readOnly: {type: boolean}, registry: {type: string}, tenant: {type: string}, user: {type: string}, volume: {type: string}}, type: object}, rbd: {properties: {fsType: {type: string}, image: {type: string}, keyring: {type: string}, monitors: {items: {type: string}, type: array}, pool: {type: string}, readOnly: {type: boolean}, secretRef: {properties: {name: {type: string}}, type: object}, user: {type: string}}, type: object}, scaleIO: {properties: {fsType: {type: string}, gateway: {type: string}, protectionDomain: {type: string}, readOnly: {type: boolean}, secretRef: {properties: {name: {type: string}}, type: object}, sslEnabled: {type: boolean}, storageMode: {type: string}, storagePool: {type: string}, system: {type: string}, volumeName: {type: string}}, type: object}, secret: {properties: {defaultMode: {format: int32, type: integer}, defaultUser: {format: int64, type: integer}, items: {items: {properties: {key: {type: string}, mode: {format: int32, type: integer}, path: {type: string}, user: {format: int64, type: integer}}, type: object}, type: array}, optional: {type: boolean}, secretName: {type: string}}, type: object}, storageos: {properties: {fsType: {type: string}, readOnly: {type: boolean}, secretRef: {properties: {name: {type: string}}, type: object}, volumeName: {type: string}, volumeNamespace: {type: string}}, type: object}, vsphereVolume: {properties: {fsType: {type: string}, storagePolicyID: {type: string}, storagePolicyName: {type: string}, volumePath: {type: string}}, type: object}}, type: object}
                            type: array
                        type: object
                      timeZone:
                        description: The schedule's zone, such as Europe/Berlin; the operator's own if unset.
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
                  driverNodeGroupRef:
                    description: The driver's group, in place of nodeGroupRef.
                    properties:
                      name:
                        description: The resource's name.
                        type: string
                      namespace:
                        description: The resource's namespace; this resource's own if unset.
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
                  driverNodeGroupSelector:
                    description: Chooses driverNodeGroupRef by labels.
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
                      namespace:
                        description: The namespace to choose in; this resource's own if unset.
                        type: string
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
                  executorNodeGroupRef:
                    description: The executors' group, in place of nodeGroupRef.
                    properties:
                      name:
                        description: The resource's name.
                        type: string
                      namespace:
                        description: The resource's namespace; this resource's own if unset.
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
                  executorNodeGroupSelector:
                    description: Chooses executorNodeGroupRef by labels.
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
                      namespace:
                        description: The namespace to choose in; this resource's own if unset.
                        type: string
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
                  nodeGroupRef:
                    description: >-
                      The OceanAwsLaunchSpec whose nodes the pods run on. Its labels become their
                      node selector, and its taints their tolerations.
                    properties:
                      name:
                        description: The resource's name.
                        type: string
                      namespace:
                        description: The resource's namespace; this resource's own if unset.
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
                  nodeGroupSelector:
                    description: Chooses nodeGroupRef by labels.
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
                      namespace:
                        description: The namespace to choose in; this resource's own if unset.
                        type: string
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
                    description: The spec of a sparkoperator.k8s.io/v1beta2 ScheduledSparkApplication.
                    properties:
                      concurrencyPolicy:
                        enum:
                        - Allow
                        - Forbid
                        - Replace
                        type: string
                      failedRunHistoryLimit:
                        format: int32
                        minimum: 0
                        type: integer
                      schedule:
                        type: string
                      successfulRunHistoryLimit:
                        format: int32
                        minimum: 0
                        type: integer
                      suspend:
                        type: boolean
                      template: {properties: {arguments: {items: {type: string}, type: array}, batchScheduler: {type: string}, batchSchedulerOptions: {properties: {priorityClassName: {type: string}, queue: {type: string}, resources: {additionalProperties: {x-kubernetes-int-or-string: true}, nullable: true, type: object}}, type: object}, deps: {properties: {archives: {items: {type: string}, type: array}, excludePackages: {items: {type: string}, type: array}, files: {items: {type: string}, type: array}, jars: {items: {type: string}, type: array}, packages: {items: {type: string}, type: array}, pyFiles: {items: {type: string}, type: array}, repositories: {items: {type: string}, type: array}}, type: object}, driver: {properties: {affinity: {type: object, x-kubernetes-preserve-unknown-fields: true}, annotations: {additionalProperties: {type: string}, nullable: true, type: object}, configMaps: {items: {properties: {name: {type: string}, path: {type: string}}, type: object}, type: array}, coreLimit: {type: string}, coreRequest: {type: string}, cores: {format: int32, minimum: 1, type: integer}, dnsConfig: {type: object, x-kubernetes-preserve-unknown-fields: true}, env: {items: {type: object, x-kubernetes-preserve-unknown-fields: true}, type: array}, envFrom: {items: {type: object, x-kubernetes-preserve-unknown-fields: true}, type: array}, envSecretKeyRefs: {additionalProperties: {properties: {key: {type: string}, name: {type: string}}, type: object}, nullable: true, type: object}, envVars: {additionalProperties: {type: string}, nullable: true, type: object}, gpu: {properties: {name: {type: string}, quantity: {format: int64, type: integer}}, type: object}, hostAliases: {items: {type: object, x-kubernetes-preserve-unknown-fields: true}, type: array}, hostNetwork: {type: boolean}, image: {type: string}, initContainers: {items: {type: object, x-kubernetes-preserve-unknown-fields: true}, type: array}, javaOptions: {type: string}, kubernetesMaster: {type: string}, labels: {additionalProperties: {type: string}, nullable: true, type: object}, lifecycle: {type: object, x-kubernetes-preserve-unknown-fields: true}, memory: {type: string}, memoryLimit: {type: string}, memoryOverhead: {type: string}, nodeSelector: {additionalProperties: {type: string}, nullable: true, type: object}, podName: {type: string}, podSecurityContext: {type: object, x-kubernetes-preserve-unknown-fields: true}, ports: {items: {properties: {containerPort: {format: int32, type: integer}, name: {type: string}, protocol: {type: string}}, type: object}, type: array}, priorityClassName: {type: string}, schedulerName: {type: string}, secrets: {items: {properties: {name: {type: string}, path: {type: string}, secretType: {type: string}}, type: object}, type: array}, securityContext: {type: object, x-kubernetes-preserve-unknown-fields: true}, serviceAccount: {type: string}, serviceAnnotations: {additionalProperties: {type: string}, nullable: true, type: object}, serviceLabels: {additionalProperties: {type: string}, nullable: true, type: object}, shareProcessNamespace: {type: boolean}, sidecars: {items: {type: object, x-kubernetes-preserve-unknown-fields: true}, type: array}, template: {type: object, x-kubernetes-preserve-unknown-fields: true}, terminationGracePeriodSeconds: {format: int64, type: integer}, tolerations: {items: {type: object, x-kubernetes-preserve-unknown-fields: true}, type: array}, volumeMounts: {items: {type: object, x-kubernetes-preserve-unknown-fields: true}, type: array}}, type: object}, driverIngressOptions: {items: {properties: {ingressAnnotations: {additionalProperties: {type: string}, nullable: true, type: object}, ingressTLS: {items: {type: object, x-kubernetes-preserve-unknown-fields: true}, type: array}, ingressURLFormat: {type: string}, serviceAnnotations: {additionalProperties: {type: string}, nullable: true, type: object}, serviceLabels: {additionalProperties: {type: string}, nullable: true, type: object}, servicePort: {format: int32, type: integer}, servicePortName: {type: string}, serviceType: {type: string}}, type: object}, type: array}, driverPodDisruptionBudget: {type: boolean}, dynamicAllocation: {properties: {enabled: {type: boolean}, initialExecutors: {format: int32, type: integer}, maxExecutors: {format: int32, type: integer}, minExecutors: {format: int32, type: integer}, shuffleTrackingEnabled: {type: boolean}, shuffleTrackingTimeout: {format: int64, type: integer}}, type: object}, executor: {properties: {affinity: {type: object, x-kubernetes-preserve-unknown-fields: true}, annotations: {additionalProperties: {type: string}, nullable: true, type: object}, configMaps: {items: {properties: {name: {type: string}, path: {type: string}}, type: object}, type: array}, coreLimit: {type: string}, coreRequest: {type: string}, cores: {format: int32, minimum: 1, type: integer}, deleteOnTermination: {type: boolean}, dnsConfig: {type: object, x-kubernetes-preserve-unknown-fields: true}, env: {items: {type: object, x-kubernetes-preserve-unknown-fields: true}, type: array}, envFrom: {items: {type: object, x-kubernetes-preserve-unknown-fields: true}, type: array}, envSecretKeyRefs: {additionalProperties: {properties: {key: {type: string}, name: {type: string}}, type: object}, nullable: true, type: object}, envVars: {additionalProperties: {type: string}, nullable: true, type: object}, gpu: {properties: {name: {type: string}, quantity: {format: int64, type: integer}}, type: object}, hostAliases: {items: {type: object, x-kubernetes-preserve-unknown-fields: true}, type: array}, hostNetwork: {type: boolean}, image: {type: string}, initContainers: {items: {type: object, x-kubernetes-preserve-unknown-fields: true}, type: array}, instances: {format: int32, minimum: 1, type: integer}, javaOptions: {type: string}, labels: {additionalProperties: {type: string}, nullable: true, type: object}, lifecycle: {type: object, x-kubernetes-preserve-unknown-fields: true}, memory: {type: string}, memoryLimit: {type: string}, memoryOverhead: {type: string}, nodeSelector: {additionalProperties: {type: string}, nullable: true, type: object}, podSecurityContext: {type: object, x-kubernetes-preserve-unknown-fields: true}, ports: {items: {properties: {containerPort: {format: int32, type: integer}, name: {type: string}, protocol: {type: string}}, type: object}, type: array}, priorityClassName: {type: string}, schedulerName: {type: string}, secrets: {items: {properties: {name: {type: string}, path: {type: string}, secretType: {type: string}}, type: object}, type: array}, securityContext: {type: object, x-kubernetes-preserve-unknown-fields: true}, serviceAccount: {type: string}, shareProcessNamespace: {type: boolean}, sidecars: {items: {type: object, x-kubernetes-preserve-unknown-fields: true}, type: array}, template: {type: object, x-kubernetes-preserve-unknown-fields: true}, terminationGracePeriodSeconds: {format: int64, type: integer}, tolerations: {items: {type: object, x-kubernetes-preserve-unknown-fields: true}, type: array}, volumeMounts: {items: {type: object, x-kubernetes-preserve-unknown-fields: true}, type: array}}, type: object}, failureRetries: {format: int32, type: integer}, hadoopConf: {additionalProperties: {type: string}, nullable: true, type: object}, hadoopConfigMap: {type: string}, image: {type: string}, imagePullPolicy: {type: string}, imagePullSecrets: {items: {type: string}, type: array}, mainApplicationFile: {type: string}, mainClass: {type: string}, memoryOverheadFactor: {type: string}, mode: {enum: [cluster, client], type: string}, monitoring: {properties: {exposeDriverMetrics: {type: boolean}, exposeExecutorMetrics: {type: boolean}, metricsProperties: {type: string}, metricsPropertiesFile: {type: string}, prometheus: {properties: {configFile: {type: string}, configuration: {type: string}, jmxExporterJar: {type: string}, port: {format: int32, maximum: 49151, minimum: 1024, type: integer}, portName: {type: string}}, type: object}}, type: object}, nodeSelector: {additionalProperties: {type: string}, nullable: true, type: object}, proxyUser: {type: string}, pythonVersion: {enum: ["2", "3"], type: string}, restartPolicy: {properties: {onFailureRetries: {format: int32, minimum: 0, type: integer}, onFailureRetryInterval: {format: int64, minimum: 1, type: integer}, onSubmissionFailureRetries: {format: int32, minimum: 0, type: integer}, onSubmissionFailureRetryInterval: {format: int64, minimum: 1, type: integer}, type: {enum: [Never, Always, OnFailure], type: string}}, type: object}, retryInterval: {format: int64, type: integer}, sparkConf: {additionalProperties: {type: string}, nullable: true, type: object}, sparkConfigMap: {type: string}, sparkUIOptions: {properties: {ingressAnnotations: {additionalProperties: {type: string}, nullable: true, type: object}, ingressTLS: {items: {type: object, x-kubernetes-preserve-unknown-fields: true}, type: array}, serviceAnnotations: {additionalProperties: {type: string}, nullable: true, type: object}, serviceLabels: {additionalProperties: {type: string}, nullable: true, type: object}, servicePort: {format: int32, type: integer}, servicePortName: {type: string}, serviceType: {type: string}}, type: object}, sparkVersion: {type: string}, suspend: {type: boolean}, timeToLiveSeconds: {format: int64, type: integer}, type: {enum: [Java, Python, Scala, R], type: string}, volumes: {items: {type: object, x-kubernetes-preserve-unknown-fields: true}, type: array}}, type: object}
                      timeZone:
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
            - message: spec.forProvider.spec is a required parameter
              optionalOldSelf: true
              rule: "!('*' in self.managementPolicies || 'Create' in self.managementPolicies || 'Update' in self.managementPolicies) || has(self.forProvider.spec) || (has(self.initProvider) && has(self.initProvider.spec)) || (oldSelf.hasValue() && !(!('*' in oldSelf.value().managementPolicies || 'Create' in oldSelf.value().managementPolicies || 'Update' in oldSelf.value().managementPolicies) || has(oldSelf.value().forProvider.spec) || (has(oldSelf.value().initProvider) && has(oldSelf.value().initProvider.spec))))"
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
                  id:
                    description: The object's name on the target.
                    type: string
                  labels:
                    additionalProperties:
                      type: string
                    description: Labels for the object. Those that others set are left alone.
                    type: object
                  lastRun:
                    description: When the last run started.
                    type: string
                  lastRunName:
                    description: That run's SparkApplication.
                    type: string
                  namespace:
                    description: >-
                      The object's namespace on the target. A namespaced resource's own is the
                      default; a cluster-scoped resource must give one.
                    type: string
                  nextRun:
                    description: When the next run is due.
                    type: string
                  pastFailedRunNames:
                    description: The failed runs that are kept.
                    items:
                      type: string
                    type: array
                  pastSuccessfulRunNames:
                    description: The successful runs that are kept.
                    items:
                      type: string
                    type: array
                  reason:
                    description: Why the operator refuses the schedule.
                    type: string
                  scheduleState:
                    description: The operator's word for the schedule's state. It says nothing of the runs.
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
