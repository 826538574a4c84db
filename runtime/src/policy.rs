//! What `managementPolicies` and `deletionPolicy` allow.

use rivet_apis::managed::{Action, DeletionPolicy, Spec};

use crate::error::{Error, Result};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Policy {
    pub paused: bool,
    pub creates: bool,
    pub updates: bool,
    pub deletes: bool,
    pub late_initializes: bool,
}

impl Policy {
    pub fn of(spec: &Spec, policies_enabled: bool) -> Result<Self> {
        let actions = spec.management_policies.as_deref().unwrap_or(&[Action::All]);
        let has = |action| actions.contains(&action);
        if actions.is_empty() && policies_enabled {
            return Ok(Self { paused: true, ..Self::default() });
        }
        if actions.iter().all(|action| *action == Action::All) {
            let deletes = spec.deletion_policy == DeletionPolicy::Delete;
            return Ok(Self { paused: false, creates: true, updates: true, deletes, late_initializes: true });
        }
        let listed = format!("{actions:?}").replace("All", "*");
        if !policies_enabled {
            return Err(Error::refused(format!(
                "spec.managementPolicies is {listed}, but --enable-management-policies is off"
            )));
        }
        let policy = Self {
            paused: false,
            creates: has(Action::Create),
            updates: has(Action::Update),
            deletes: has(Action::Delete),
            late_initializes: has(Action::LateInitialize),
        };
        let fault = if has(Action::All) {
            "* stands alone"
        } else if !has(Action::Observe) {
            "every list needs Observe"
        } else if policy.deletes && !policy.creates && (policy.updates || policy.late_initializes) {
            "without Create, Delete goes only with Observe"
        } else {
            return Ok(policy);
        };
        Err(Error::refused(format!("spec.managementPolicies is {listed}, which is not supported: {fault}")))
    }

    /// Whether the resource may change the cloud object in any way.
    pub fn manages(self) -> bool {
        self.creates || self.updates || self.deletes
    }
}
