//! The property for EMR clusters. Few of their fields can change, so specs are made by hand. The cluster is
//! seeded and then imported.

use std::collections::BTreeMap;

use fastrand::Rng;
use rivet_clouds::tencent::{Readings, sample_order};
use rivet_testkit::Vendor;
use rivet_testkit::manifest::{items, merged, reference, text};
use serde_json::{Value, json};

use super::{POLL, converge, for_seeds};
use crate::support::{importing, with_spec, world_with};

const EDITS: usize = 3;
/// Each role's name, its `Flag` on a node, and the counts that it may have in a zone.
const ROLES: [(&str, i64, usize, usize); 3] = [("master", 1, 1, 2), ("core", 2, 2, 5), ("task", 3, 0, 24)];
const TAG_KEYS: usize = 14;

#[tokio::test(start_paused = true)]
async fn any_edit_of_any_cluster_converges_and_touches_only_the_nodes_that_it_must() {
    for_seeds(0..30, converges).await;
}

/// Where a manifest has a field.
#[derive(Clone, Copy, PartialEq)]
enum Place {
    ForProvider,
    InitProvider,
    Nowhere,
}

/// A field that can change.
struct Field<T> {
    place: Place,
    written: T,
    /// What the cloud must hold.
    held: T,
}

impl<T: Clone> Field<T> {
    fn new(value: T) -> Self {
        Self { place: Place::ForProvider, written: value.clone(), held: value }
    }

    /// Perhaps writes `value` in a random place. Removal leaves `cleared` in the cloud, or else what was there.
    fn edit(&mut self, rng: &mut Rng, value: T, cleared: Option<T>) {
        if rng.bool() {
            return;
        }
        let places = [Place::ForProvider, Place::ForProvider, Place::InitProvider, Place::Nowhere];
        let place = rng.choice(places).unwrap();
        match (self.place, place, cleared) {
            (_, Place::ForProvider, _) => self.held = value.clone(),
            (Place::ForProvider, Place::Nowhere, Some(cleared)) => self.held = cleared,
            _ => {}
        }
        (self.place, self.written) = (place, value);
    }

    fn within(&self, block: Place) -> Option<T> {
        (self.place == block).then(|| self.written.clone())
    }
}

struct Cluster {
    prepaid: bool,
    /// The size of every node, in the manifest and in the order.
    size: (Value, Value),
    name: Field<String>,
    auto_renew: Field<u8>,
    tags: Vec<Field<Option<String>>>,
    /// By zone, then by role.
    counts: Vec<[Field<usize>; 3]>,
    /// The nodes that may be removed, with their roles. Old entries stay, as they do in a manifest in Git.
    named: Vec<(String, &'static str)>,
}

fn zone(index: usize) -> String {
    format!("ap-guangzhou-{}", index + 3)
}

fn random_size(rng: &mut Rng) -> (Value, Value) {
    let (disk, number) = rng.choice([("CLOUD_SSD", 4), ("CLOUD_PREMIUM", 5), ("CLOUD_BSSD", 13)]).unwrap();
    let (cpu, system_disk) = (rng.choice([4, 8]).unwrap(), rng.choice([number, 5]).unwrap());
    // These may repeat each other and the first data disk.
    let more: Vec<_> = (0..rng.u8(..3))
        .map(|_| (rng.choice([disk, "CLOUD_HSSD"]).unwrap(), rng.u32(1..3) * 100, rng.u8(1..3)))
        .collect();
    let disks = |[kind, size, count]: [&str; 3]| -> Vec<Value> {
        more.iter().map(|disk| json!({kind: disk.0, size: disk.1, count: disk.2})).collect()
    };
    let spec = json!({
        "spec": "CVM.S5", "cpu": cpu, "memSize": cpu * 2048, "storageType": system_disk, "rootSize": 70,
        "diskType": disk, "diskSize": 100, "multiDisks": disks(["diskType", "volume", "count"]),
    });
    let order = json!({
        "Spec": "CVM.S5", "Cpu": cpu, "MemSize": cpu * 2048, "StorageType": system_disk, "RootSize": 70,
        "DiskType": disk, "DiskSize": 100, "MultiDisks": disks(["DiskType", "Volume", "Count"]),
    });
    (spec, order)
}

impl Cluster {
    fn new(rng: &mut Rng) -> Self {
        let zones = rng.choice([1, 1, 3]).unwrap();
        Self {
            prepaid: rng.bool(),
            size: random_size(rng),
            name: Field::new("cluster-0".to_owned()),
            auto_renew: Field::new(rng.u8(..2)),
            tags: (0..TAG_KEYS).map(|_| Field::new(rng.bool().then(|| "first".to_owned()))).collect(),
            counts: (0..zones)
                .map(|_| ROLES.map(|(.., least, _)| Field::new(least + rng.usize(..2))))
                .collect(),
            named: Vec::new(),
        }
    }

    fn term(&self) -> (&str, u32) {
        if self.prepaid { ("m", 1) } else { ("s", 3600) }
    }

    fn held_tags(&self) -> BTreeMap<String, String> {
        let held = self.tags.iter().enumerate();
        held.filter_map(|(key, tag)| Some((format!("key{key}"), tag.held.clone()?))).collect()
    }

    fn order(&self) -> Value {
        let site = |(index, [master, core, task]): (usize, &[Field<usize>; 3])| {
            json!({
                "Placement": {"Zone": zone(index)},
                "VPCSettings": {"VpcId": "vpc-1", "SubnetId": format!("subnet-{index}")},
                "ResourceSpec": {
                    "MasterCount": master.held, "CoreCount": core.held, "TaskCount": task.held,
                    "MasterResourceSpec": self.size.1, "CoreResourceSpec": self.size.1, "TaskResourceSpec": self.size.1,
                },
            })
        };
        let layout = match &self.counts.iter().enumerate().map(site).collect::<Vec<_>>()[..] {
            [only] => only.clone(),
            sites => {
                json!({"VersionID": 1, "MultiZone": true, "MultiZoneSettings": sites, "ResourceSpec": null})
            }
        };
        let tags = self.held_tags().into_iter().map(|(key, value)| json!({"TagKey": key, "TagValue": value}));
        let ((unit, span), software) = (self.term(), ["hdfs-3.2.2", "yarn"]);
        let rest = json!({
            "PayMode": u8::from(self.prepaid), "TimeUnit": unit, "TimeSpan": span, "Software": software,
            "AutoRenew": self.auto_renew.held, "Tags": tags.collect::<Value>(),
        });
        merged(merged(sample_order(&self.name.held), layout), rest)
    }

    /// Nulls stand for what the block lacks.
    fn block(&self, block: Place) -> Value {
        let site = |(index, counts): (usize, &[Field<usize>; 3])| {
            let mut nodes = json!({});
            for ((role, ..), count) in ROLES.iter().zip(counts) {
                nodes[format!("{role}Count")] = json!(count.within(block));
                nodes[format!("{role}ResourceSpec")] = json!([self.size.0]);
            }
            let network = json!({"vpc_id": "vpc-1", "subnet_id": format!("subnet-{index}")});
            let placement = if self.counts.len() == 1 { "placementInfo" } else { "placement" };
            json!({placement: [{"zone": zone(index)}], "vpcSettings": network, "resourceSpec": [nodes]})
        };
        let layout = match &self.counts.iter().enumerate().map(site).collect::<Vec<_>>()[..] {
            [only] => only.clone(),
            sites => json!({"multiZone": true, "multiZoneSetting": sites}),
        };
        let tags =
            self.tags.iter().enumerate().map(|(key, tag)| (format!("key{key}"), tag.within(block).flatten()));
        let named = self
            .named
            .iter()
            .map(|(id, role)| json!({"cvmInstanceIds": [id], "nodeFlag": role.to_uppercase()}));
        let (unit, span) = self.term();
        let rest = json!({
            "productId": 44, "supportHa": 0, "softwares": ["yarn", "hdfs-3.2.2"],
            "payMode": u8::from(self.prepaid), "timeUnit": unit, "timeSpan": span,
            "instanceName": self.name.within(block), "autoRenew": self.auto_renew.within(block),
            "tags": tags.collect::<Value>(), "terminateNodeInfo": named.collect::<Value>(),
        });
        merged(layout, rest)
    }

    fn edit(&mut self, rng: &mut Rng, nodes: &[Value]) {
        let (name, renews) = (format!("cluster-{}", rng.u8(..)), rng.u8(..2));
        self.name.edit(rng, name, None);
        self.auto_renew.edit(rng, renews, Some(0));
        for tag in &mut self.tags {
            let value = Some(format!("value{}", rng.u8(..3)));
            // A key that was never written has nothing to clear.
            let cleared = tag.written.is_some().then_some(None);
            tag.edit(rng, value, cleared);
        }
        for (index, counts) in self.counts.iter_mut().enumerate() {
            for ((role, flag, least, most), count) in ROLES.into_iter().zip(counts) {
                let mut ids = ids_of(nodes, index, flag);
                let wanted = rng.usize(if role == "master" { ids.len() } else { least }..=most);
                count.edit(rng, wanted, None);
                // Sometimes one more is named than must go.
                rng.shuffle(&mut ids);
                ids.truncate((ids.len() + rng.usize(..2)).saturating_sub(count.held));
                self.named.extend(ids.into_iter().map(|id| (id.to_owned(), role)));
            }
        }
    }
}

fn ids_of(nodes: &[Value], zone_index: usize, flag: i64) -> Vec<&str> {
    let matching = nodes.iter().filter(|node| node["Zone"] == zone(zone_index) && node["Flag"] == flag);
    matching.map(|node| text(&node["OrderNo"])).collect()
}

async fn converges(seed: u64) {
    let world = world_with(|world| world.tencent_readings(Readings::random(seed)).poll(POLL)).await;
    let cloud = &world.tencent;
    let mut rng = Rng::with_seed(!seed);
    let mut cluster = Cluster::new(&mut rng);
    let id = cloud.seed(&cluster.order());
    cloud.edit_tags(&id, |tags| drop(tags.insert("theirs".into(), "kept".into())));

    let resource =
        importing(reference(Vendor::Tencent.api_version(), Vendor::Tencent.kind(), None, "random"), &id);
    let mut before = cloud.nodes(&id);
    for edit in 0..=EDITS {
        let spec = json!({
            "forProvider": cluster.block(Place::ForProvider),
            "initProvider": cluster.block(Place::InitProvider),
        });
        converge(&world, &with_spec(resource.clone(), spec)).await;
        assert!(edit > 0 || cloud.writes().is_empty(), "a matching spec caused {:?}", cloud.writes());

        let (found, nodes) = (cloud.cluster(&id).unwrap(), cloud.nodes(&id));
        assert_eq!(found["ClusterName"], cluster.name.held);
        let mut tags = cluster.held_tags();
        tags.insert("theirs".into(), "kept".into());
        let on_cluster = items(&found["Tags"])
            .iter()
            .map(|tag| (text(&tag["TagKey"]).into(), text(&tag["TagValue"]).into()));
        assert_eq!((&cloud.tags(&id), &on_cluster.collect()), (&tags, &tags));
        assert_nodes(&cluster, &before, &nodes);

        cluster.edit(&mut rng, &nodes);
        before = nodes;
    }
}

fn assert_nodes(cluster: &Cluster, before: &[Value], nodes: &[Value]) {
    for (index, counts) in cluster.counts.iter().enumerate() {
        for ((role, flag, ..), count) in ROLES.into_iter().zip(counts) {
            let (old, new) = (ids_of(before, index, flag), ids_of(nodes, index, flag));
            assert_eq!(new.len(), count.held, "{role} nodes in zone {index}");
            let removed: Vec<_> = old.iter().filter(|id| !new.contains(id)).collect();
            assert_eq!(removed.len(), old.len().saturating_sub(count.held), "{role} nodes were replaced");
            assert!(removed.iter().all(|id| cluster.named.iter().any(|(named, _)| named == *id)));
        }
    }
    for node in nodes {
        assert_eq!(
            (&node["CpuNum"], &node["ChargeType"]),
            (&cluster.size.0["cpu"], &json!(u8::from(cluster.prepaid)))
        );
        if cluster.prepaid {
            assert_eq!(node["IsAutoRenew"], cluster.auto_renew.held, "renewal of {}", node["NameTag"]);
        }
    }
}
