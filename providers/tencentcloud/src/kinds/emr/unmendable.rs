//! Names the differences that comparing fields does not find, and that no call can mend.

use rivet_apis::tencentcloud::Nodes;
use rivet_runtime::fields::Change;
use rivet_runtime::{Cx, Planned, Standing};

use super::removal::some_of;
use super::role::Role;
use super::state::Observed;
use super::{EmrClusters, login};

pub fn differences(cx: &Cx<'_, EmrClusters>, observed: &Observed) -> Vec<Planned> {
    let mut differences = Vec::new();
    if login::of(cx, &observed.cluster).has_changed {
        let field = "loginSettingsSecretRef";
        let why = "the login Secret has changed, but the nodes and the connection Secret keep the login that the \
                   cluster was created with; change it back, or change it on the nodes and delete the connection Secret";
        differences.push(difference(field, field.to_owned(), why.to_owned()));
    }
    if let Some(nodes) = &cx.managed.resource_spec {
        differences.extend(odd_nodes(observed, nodes, None, "resourceSpec", "resourceSpec[0]"));
    }
    for (place, setting) in cx.managed.multi_zone_setting.iter().enumerate() {
        let Some(nodes) = &setting.resource_spec else { continue };
        let (zone, holder) =
            (observed.zone_of(setting), format!("multiZoneSetting[{place}].resourceSpec[0]"));
        differences.extend(odd_nodes(observed, nodes, zone.as_deref(), "multiZoneSetting", &holder));
    }
    differences
}

/// The roles in which only some nodes have the spec's size. Where none has it, the comparison names the fields.
fn odd_nodes(
    observed: &Observed,
    nodes: &Nodes,
    zone: Option<&str>,
    field: &str,
    holder: &str,
) -> Vec<Planned> {
    let of_role = |role: Role| {
        let sized = observed.sized(role, zone, role.wanted(nodes).1?);
        let odd = sized.iter().filter(|(_, found)| found.is_none());
        let odd: Vec<_> = odd.map(|(node, _)| node.order_no.as_str()).collect();
        (1..sized.len()).contains(&odd.len()).then(|| {
            let why = format!("some {} nodes have another size: {}", role.name(), some_of(&odd));
            difference(field, format!("{holder}.{}ResourceSpec", role.name()), why)
        })
    };
    Role::ALL.into_iter().filter_map(of_role).collect()
}

/// It has no one value on either side, or none that may be shown.
fn difference(field: &str, name: String, why: String) -> Planned {
    let change = Change {
        path: vec![field.to_owned()],
        name,
        wanted: Some(true.into()),
        actual: Some(false.into()),
        immutable: true,
        sensitive: true,
        ..Change::default()
    };
    Planned { standing: Standing::Deferred(why), ..Planned::new(change) }
}
