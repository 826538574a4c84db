---
# Written by `cargo xtask generate`.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: scaledjobs.workloads.rivet.m.crossplane.io
spec:
  group: workloads.rivet.m.crossplane.io
  names:
    categories:
    - crossplane
    - managed
    - workloads
    kind: ScaledJob
    listKind: ScaledJobList
    plural: scaledjobs
    singular: scaledjob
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
    - jsonPath: .status.atProvider.active
      name: ACTIVE
      priority: 0
      type: boolean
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
        description: Jobs that KEDA starts on a target cluster as events arrive.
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
                    description: The spec of a keda.sh/v1alpha1 ScaledJob.
                    properties:
                      envSourceContainerName:
                        description: The container whose environment the triggers read; the first if unset.
                        type: string
                      failedJobsHistoryLimit:
                        description: How many failed Jobs are kept.
                        format: int32
                        minimum: 0
                        type: integer
                      jobTargetRef:
                        description: The spec of each Job. Required.
                        properties:
                          activeDeadlineSeconds:
                            format: int64
                            type: integer
                          backoffLimit:
                            format: int32
                            type: integer
                          backoffLimitPerIndex:
                            format: int32
                            type: integer
                          completionMode:
                            type: string
                          completions:
                            format: int32
                            type: integer
                          managedBy:
                            type: string
                          manualSelector:
                            type: boolean
                          maxFailedIndexes:
                            format: int32
                            type: integer
                          parallelism:
                            format: int32
                            type: integer
                          podFailurePolicy: {properties: {rules: {items: {properties: {action: {type: string}, onExitCodes: {properties: {containerName: {type: string}, operator: {type: string}, values: {items: {format: int32, type: integer}, type: array}}, type: object}, onPodConditions: {items: {properties: {status: {type: string}, type: {type: string}}, type: object}, type: array}}, type: object}, type: array}}, type: object}
                          podReplacementPolicy:
                            type: string
                          scheduling: {properties: {disruptionMode: {properties: {all: {type: object}, single: {type: object}}, type: object}, resourceClaims: {items: {properties: {name: {type: string}, resourceClaimName: {type: string}, resourceClaimTemplateName: {type: string}}, type: object}, type: array}, schedulingConstraints: {properties: {topology: {items: {properties: {key: {type: string}}, type: object}, type: array}}, type: object}, schedulingPolicy: {properties: {basic: {type: object}, gang: {properties: {minCount: {format: int32, type: integer}}, type: object}}, type: object}}, type: object}
                          selector: {properties: {matchExpressions: {items: {properties: {key: {type: string}, operator: {type: string}, values: {items: {type: string}, type: array}}, type: object}, type: array}, matchLabels: {additionalProperties: {type: string}, nullable: true, type: object}}, type: object}
                          successPolicy: {properties: {rules: {items: {properties: {succeededCount: {format: int32, type: integer}, succeededIndexes: {type: string}}, type: object}, type: array}}, type: object}
                          suspend:
                            type: boolean
                          template: {properties: {metadata: {properties: {annotations: {additionalProperties: {type: string}, nullable: true, type: object}, creationTimestamp: {format: date-time, type: string}, deletionGracePeriodSeconds: {format: int64, type: integer}, deletionTimestamp: {format: date-time, type: string}, finalizers: {items: {type: string}, type: array}, generateName: {type: string}, generation: {format: int64, type: integer}, labels: {additionalProperties: {type: string}, nullable: true, type: object}, managedFields: {items: {properties: {apiVersion: {type: string}, fieldsType: {type: string}, fieldsV1: {type: object}, manager: {type: string}, operation: {type: string}, subresource: {type: string}, time: {format: date-time, type: string}}, type: object}, type: array}, name: {type: string}, namespace: {type: string}, ownerReferences: {items: {properties: {apiVersion: {type: string}, blockOwnerDeletion: {type: boolean}, controller: {type: boolean}, kind: {type: string}, name: {type: string}, uid: {type: string}}, type: object}, type: array}, resourceVersion: {type: string}, selfLink: {type: string}, uid: {type: string}}, type: object}, spec: {properties: {activeDeadlineSeconds: {format: int64, type: integer}, affinity: {properties: {nodeAffinity: {properties: {preferredDuringSchedulingIgnoredDuringExecution: {items: {properties: {preference: {properties: {matchExpressions: {items: {properties: {key: {type: string}, operator: {type: string}, values: {items: {type: string}, type: array}}, type: object}, type: array}, matchFields: {items: {properties: {key: {type: string}, operator: {type: string}, values: {items: {type: string}, type: array}}, type: object}, type: array}}, type: object}, weight: {format: int32, type: integer}}, type: object}, type: array}, requiredDuringSchedulingIgnoredDuringExecution: {properties: {nodeSelectorTerms: {items: {properties: {matchExpressions: {items: {properties: {key: {type: string}, operator: {type: string}, values: {items: {type: string}, type: array}}, type: object}, type: array}, matchFields: {items: {properties: {key: {type: string}, operator: {type: string}, values: {items: {type: string}, type: array}}, type: object}, type: array}}, type: object}, type: array}}, type: object}}, type: object}, podAffinity: {properties: {preferredDuringSchedulingIgnoredDuringExecution: {items: {properties: {podAffinityTerm: {properties: {labelSelector: {properties: {matchExpressions: {items: {properties: {key: {type: string}, operator: {type: string}, values: {items: {type: string}, type: array}}, type: object}, type: array}, matchLabels: {additionalProperties: {type: string}, nullable: true, type: object}}, type: object}, matchLabelKeys: {items: {type: string}, type: array}, mismatchLabelKeys: {items: {type: string}, type: array}, namespaceSelector: {properties: {matchExpressions: {items: {properties: {key: {type: string}, operator: {type: string}, values: {items: {type: string}, type: array}}, type: object}, type: array}, matchLabels: {additionalProperties: {type: string}, nullable: true, type: object}}, type: object}, namespaces: {items: {type: string}, type: array}, topologyKey: {type: string}}, type: object}, weight: {format: int32, type: integer}}, type: object}, type: array}, requiredDuringSchedulingIgnoredDuringExecution: {items: {properties: {labelSelector: {properties: {matchExpressions: {items: {properties: {key: {type: string}, operator: {type: string}, values: {items: {type: string}, type: array}}, type: object}, type: array}, matchLabels: {additionalProperties: {type: string}, nullable: true, type: object}}, type: object}, matchLabelKeys: {items: {type: string}, type: array}, mismatchLabelKeys: {items: {type: string}, type: array}, namespaceSelector: {properties: {matchExpressions: {items: {properties: {key: {type: string}, operator: {type: string}, values: {items: {type: string}, type: array}}, type: object}, type: array}, matchLabels: {additionalProperties: {type: string}, nullable: true, type: object}}, type: object}, namespaces: {items: {type: string}, type: array}, topologyKey: {type: string}}, type: object}, type: array}}, type: object}, podAntiAffinity: {properties: {preferredDuringSchedulingIgnoredDuringExecution: {items: {properties: {podAffinityTerm: {properties: {labelSelector: {properties: {matchExpressions: {items: {properties: {key: {type: string}, operator: {type: string}, values: {items: {type: string}, type: array}}, type: object}, type: array}, matchLabels: {additionalProperties: {type: string}, nullable: true, type: object}}, type: object}, matchLabelKeys: {items: {type: string}, type: array}, mismatchLabelKeys: {items: {type: string}, type: array}, namespaceSelector: {properties: {matchExpressions: {items: {properties: {key: {type: string}, operator: {type: string}, values: {items: {type: string}, type: array}}, type: object}, type: array}, matchLabels: {additionalProperties: {type: string}, nullable: true, type: object}}, type: object}, namespaces: {items: {type: string}, type: array}, topologyKey: {type: string}}, type: object}, weight: {format: int32, type: integer}}, type: object}, type: array}, requiredDuringSchedulingIgnoredDuringExecution: {items: {properties: {labelSelector: {properties: {matchExpressions: {items: {properties: {key: {type: string}, operator: {type: string}, values: {items: {type: string}, type: array}}, type: object}, type: array}, matchLabels: {additionalProperties: {type: string}, nullable: true, type: object}}, type: object}, matchLabelKeys: {items: {type: string}, type: array}, mismatchLabelKeys: {items: {type: string}, type: array}, namespaceSelector: {properties: {matchExpressions: {items: {properties: {key: {type: string}, operator: {type: string}, values: {items: {type: string}, type: array}}, type: object}, type: array}, matchLabels: {additionalProperties: {type: string}, nullable: true, type: object}}, type: object}, namespaces: {items: {type: string}, type: array}, topologyKey: {type: string}}, type: object}, type: array}}, type: object}}, type: object}, automountServiceAccountToken: {type: boolean}, containers: {items: {properties: {args: {items: {type: string}, type: array}, command: {items: {type: string}, type: array}, env: {items: {properties: {name: {type: string}, value: {type: string}, valueFrom: {properties: {configMapKeyRef: {properties: {key: {type: string}, name: {type: string}, optional: {type: boolean}}, type: object}, fieldRef: {properties: {apiVersion: {type: string}, fieldPath: {type: string}}, type: object}, fileKeyRef: {properties: {key: {type: string}, optional: {type: boolean}, path: {type: string}, volumeName: {type: string}}, type: object}, resourceFieldRef: {properties: {containerName: {type: string}, divisor: {x-kubernetes-int-or-string: true}, resource: {type: string}}, type: object}, secretKeyRef: {properties: {key: {type: string}, name: {type: string}, optional: {type: boolean}}, type: object}}, type: object}}, type: object}, type: array}, envFrom: {items: {properties: {configMapRef: {properties: {name: {type: string}, optional: {type: boolean}}, type: object}, prefix: {type: string}, secretRef: {properties: {name: {type: string}, optional: {type: boolean}}, type: object}}, type: object}, type: array}, image: {type: string}, imagePullPolicy: {type: string}, lifecycle: {properties: {postStart: {properties: {exec: {properties: {command: {items: {type: string}, type: array}}, type: object}, httpGet: {properties: {host: {type: string}, httpHeaders: {items: {properties: {name: {type: string}, value: {type: string}}, type: object}, type: array}, path: {type: string}, port: {x-kubernetes-int-or-string: true}, protocol: {type: string}, scheme: {type: string}}, type: object}, sleep: {properties: {seconds: {format: int64, type: integer}}, type: object}, tcpSocket: {properties: {host: {type: string}, port: {x-kubernetes-int-or-string: true}}, type: object}}, type: object}, preStop: {properties: {exec: {properties: {command: {items: {type: string}, type: array}}, type: object}, httpGet: {properties: {host: {type: string}, httpHeaders: {items: {properties: {name: {type: string}, value: {type: string}}, type: object}, type: array}, path: {type: string}, port: {x-kubernetes-int-or-string: true}, protocol: {type: string}, scheme: {type: string}}, type: object}, sleep: {properties: {seconds: {format: int64, type: integer}}, type: object}, tcpSocket: {properties: {host: {type: string}, port: {x-kubernetes-int-or-string: true}}, type: object}}, type: object}, stopSignal: {type: string}}, type: object}, livenessProbe: {properties: {exec: {properties: {command: {items: {type: string}, type: array}}, type: object}, failureThreshold: {format: int32, type: integer}, grpc: {properties: {mode: {type: string}, port: {format: int32, type: integer}, service: {type: string}}, type: object}, httpGet: {properties: {host: {type: string}, httpHeaders: {items: {properties: {name: {type: string}, value: {type: string}}, type: object}, type: array}, path: {type: string}, port: {x-kubernetes-int-or-string: true}, protocol: {type: string}, scheme: {type: string}}, type: object}, initialDelaySeconds: {format: int32, type: integer}, periodSeconds: {format: int32, type: integer}, successThreshold: {format: int32, type: integer}, tcpSocket: {properties: {host: {type: string}, port: {x-kubernetes-int-or-string: true}}, type: object}, terminationGracePeriodSeconds: {format: int64, type: integer}, timeoutSeconds: {format: int32, type: integer}}, type: object}, name: {type: string}, ports: {items: {properties: {containerPort: {format: int32, type: integer}, hostIP: {type: string}, hostPort: {format: int32, type: integer}, name: {type: string}, protocol: {type: string}}, type: object}, type: array}, readinessProbe: {properties: {exec: {properties: {command: {items: {type: string}, type: array}}, type: object}, failureThreshold: {format: int32, type: integer}, grpc: {properties: {mode: {type: string}, port: {format: int32, type: integer}, service: {type: string}}, type: object}, httpGet: {properties: {host: {type: string}, httpHeaders: {items: {properties: {name: {type: string}, value: {type: string}}, type: object}, type: array}, path: {type: string}, port: {x-kubernetes-int-or-string: true}, protocol: {type: string}, scheme: {type: string}}, type: object}, initialDelaySeconds: {format: int32, type: integer}, periodSeconds: {format: int32, type: integer}, successThreshold: {format: int32, type: integer}, tcpSocket: {properties: {host: {type: string}, port: {x-kubernetes-int-or-string: true}}, type: object}, terminationGracePeriodSeconds: {format: int64, type: integer}, timeoutSeconds: {format: int32, type: integer}}, type: object}, resizePolicy: {items: {properties: {resourceName: {type: string}, restartPolicy: {type: string}}, type: object}, type: array}, resources: {properties: {claims: {items: {properties: {name: {type: string}, request: {type: string}}, type: object}, type: array}, limits: {additionalProperties: {x-kubernetes-int-or-string: true}, nullable: true, type: object}, requests: {additionalProperties: {x-kubernetes-int-or-string: true}, nullable: true, type: object}}, type: object}, restartPolicy: {type: string}, restartPolicyRules: {items: {properties: {action: {type: string}, exitCodes: {properties: {operator: {type: string}, values: {items: {format: int32, type: integer}, type: array}}, type: object}}, type: object}, type: array}, securityContext: {properties: {allowPrivilegeEscalation: {type: boolean}, appArmorProfile: {properties: {localhostProfile: {type: string}, type: {type: string}}, type: object}, capabilities: {properties: {add: {items: {type: string}, type: array}, drop: {items: {type: string}, type: array}}, type: object}, privileged: {type: boolean}, procMount: {type: string}, readOnlyRootFilesystem: {type: boolean}, runAsGroup: {format: int64, type: integer}, runAsNonRoot: {type: boolean}, runAsUser: {format: int64, type: integer}, seLinuxOptions: {properties: {level: {type: string}, role: {type: string}, type: {type: string}, user: {type: string}}, type: object}, seccompProfile: {properties: {localhostProfile: {type: string}, type: {type: string}}, type: object}, windowsOptions: {properties: {gmsaCredentialSpec: {type: string}, gmsaCredentialSpecName: {type: string}, hostProcess: {type: boolean}, runAsUserName: {type: string}}, type: object}}, type: object}, startupProbe: {properties: {exec: {properties: {command: {items: {type: string}, type: array}}, type: object}, failureThreshold: {format: int32, type: integer}, grpc: {properties: {mode: {type: string}, port: {format: int32, type: integer}, service: {type: string}}, type: object}, httpGet: {properties: {host: {type: string}, httpHeaders: {items: {properties: {name: {type: string}, value: {type: string}}, type: object}, type: array}, path: {type: string}, port: {x-kubernetes-int-or-string: true}, protocol: {type: string}, scheme: {type: string}}, type: object}, initialDelaySeconds: {format: int32, type: integer}, periodSeconds: {format: int32, type: integer}, successThreshold: {format: int32, type: integer}, tcpSocket: {properties: {host: {type: string}, port: {x-kubernetes-int-or-string: true}}, type: object}, terminationGracePeriodSeconds: {format: int64, type: integer}, timeoutSeconds: {format: int32, type: integer}}, type: object}, stdin: {type: boolean}, stdinOnce: {type: boolean}, terminationMessagePath: {type: string}, terminationMessagePolicy: {type: string}, tty: {type: boolean}, volumeDevices: {items: {properties: {devicePath: {type: string}, name: {type: string}}, type: object}, type: array}, volumeMounts: {items: {properties: {bindMountOptions: {items: {type: string}, type: array}, mountPath: {type: string}, mountPropagation: {type: string}, name: {type: string}, readOnly: {type: boolean}, recursiveReadOnly: {type: string}, subPath: {type: string}, subPathExpr: {type: string}}, type: object}, type: array}, workingDir: {type: string}}, type: object}, type: array}, dnsConfig: {properties: {nameservers: {items: {type: string}, type: array}, options: {items: {properties: {name: {type: string}, value: {type: string}}, type: object}, type: array}, searches: {items: {type: string}, type: array}}, type: object}, dnsPolicy: {type: string}, enableServiceLinks: {type: boolean}, ephemeralContainers: {items: {properties: {args: {items: {type: string}, type: array}, command: {items: {type: string}, type: array}, env: {items: {properties: {name: {type: string}, value: {type: string}, valueFrom: {properties: {configMapKeyRef: {properties: {key: {type: string}, name: {type: string}, optional: {type: boolean}}, type: object}, fieldRef: {properties: {apiVersion: {type: string}, fieldPath: {type: string}}, type: object}, fileKeyRef: {properties: {key: {type: string}, optional: {type: boolean}, path: {type: string}, volumeName: {type: string}}, type: object}, resourceFieldRef: {properties: {containerName: {type: string}, divisor: {x-kubernetes-int-or-string: true}, resource: {type: string}}, type: object}, secretKeyRef: {properties: {key: {type: string}, name: {type: string}, optional: {type: boolean}}, type: object}}, type: object}}, type: object}, type: array}, envFrom: {items: {properties: {configMapRef: {properties: {name: {type: string}, optional: {type: boolean}}, type: object}, prefix: {type: string}, secretRef: {properties: {name: {type: string}, optional: {type: boolean}}, type: object}}, type: object}, type: array}, image: {type: string}, imagePullPolicy: {type: string}, lifecycle: {properties: {postStart: {properties: {exec: {properties: {command: {items: {type: string}, type: array}}, type: object}, httpGet: {properties: {host: {type: string}, httpHeaders: {items: {properties: {name: {type: string}, value: {type: string}}, type: object}, type: array}, path: {type: string}, port: {x-kubernetes-int-or-string: true}, protocol: {type: string}, scheme: {type: string}}, type: object}, sleep: {properties: {seconds: {format: int64, type: integer}}, type: object}, tcpSocket: {properties: {host: {type: string}, port: {x-kubernetes-int-or-string: true}}, type: object}}, type: object}, preStop: {properties: {exec: {properties: {command: {items: {type: string}, type: array}}, type: object}, httpGet: {properties: {host: {type: string}, httpHeaders: {items: {properties: {name: {type: string}, value: {type: string}}, type: object}, type: array}, path: {type: string}, port: {x-kubernetes-int-or-string: true}, protocol: {type: string}, scheme: {type: string}}, type: object}, sleep: {properties: {seconds: {format: int64, type: integer}}, type: object}, tcpSocket: {properties: {host: {type: string}, port: {x-kubernetes-int-or-string: true}}, type: object}}, type: object}, stopSignal: {type: string}}, type: object}, livenessProbe: {properties: {exec: {properties: {command: {items: {type: string}, type: array}}, type: object}, failureThreshold: {format: int32, type: integer}, grpc: {properties: {mode: {type: string}, port: {format: int32, type: integer}, service: {type: string}}, type: object}, httpGet: {properties: {host: {type: string}, httpHeaders: {items: {properties: {name: {type: string}, value: {type: string}}, type: object}, type: array}, path: {type: string}, port: {x-kubernetes-int-or-string: true}, protocol: {type: string}, scheme: {type: string}}, type: object}, initialDelaySeconds: {format: int32, type: integer}, periodSeconds: {format: int32, type: integer}, successThreshold: {format: int32, type: integer}, tcpSocket: {properties: {host: {type: string}, port: {x-kubernetes-int-or-string: true}}, type: object}, terminationGracePeriodSeconds: {format: int64, type: integer}, timeoutSeconds: {format: int32, type: integer}}, type: object}, name: {type: string}, ports: {items: {properties: {containerPort: {format: int32, type: integer}, hostIP: {type: string}, hostPort: {format: int32, type: integer}, name: {type: string}, protocol: {type: string}}, type: object}, type: array}, readinessProbe: {properties: {exec: {properties: {command: {items: {type: string}, type: array}}, type: object}, failureThreshold: {format: int32, type: integer}, grpc: {properties: {mode: {type: string}, port: {format: int32, type: integer}, service: {type: string}}, type: object}, httpGet: {properties: {host: {type: string}, httpHeaders: {items: {properties: {name: {type: string}, value: {type: string}}, type: object}, type: array}, path: {type: string}, port: {x-kubernetes-int-or-string: true}, protocol: {type: string}, scheme: {type: string}}, type: object}, initialDelaySeconds: {format: int32, type: integer}, periodSeconds: {format: int32, type: integer}, successThreshold: {format: int32, type: integer}, tcpSocket: {properties: {host: {type: string}, port: {x-kubernetes-int-or-string: true}}, type: object}, terminationGracePeriodSeconds: {format: int64, type: integer}, timeoutSeconds: {format: int32, type: integer}}, type: object}, resizePolicy: {items: {properties: {resourceName: {type: string}, restartPolicy: {type: string}}, type: object}, type: array}, resources: {properties: {claims: {items: {properties: {name: {type: string}, request: {type: string}}, type: object}, type: array}, limits: {additionalProperties: {x-kubernetes-int-or-string: true}, nullable: true, type: object}, requests: {additionalProperties: {x-kubernetes-int-or-string: true}, nullable: true, type: object}}, type: object}, restartPolicy: {type: string}, restartPolicyRules: {items: {properties: {action: {type: string}, exitCodes: {properties: {operator: {type: string}, values: {items: {format: int32, type: integer}, type: array}}, type: object}}, type: object}, type: array}, securityContext: {properties: {allowPrivilegeEscalation: {type: boolean}, appArmorProfile: {properties: {localhostProfile: {type: string}, type: {type: string}}, type: object}, capabilities: {properties: {add: {items: {type: string}, type: array}, drop: {items: {type: string}, type: array}}, type: object}, privileged: {type: boolean}, procMount: {type: string}, readOnlyRootFilesystem: {type: boolean}, runAsGroup: {format: int64, type: integer}, runAsNonRoot: {type: boolean}, runAsUser: {format: int64, type: integer}, seLinuxOptions: {properties: {level: {type: string}, role: {type: string}, type: {type: string}, user: {type: string}}, type: object}, seccompProfile: {properties: {localhostProfile: {type: string}, type: {type: string}}, type: object}, windowsOptions: {properties: {gmsaCredentialSpec: {type: string}, gmsaCredentialSpecName: {type: string}, hostProcess: {type: boolean}, runAsUserName: {type: string}}, type: object}}, type: object}, startupProbe: {properties: {exec: {properties: {command: {items: {type: string}, type: array}}, type: object}, failureThreshold: {format: int32, type: integer}, grpc: {properties: {mode: {type: string}, port: {format: int32, type: integer}, service: {type: string}}, type: object}, httpGet: {properties: {host: {type: string}, httpHeaders: {items: {properties: {name: {type: string}, value: {type: string}}, type: object}, type: array}, path: {type: string}, port: {x-kubernetes-int-or-string: true}, protocol: {type: string}, scheme: {type: string}}, type: object}, initialDelaySeconds: {format: int32, type: integer}, periodSeconds: {format: int32, type: integer}, successThreshold: {format: int32, type: integer}, tcpSocket: {properties: {host: {type: string}, port: {x-kubernetes-int-or-string: true}}, type: object}, terminationGracePeriodSeconds: {format: int64, type: integer}, timeoutSeconds: {format: int32, type: integer}}, type: object}, stdin: {type: boolean}, stdinOnce: {type: boolean}, targetContainerName: {type: string}, terminationMessagePath: {type: string}, terminationMessagePolicy: {type: string}, tty: {type: boolean}, volumeDevices: {items: {properties: {devicePath: {type: string}, name: {type: string}}, type: object}, type: array}, volumeMounts: {items: {properties: {bindMountOptions: {items: {type: string}, type: array}, mountPath: {type: string}, mountPropagation: {type: string}, name: {type: string}, readOnly: {type: boolean}, recursiveReadOnly: {type: string}, subPath: {type: string}, subPathExpr: {type: string}}, type: object}, type: array}, workingDir: {type: string}}, type: object}, type: array}, evictionResponders: {items: {properties: {name: {type: string}, priority: {format: int32, type: integer}}, type: object}, type: array}, hostAliases: {items: {properties: {hostnames: {items: {type: string}, type: array}, ip: {type: string}}, type: object}, type: array}, hostIPC: {type: boolean}, hostNetwork: {type: boolean}, hostPID: {type: boolean}, hostUsers: {type: boolean}, hostname: {type: string}, hostnameOverride: {type: string}, imagePullSecrets: {items: {properties: {name: {type: string}}, type: object}, type: array}, initContainers: {items: {properties: {args: {items: {type: string}, type: array}, command: {items: {type: string}, type: array}, env: {items: {properties: {name: {type: string}, value: {type: string}, valueFrom: {properties: {configMapKeyRef: {properties: {key: {type: string}, name: {type: string}, optional: {type: boolean}}, type: object}, fieldRef: {properties: {apiVersion: {type: string}, fieldPath: {type: string}}, type: object}, fileKeyRef: {properties: {key: {type: string}, optional: {type: boolean}, path: {type: string}, volumeName: {type: string}}, type: object}, resourceFieldRef: {properties: {containerName: {type: string}, divisor: {x-kubernetes-int-or-string: true}, resource: {type: string}}, type: object}, secretKeyRef: {properties: {key: {type: string}, name: {type: string}, optional: {type: boolean}}, type: object}}, type: object}}, type: object}, type: array}, envFrom: {items: {properties: {configMapRef: {properties: {name: {type: string}, optional: {type: boolean}}, type: object}, prefix: {type: string}, secretRef: {properties: {name: {type: string}, optional: {type: boolean}}, type: object}}, type: object}, type: array}, image: {type: string}, imagePullPolicy: {type: string}, lifecycle: {properties: {postStart: {properties: {exec: {properties: {command: {items: {type: string}, type: array}}, type: object}, httpGet: {properties: {host: {type: string}, httpHeaders: {items: {properties: {name: {type: string}, value: {type: string}}, type: object}, type: array}, path: {type: string}, port: {x-kubernetes-int-or-string: true}, protocol: {type: string}, scheme: {type: string}}, type: object}, sleep: {properties: {seconds: {format: int64, type: integer}}, type: object}, tcpSocket: {properties: {host: {type: string}, port: {x-kubernetes-int-or-string: true}}, type: object}}, type: object}, preStop: {properties: {exec: {properties: {command: {items: {type: string}, type: array}}, type: object}, httpGet: {properties: {host: {type: string}, httpHeaders: {items: {properties: {name: {type: string}, value: {type: string}}, type: object}, type: array}, path: {type: string}, port: {x-kubernetes-int-or-string: true}, protocol: {type: string}, scheme: {type: string}}, type: object}, sleep: {properties: {seconds: {format: int64, type: integer}}, type: object}, tcpSocket: {properties: {host: {type: string}, port: {x-kubernetes-int-or-string: true}}, type: object}}, type: object}, stopSignal: {type: string}}, type: object}, livenessProbe: {properties: {exec: {properties: {command: {items: {type: string}, type: array}}, type: object}, failureThreshold: {format: int32, type: integer}, grpc: {properties: {mode: {type: string}, port: {format: int32, type: integer}, service: {type: string}}, type: object}, httpGet: {properties: {host: {type: string}, httpHeaders: {items: {properties: {name: {type: string}, value: {type: string}}, type: object}, type: array}, path: {type: string}, port: {x-kubernetes-int-or-string: true}, protocol: {type: string}, scheme: {type: string}}, type: object}, initialDelaySeconds: {format: int32, type: integer}, periodSeconds: {format: int32, type: integer}, successThreshold: {format: int32, type: integer}, tcpSocket: {properties: {host: {type: string}, port: {x-kubernetes-int-or-string: true}}, type: object}, terminationGracePeriodSeconds: {format: int64, type: integer}, timeoutSeconds: {format: int32, type: integer}}, type: object}, name: {type: string}, ports: {items: {properties: {containerPort: {format: int32, type: integer}, hostIP: {type: string}, hostPort: {format: int32, type: integer}, name: {type: string}, protocol: {type: string}}, type: object}, type: array}, readinessProbe: {properties: {exec: {properties: {command: {items: {type: string}, type: array}}, type: object}, failureThreshold: {format: int32, type: integer}, grpc: {properties: {mode: {type: string}, port: {format: int32, type: integer}, service: {type: string}}, type: object}, httpGet: {properties: {host: {type: string}, httpHeaders: {items: {properties: {name: {type: string}, value: {type: string}}, type: object}, type: array}, path: {type: string}, port: {x-kubernetes-int-or-string: true}, protocol: {type: string}, scheme: {type: string}}, type: object}, initialDelaySeconds: {format: int32, type: integer}, periodSeconds: {format: int32, type: integer}, successThreshold: {format: int32, type: integer}, tcpSocket: {properties: {host: {type: string}, port: {x-kubernetes-int-or-string: true}}, type: object}, terminationGracePeriodSeconds: {format: int64, type: integer}, timeoutSeconds: {format: int32, type: integer}}, type: object}, resizePolicy: {items: {properties: {resourceName: {type: string}, restartPolicy: {type: string}}, type: object}, type: array}, resources: {properties: {claims: {items: {properties: {name: {type: string}, request: {type: string}}, type: object}, type: array}, limits: {additionalProperties: {x-kubernetes-int-or-string: true}, nullable: true, type: object}, requests: {additionalProperties: {x-kubernetes-int-or-string: true}, nullable: true, type: object}}, type: object}, restartPolicy: {type: string}, restartPolicyRules: {items: {properties: {action: {type: string}, exitCodes: {properties: {operator: {type: string}, values: {items: {format: int32, type: integer}, type: array}}, type: object}}, type: object}, type: array}, securityContext: {properties: {allowPrivilegeEscalation: {type: boolean}, appArmorProfile: {properties: {localhostProfile: {type: string}, type: {type: string}}, type: object}, capabilities: {properties: {add: {items: {type: string}, type: array}, drop: {items: {type: string}, type: array}}, type: object}, privileged: {type: boolean}, procMount: {type: string}, readOnlyRootFilesystem: {type: boolean}, runAsGroup: {format: int64, type: integer}, runAsNonRoot: {type: boolean}, runAsUser: {format: int64, type: integer}, seLinuxOptions: {properties: {level: {type: string}, role: {type: string}, type: {type: string}, user: {type: string}}, type: object}, seccompProfile: {properties: {localhostProfile: {type: string}, type: {type: string}}, type: object}, windowsOptions: {properties: {gmsaCredentialSpec: {type: string}, gmsaCredentialSpecName: {type: string}, hostProcess: {type: boolean}, runAsUserName: {type: string}}, type: object}}, type: object}, startupProbe: {properties: {exec: {properties: {command: {items: {type: string}, type: array}}, type: object}, failureThreshold: {format: int32, type: integer}, grpc: {properties: {mode: {type: string}, port: {format: int32, type: integer}, service: {type: string}}, type: object}, httpGet: {properties: {host: {type: string}, httpHeaders: {items: {properties: {name: {type: string}, value: {type: string}}, type: object}, type: array}, path: {type: string}, port: {x-kubernetes-int-or-string: true}, protocol: {type: string}, scheme: {type: string}}, type: object}, initialDelaySeconds: {format: int32, type: integer}, periodSeconds: {format: int32, type: integer}, successThreshold: {format: int32, type: integer}, tcpSocket: {properties: {host: {type: string}, port: {x-kubernetes-int-or-string: true}}, type: object}, terminationGracePeriodSeconds: {format: int64, type: integer}, timeoutSeconds: {format: int32, type: integer}}, type: object}, stdin: {type: boolean}, stdinOnce: {type: boolean}, terminationMessagePath: {type: string}, terminationMessagePolicy: {type: string}, tty: {type: boolean}, volumeDevices: {items: {properties: {devicePath: {type: string}, name: {type: string}}, type: object}, type: array}, volumeMounts: {items: {properties: {bindMountOptions: {items: {type: string}, type: array}, mountPath: {type: string}, mountPropagation: {type: string}, name: {type: string}, readOnly: {type: boolean}, recursiveReadOnly: {type: string}, subPath: {type: string}, subPathExpr: {type: string}}, type: object}, type: array}, workingDir: {type: string}}, type: object}, type: array}, nodeName: {type: string}, nodeSelector: {additionalProperties: {type: string}, nullable: true, type: object}, os: {properties: {name: {type: string}}, type: object}, overhead: {additionalProperties: {x-kubernetes-int-or-string: true}, nullable: true, type: object}, preemptionPolicy: {type: string}, priority: {format: int32, type: integer}, priorityClassName: {type: string}, readinessGates: {items: {properties: {conditionType: {type: string}}, type: object}, type: array}, resourceClaims: {items: {properties: {name: {type: string}, resourceClaimName: {type: string}, resourceClaimTemplateName: {type: string}}, type: object}, type: array}, resources: {properties: {claims: {items: {properties: {name: {type: string}, request: {type: string}}, type: object}, type: array}, limits: {additionalProperties: {x-kubernetes-int-or-string: true}, nullable: true, type: object}, requests: {additionalProperties: {x-kubernetes-int-or-string: true}, nullable: true, type: object}}, type: object}, restartPolicy: {type: string}, runtimeClassName: {type: string}, schedulerName: {type: string}, schedulingGates: {items: {properties: {name: {type: string}}, type: object}, type: array}, schedulingGroup: {properties: {podGroupName: {type: string}}, type: object}, securityContext: {properties: {appArmorProfile: {properties: {localhostProfile: {type: string}, type: {type: string}}, type: object}, fsGroup: {format: int64, type: integer}, fsGroupChangePolicy: {type: string}, runAsGroup: {format: int64, type: integer}, runAsNonRoot: {type: boolean}, runAsUser: {format: int64, type: integer}, seLinuxChangePolicy: {type: string}, seLinuxOptions: {properties: {level: {type: string}, role: {type: string}, type: {type: string}, user: {type: string}}, type: object}, seccompProfile: {properties: {localhostProfile: {type: string}, type: {type: string}}, type: object}, supplementalGroups: {items: {format: int64, type: integer}, type: array}, supplementalGroupsPolicy: {type: string}, sysctls: {items: {properties: {name: {type: string}, value: {type: string}}, type: object}, type: array}, windowsOptions: {properties: {gmsaCredentialSpec: {type: string}, gmsaCredentialSpecName: {type: string}, hostProcess: {type: boolean}, runAsUserName: {type: string}}, type: object}}, type: object}, serviceAccount: {type: string}, serviceAccountName: {type: string}, setHostnameAsFQDN: {type: boolean}, shareProcessNamespace: {type: boolean}, subdomain: {type: string}, terminationGracePeriodSeconds: {format: int64, type: integer}, tolerations: {items: {properties: {effect: {type: string}, key: {type: string}, operator: {type: string}, tolerationSeconds: {format: int64, type: integer}, value: {type: string}}, type: object}, type: array}, topologySpreadConstraints: {items: {properties: {labelSelector: {properties: {matchExpressions: {items: {properties: {key: {type: string}, operator: {type: string}, values: {items: {type: string}, type: array}}, type: object}, type: array}, matchLabels: {additionalProperties: {type: string}, nullable: true, type: object}}, type: object}, matchLabelKeys: {items: {type: string}, type: array}, maxSkew: {format: int32, type: integer}, minDomains: {format: int32, type: integer}, nodeAffinityPolicy: {type: string}, nodeTaintsPolicy: {type: string}, topologyKey: {type: string}, whenUnsatisfiable: {type: string}}, type: object}, type: array}, volumes: {items: {properties: {awsElasticBlockStore: {properties: {fsType: {type: string}, partition: {format: int32, type: integer}, readOnly: {type: boolean}, volumeID: {type: string}}, type: object}, azureDisk: {properties: {cachingMode: {type: string}, diskName: {type: string}, diskURI: {type: string}, fsType: {type: string}, kind: {type: string}, readOnly: {type: boolean}}, type: object}, azureFile: {properties: {readOnly: {type: boolean}, secretName: {type: string}, shareName: {type: string}}, type: object}, cephfs: {properties: {monitors: {items: {type: string}, type: array}, path: {type: string}, readOnly: {type: boolean}, secretFile: {type: string}, secretRef: {properties: {name: {type: string}}, type: object}, user: {type: string}}, type: object}, cinder: {properties: {fsType: {type: string}, readOnly: {type: boolean}, secretRef: {properties: {name: {type: string}}, type: object}, volumeID: {type: string}}, type: object}, configMap: {properties: {defaultMode: {format: int32, type: integer}, defaultUser: {format: int64, type: integer}, items: {items: {properties: {key: {type: string}, mode: {format: int32, type: integer}, path: {type: string}, user: {format: int64, type: integer}}, type: object}, type: array}, name: {type: string}, optional: {type: boolean}}, type: object}, csi: {properties: {driver: {type: string}, fsType: {type: string}, nodePublishSecretRef: {properties: {name: {type: string}}, type: object}, readOnly: {type: boolean}, volumeAttributes: {additionalProperties: {type: string}, nullable: true, type: object}}, type: object}, downwardAPI: {properties: {defaultMode: {format: int32, type: integer}, defaultUser: {format: int64, type: integer}, items: {items: {properties: {fieldRef: {properties: {apiVersion: {type: string}, fieldPath: {type: string}}, type: object}, mode: {format: int32, type: integer}, path: {type: string}, resourceFieldRef: {properties: {containerName: {type: string}, divisor: {x-kubernetes-int-or-string: true}, resource: {type: string}}, type: object}, user: {format: int64, type: integer}}, type: object}, type: array}}, type: object}, emptyDir: {properties: {medium: {type: string}, mode: {format: int32, type: integer}, sizeLimit: {x-kubernetes-int-or-string: true}}, type: object}, ephemeral: {properties: {volumeClaimTemplate: {properties: {metadata: {properties: {annotations: {additionalProperties: {type: string}, nullable: true, type: object}, creationTimestamp: {format: date-time, type: string}, deletionGracePeriodSeconds: {format: int64, type: integer}, deletionTimestamp: {format: date-time, type: string}, finalizers: {items: {type: string}, type: array}, generateName: {type: string}, generation: {format: int64, type: integer}, labels: {additionalProperties: {type: string}, nullable: true, type: object}, managedFields: {items: {properties: {apiVersion: {type: string}, fieldsType: {type: string}, fieldsV1: {type: object}, manager: {type: string}, operation: {type: string}, subresource: {type: string}, time: {format: date-time, type: string}}, type: object}, type: array}, name: {type: string}, namespace: {type: string}, ownerReferences: {items: {properties: {apiVersion: {type: string}, blockOwnerDeletion: {type: boolean}, controller: {type: boolean}, kind: {type: string}, name: {type: string}, uid: {type: string}}, type: object}, type: array}, resourceVersion: {type: string}, selfLink: {type: string}, uid: {type: string}}, type: object}, spec: {properties: {accessModes: {items: {type: string}, type: array}, dataSource: {properties: {apiGroup: {type: string}, kind: {type: string}, name: {type: string}}, type: object}, dataSourceRef: {properties: {apiGroup: {type: string}, kind: {type: string}, name: {type: string}, namespace: {type: string}}, type: object}, resources: {properties: {limits: {additionalProperties: {x-kubernetes-int-or-string: true}, nullable: true, type: object}, requests: {additionalProperties: {x-kubernetes-int-or-string: true}, nullable: true, type: object}}, type: object}, selector: {properties: {matchExpressions: {items: {properties: {key: {type: string}, operator: {type: string}, values: {items: {type: string}, type: array}}, type: object}, type: array}, matchLabels: {additionalProperties: {type: string}, nullable: true, type: object}}, type: object}, storageClassName: {type: string}, volumeAttributesClassName: {type: string}, volumeMode: {type: string}, volumeName: {type: string}}, type: object}}, type: object}}, type: object}, fc: {properties: {fsType: {type: string}, lun: {format: int32, type: integer}, readOnly: {type: boolean}, targetWWNs: {items: {type: string}, type: array}, wwids: {items: {type: string}, type: array}}, type: object}, flexVolume: {properties: {driver: {type: string}, fsType: {type: string}, options: {additionalProperties: {type: string}, nullable: true, type: object}, readOnly: {type: boolean}, secretRef: {properties: {name: {type: string}}, type: object}}, type: object}, flocker: {properties: {datasetName: {type: string}, datasetUUID: {type: string}}, type: object}, gcePersistentDisk: {properties: {fsType: {type: string}, partition: {format: int32, type: integer}, pdName: {type: string}, readOnly: {type: boolean}}, type: object}, gitRepo: {properties: {directory: {type: string}, repository: {type: string}, revision: {type: string}}, type: object}, glusterfs: {properties: {endpoints: {type: string}, path: {type: string}, readOnly: {type: boolean}}, type: object}, hostPath: {properties: {path: {type: string}, type: {type: string}}, type: object}, image: {properties: {pullPolicy: {type: string}, reference: {type: string}}, type: object}, iscsi: {properties: {chapAuthDiscovery: {type: boolean}, chapAuthSession: {type: boolean}, fsType: {type: string}, initiatorName: {type: string}, iqn: {type: string}, iscsiInterface: {type: string}, lun: {format: int32, type: integer}, portals: {items: {type: string}, type: array}, readOnly: {type: boolean}, secretRef: {properties: {name: {type: string}}, type: object}, targetPortal: {type: string}}, type: object}, name: {type: string}, nfs: {properties: {path: {type: string}, readOnly: {type: boolean}, server: {type: string}}, type: object}, persistentVolumeClaim: {properties: {claimName: {type: string}, readOnly: {type: boolean}}, type: object}, photonPersistentDisk: {properties: {fsType: {type: string}, pdID: {type: string}}, type: object}, portworxVolume: {properties: {fsType: {type: string}, readOnly: {type: boolean}, volumeID: {type: string}}, type: object}, projected: {properties: {defaultMode: {format: int32, type: integer}, defaultUser: {format: int64, type: integer}, sources: {items: {properties: {clusterTrustBundle: {properties: {labelSelector: {properties: {matchExpressions: {items: {properties: {key: {type: string}, operator: {type: string}, values: {items: {type: string}, type: array}}, type: object}, type: array}, matchLabels: {additionalProperties: {type: string}, nullable: true, type: object}}, type: object}, name: {type: string}, optional: {type: boolean}, path: {type: string}, signerName: {type: string}, user: {format: int64, type: integer}}, type: object}, configMap: {properties: {items: {items: {properties: {key: {type: string}, mode: {format: int32, type: integer}, path: {type: string}, user: {format: int64, type: integer}}, type: object}, type: array}, name: {type: string}, optional: {type: boolean}}, type: object}, downwardAPI: {properties: {items: {items: {properties: {fieldRef: {properties: {apiVersion: {type: string}, fieldPath: {type: string}}, type: object}, mode: {format: int32, type: integer}, path: {type: string}, resourceFieldRef: {properties: {containerName: {type: string}, divisor: {x-kubernetes-int-or-string: true}, resource: {type: string}}, type: object}, user: {format: int64, type: integer}}, type: object}, type: array}}, type: object}, podCertificate: {properties: {certificateChainPath: {type: string}, credentialBundlePath: {type: string}, keyPath: {type: string}, keyType: {type: string}, maxExpirationSeconds: {format: int32, type: integer}, signerName: {type: string}, user: {format: int64, type: integer}, userAnnotations: {additionalProperties: {type: string}, nullable: true, type: object}}, type: object}, secret: {properties: {items: {items: {properties: {key: {type: string}, mode: {format: int32, type: integer}, path: {type: string}, user: {format: int64, type: integer}}, type: object}, type: array}, name: {type: string}, optional: {type: boolean}}, type: object}, serviceAccountToken: {properties: {audience: {type: string}, expirationSeconds: {format: int64, type: integer}, path: {type: string}, user: {format: int64, type: integer}}, type: object}}, type: object}, type: array}}, type: object}, quobyte: {properties: {group: {type: string}, readOnly: {type: boolean}, registry: {type: string}, tenant: {type: string}, user: {type: string}, volume: {type: string}}, type: object}, rbd: {properties: {fsType: {type: string}, image: {type: string}, keyring: {type: string}, monitors: {items: {type: string}, type: array}, pool: {type: string}, readOnly: {type: boolean}, secretRef: {properties: {name: {type: string}}, type: object}, user: {type: string}}, type: object}, scaleIO: {properties: {fsType: {type: string}, gateway: {type: string}, protectionDomain: {type: string}, readOnly: {type: boolean}, secretRef: {properties: {name: {type: string}}, type: object}, sslEnabled: {type: boolean}, storageMode: {type: string}, storagePool: {type: string}, system: {type: string}, volumeName: {type: string}}, type: object}, secret: {properties: {defaultMode: {format: int32, type: integer}, defaultUser: {format: int64, type: integer}, items: {items: {properties: {key: {type: string}, mode: {format: int32, type: integer}, path: {type: string}, user: {format: int64, type: integer}}, type: object}, type: array}, optional: {type: boolean}, secretName: {type: string}}, type: object}, storageos: {properties: {fsType: {type: string}, readOnly: {type: boolean}, secretRef: {properties: {name: {type: string}}, type: object}, volumeName: {type: string}, volumeNamespace: {type: string}}, type: object}, vsphereVolume: {properties: {fsType: {type: string}, storagePolicyID: {type: string}, storagePolicyName: {type: string}, volumePath: {type: string}}, type: object}}, type: object}, type: array}}, type: object}}, type: object}
                          ttlSecondsAfterFinished:
                            format: int32
                            type: integer
                        type: object
                      maxReplicaCount:
                        description: The most Jobs that run at once.
                        format: int32
                        minimum: 1
                        type: integer
                      minReplicaCount:
                        description: How many Jobs run even without events.
                        format: int32
                        minimum: 0
                        type: integer
                      pollingInterval:
                        description: Seconds between two looks at the triggers.
                        format: int32
                        minimum: 1
                        type: integer
                      rollout:
                        description: What an edit of this spec does to existing Jobs.
                        properties:
                          propagationPolicy:
                            description: How the pods of a deleted Job go.
                            enum:
                            - foreground
                            - background
                            type: string
                          strategy:
                            description: Only gradual lets existing Jobs finish. KEDA 2.20 calls default immediate.
                            enum:
                            - default
                            - gradual
                            - immediate
                            type: string
                        type: object
                      rolloutStrategy:
                        description: The older spelling of rollout.strategy. It wins when both are set.
                        enum:
                        - default
                        - gradual
                        - immediate
                        type: string
                      scalingStrategy:
                        description: How the length of a queue becomes a number of Jobs.
                        properties:
                          customScalingQueueLengthDeduction:
                            description: "For the custom strategy: what is taken off the queue's length."
                            format: int32
                            type: integer
                          customScalingRunningJobPercentage:
                            description: "For the custom strategy: the share of running Jobs that is taken off, such as \"0.5\"."
                            type: string
                          multipleScalersCalculation:
                            description: How the numbers of several triggers are combined.
                            enum:
                            - min
                            - avg
                            - sum
                            - max
                            type: string
                          pendingPodConditions:
                            description: The conditions that a pod must meet before its Job stops counting as pending.
                            items:
                              type: string
                            type: array
                          strategy:
                            description: Which formula is used.
                            enum:
                            - default
                            - custom
                            - accurate
                            - eager
                            type: string
                        type: object
                      successfulJobsHistoryLimit:
                        description: How many successful Jobs are kept.
                        format: int32
                        minimum: 0
                        type: integer
                      triggers:
                        description: The sources of events. At least one is required.
                        items:
                          properties:
                            authenticationRef:
                              description: The object on the target that holds the source's credentials.
                              properties:
                                kind:
                                  description: The object's kind; TriggerAuthentication if unset.
                                  enum:
                                  - TriggerAuthentication
                                  - ClusterTriggerAuthentication
                                  type: string
                                name:
                                  description: The object's name.
                                  type: string
                              type: object
                            metadata:
                              additionalProperties:
                                type: string
                              description: The settings that this type of trigger takes. Required.
                              nullable: true
                              type: object
                            name:
                              description: A name that no other trigger here has.
                              type: string
                            type:
                              description: The kind of source, such as rabbitmq. Required.
                              type: string
                            useCachedMetrics:
                              description: Without effect on Jobs, and refused for cpu, memory and cron.
                              type: boolean
                          type: object
                        type: array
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
                    description: The spec of a keda.sh/v1alpha1 ScaledJob.
                    properties:
                      envSourceContainerName:
                        type: string
                      failedJobsHistoryLimit:
                        format: int32
                        minimum: 0
                        type: integer
                      jobTargetRef:
                        type: object
                        x-kubernetes-preserve-unknown-fields: true
                      maxReplicaCount:
                        format: int32
                        minimum: 1
                        type: integer
                      minReplicaCount:
                        format: int32
                        minimum: 0
                        type: integer
                      pollingInterval:
                        format: int32
                        minimum: 1
                        type: integer
                      rollout: {properties: {propagationPolicy: {enum: [foreground, background], type: string}, strategy: {enum: [default, gradual, immediate], type: string}}, type: object}
                      rolloutStrategy:
                        enum:
                        - default
                        - gradual
                        - immediate
                        type: string
                      scalingStrategy: {properties: {customScalingQueueLengthDeduction: {format: int32, type: integer}, customScalingRunningJobPercentage: {type: string}, multipleScalersCalculation: {enum: [min, avg, sum, max], type: string}, pendingPodConditions: {items: {type: string}, type: array}, strategy: {enum: [default, custom, accurate, eager], type: string}}, type: object}
                      successfulJobsHistoryLimit:
                        format: int32
                        minimum: 0
                        type: integer
                      triggers: {items: {properties: {authenticationRef: {properties: {kind: {enum: [TriggerAuthentication, ClusterTriggerAuthentication], type: string}, name: {type: string}}, type: object}, metadata: {additionalProperties: {type: string}, nullable: true, type: object}, name: {type: string}, type: {type: string}, useCachedMetrics: {type: boolean}}, type: object}, type: array}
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
                  active:
                    description: Whether a trigger has events. An idle ScaledJob is healthy.
                    type: boolean
                  annotations:
                    additionalProperties:
                      type: string
                    description: Annotations for the object. Those that others set are left alone.
                    type: object
                  authenticationsTypes:
                    description: The triggers' kinds of authentication.
                    type: string
                  externalMetricNames:
                    description: The metrics that the triggers give.
                    items:
                      type: string
                    type: array
                  id:
                    description: The object's name on the target.
                    type: string
                  labels:
                    additionalProperties:
                      type: string
                    description: Labels for the object. Those that others set are left alone.
                    type: object
                  lastActiveTime:
                    description: When a trigger last had events.
                    type: string
                  namespace:
                    description: >-
                      The object's namespace on the target. A namespaced resource's own is the
                      default; a cluster-scoped resource must give one.
                    type: string
                  paused:
                    description: Whether the annotation autoscaling.keda.sh/paused holds back new Jobs.
                    type: boolean
                  triggersTypes:
                    description: The triggers' types.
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
