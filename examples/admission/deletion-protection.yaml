# Refuses to delete a resource that has deletion protection, so that it never gets stuck in Terminating.
# A Crossplane package cannot hold an admission policy, so apply this once beside Rivet. It needs Kubernetes 1.30.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: rivet-deletion-protection
spec:
  matchConstraints:
    resourceRules:
      - operations: [DELETE]
        apiVersions: ["*"]
        apiGroups:
          - oceanawslaunchspec.spot.upbound.io
          - oceanawslaunchspec.spot.m.upbound.io
          - emr.tencentcloud.crossplane.io
          - emr.tencentcloud.m.crossplane.io
          - workloads.rivet.crossplane.io
          - workloads.rivet.m.crossplane.io
        resources:
          - oceanawslaunchspecs
          - emrclusters
          - sparkapplications
          - scheduledsparkapplications
          - scaledjobs
          - selfnoderemediationconfigs
  variables:
    - name: protection
      expression: >-
        oldObject.metadata.?annotations[?'rivet.crossplane.io/deletion-protection'].orValue('').trim().lowerAscii()
    - name: policies
      expression: oldObject.spec.?managementPolicies.orValue(['*'])
    - name: isOrphaned
      expression: >-
        '*' in variables.policies
        ? oldObject.spec.?deletionPolicy.orValue('Delete') == 'Orphan'
        : size(variables.policies) > 0 && !('Delete' in variables.policies)
  validations:
    - expression: variables.protection in ['', 'false'] || variables.isOrphaned
      reason: Forbidden
      message: >-
        deletion protection is on; to let this resource go and keep its cloud object, orphan it (deletionPolicy:
        Orphan, or managementPolicies without Delete); to destroy the object, remove the annotation
        rivet.crossplane.io/deletion-protection
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: rivet-deletion-protection
spec:
  policyName: rivet-deletion-protection
  validationActions: [Deny]
