//! The size of a node, and when two sizes are the same.

use std::collections::BTreeMap;

use rivet_apis::tencentcloud::{Disks, NodeSize};
use serde_json::{Value, json};

use super::wire::{Node, disk_name, disk_number};

/// Whether the spec says anything of the size. The peer reads a role without nodes back as zeroes.
pub fn is_named(size: &NodeSize) -> bool {
    let numbers = [size.cpu, size.mem_size, size.disk_size, size.root_size, size.storage_type];
    numbers.into_iter().flatten().any(|number| number > 0)
        || size.spec.is_some()
        || size.disk_type.is_some()
        || !size.multi_disks.is_empty()
}

/// Whether `actual` has all that `wanted` names, and no further disks.
pub fn fits(wanted: &NodeSize, actual: &NodeSize) -> bool {
    fn allows<T: PartialEq>(wanted: &Option<T>, actual: &Option<T>) -> bool {
        wanted.is_none() || wanted == actual
    }
    let with_first_disk = NodeSize {
        disk_type: wanted.disk_type.clone().or_else(|| actual.disk_type.clone()),
        disk_size: wanted.disk_size.or(actual.disk_size),
        ..wanted.clone()
    };
    // EMR's examples spell a family both with this prefix and without.
    let family = |size: &NodeSize| size.spec.as_ref().map(|spec| spec.trim_start_matches("CVM.").to_owned());
    allows(&family(wanted), &family(actual))
        && allows(&wanted.cpu, &actual.cpu)
        && allows(&wanted.mem_size, &actual.mem_size)
        && allows(&wanted.root_size, &actual.root_size)
        && (allows(&wanted.storage_type, &actual.storage_type) || system_disk_follows_data_disk(actual))
        && merge_disks(&data_disks(with_first_disk)) == merge_disks(&data_disks(actual.clone()))
}

/// `wanted` as a node of the size `actual` has it, if it does. A spec without `multiDisks` leaves them open.
pub fn as_found_on(wanted: &NodeSize, actual: &NodeSize) -> Option<NodeSize> {
    let mut found = wanted.clone();
    if found.multi_disks.is_empty() {
        found.multi_disks.clone_from(&actual.multi_disks);
    }
    fits(&found, actual).then_some(found)
}

/// By EMR's own model, the system disk may take the data disk's type whatever was asked for.
pub fn system_disk_follows_data_disk(size: &NodeSize) -> bool {
    size.storage_type.is_some() && size.storage_type == size.disk_type.as_deref().and_then(disk_number)
}

/// Disks of one type and size, counted together.
pub fn merge_disks(disks: &[Disks]) -> BTreeMap<(Option<&str>, Option<i64>), i64> {
    let mut merged = BTreeMap::<_, i64>::new();
    for disk in disks {
        let count = merged.entry((disk.disk_type.as_deref(), disk.volume)).or_default();
        *count = count.saturating_add(disk.count.unwrap_or(1));
    }
    merged.retain(|_, count| *count > 0);
    merged
}

/// The first data disk among the others.
pub fn data_disks(NodeSize { disk_type, disk_size, mut multi_disks, .. }: NodeSize) -> Vec<Disks> {
    multi_disks.push(Disks { disk_type, volume: disk_size, count: Some(1) });
    multi_disks
}

/// A node's size as the spec spells it.
pub fn size_of(node: &Node, configured_disk_size: i64) -> Value {
    let gigabytes = |bytes: i64| bytes >> 30;
    let first_kind = || {
        node.disks.iter().filter(|disk| disk.r#type == node.storage_type).map(|disk| gigabytes(disk.volume))
    };
    // With several disks the node's own figure may be their sum, so it counts only if a disk has that size.
    let stated = node
        .disk_size
        .strip_suffix("GB")
        .and_then(|size| size.trim().parse::<f64>().ok())
        .map(|size| size as i64);
    let figures = [Some(configured_disk_size).filter(|size| *size > 0), stated];
    let disk_size = figures.into_iter().flatten().find(|figure| first_kind().any(|size| size == *figure));
    let disk_size = disk_size.or(first_kind().min()).or(figures[0]).or(stated);

    // The reply counts the first data disk among its likes.
    let mut disks: Vec<_> =
        node.disks.iter().map(|disk| (disk.r#type, gigabytes(disk.volume), disk.count)).collect();
    if let Some(first) =
        disks.iter_mut().find(|(kind, size, _)| *kind == node.storage_type && Some(*size) == disk_size)
    {
        first.2 = first.2.saturating_sub(1);
    }
    disks.retain(|(.., count)| *count > 0);
    let disks = disks
        .into_iter()
        .map(|(kind, volume, count)| json!({"diskType": disk_name(kind), "volume": volume, "count": count}));
    json!({
        "spec": node.spec,
        "cpu": node.cpu_num,
        "memSize": node.mem_size >> 20,
        "diskSize": disk_size,
        "diskType": disk_name(node.storage_type),
        "storageType": node.root_storage_type,
        "rootSize": node.root_size,
        "multiDisks": disks.collect::<Vec<_>>(),
    })
}
