//! Chooses the nodes that a lower count removes.

use rivet_apis::tencentcloud::NodeSelection;

use super::role::Role;
use super::state::Observed;
use super::wire::Node;

/// In a message.
const MOST_IDS: usize = 20;

/// The named nodes that may go, in the order given, and no more than `surplus`. An error says why there are none.
pub fn choose(
    observed: &Observed,
    named: &[NodeSelection],
    role: Role,
    zone: Option<&str>,
    surplus: i64,
) -> Result<Vec<String>, String> {
    let (mut chosen, mut protected, mut ignored) = (Vec::new(), Vec::new(), Vec::new());
    for selection in named {
        let is_of_role =
            selection.node_flag.as_ref().is_none_or(|flag| flag.eq_ignore_ascii_case(role.name()));
        for id in selection.cvm_instance_ids.iter().map(|id| id.trim()) {
            let list = match (observed.counted(role, zone).find(|node| node.order_no == id), is_of_role) {
                (Some(node), true) if is_protected(node) => &mut protected,
                (Some(_), true) => &mut chosen,
                (Some(_), false) | (None, true) => &mut ignored,
                (None, false) => continue,
            };
            if !list.contains(&id) {
                list.push(id);
            }
        }
    }
    chosen.truncate(surplus.try_into().unwrap_or_default());
    if !chosen.is_empty() {
        return Ok(chosen.into_iter().map(str::to_owned).collect());
    }

    let mut why = match protected.is_empty() {
        true => format!("to remove nodes, name {surplus} of the {} nodes in terminateNodeInfo", role.name()),
        false => format!("the cloud does not allow removing {}", some_of(&protected)),
    };
    let candidates = observed.counted(role, zone).filter(|node| !is_protected(node));
    let candidates: Vec<_> = candidates.map(|node| node.order_no.as_str()).collect();
    if !candidates.is_empty() {
        why += &format!(" (these can go: {})", some_of(&candidates));
    }
    if !ignored.is_empty() {
        why += &format!(" (ignored, as gone or of another role or zone: {})", some_of(&ignored));
    }
    Err(why)
}

/// Those of the chosen nodes that go in one call. Nothing promises that the cloud moves a node's data elsewhere
/// first, and HDFS survives the loss of one node, but not of as many as it keeps copies. Only task nodes hold none.
pub fn first_flow(role: Role, chosen: &[String]) -> Vec<String> {
    chosen.iter().take(if role == Role::Task { usize::MAX } else { 1 }).cloned().collect()
}

fn is_protected(node: &Node) -> bool {
    node.destroyable == Some(0)
}

/// The first ids, and a count of the rest.
pub fn some_of(ids: &[&str]) -> String {
    match ids.split_at_checked(MOST_IDS) {
        Some((first, rest)) if !rest.is_empty() => format!("{} and {} more", first.join(", "), rest.len()),
        _ => ids.join(", "),
    }
}
