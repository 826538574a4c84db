//! CreateInstance, and the checks that later orders share with it.

use std::{collections::BTreeMap, sync::Arc};

use serde_json::{Value, json};

use super::{
    NodeFlags, Role, Settings, Tencent, catalog,
    cluster::{Cluster, Home, Node, NodeSpec, Slot, Tags, Zone, status},
    flows::Work,
    sizes::Size,
    tags,
    wire::{Caller, Refusal, Reply, require},
};
use crate::schema::Members;

impl Tencent {
    pub(super) fn create(&mut self, caller: &Caller, body: &Value) -> Reply {
        let tags = tags::parse(body.list("Tags"))?;
        self.check_order_tags(&caller.home, &tags)?;
        if self.readings.refused_create_keeps_tags {
            self.learn_tags(&caller.home, &tags);
        }
        let mut cluster = self.draft(&caller.home, body)?;
        if self.requires_software {
            check_software(&cluster.settings)?;
        }

        if self.readings.lags_after_create {
            cluster.readable_from += self.timing.lag;
        }
        let (id, work) = self.establish(cluster, body);
        self.start_flow(&id, work);
        self.totals.clusters_created += 1;
        Ok(json!({ "InstanceId": id }))
    }

    /// Checks an order and turns it into a cluster that is not yet stored.
    pub(super) fn draft(&mut self, home: &Home, body: &Value) -> Result<Cluster, Refusal> {
        check_name(body.text("InstanceName"))?;
        check_login(&body["LoginSettings"])?;
        let prepaid = check_payment(body)?.prepaid;
        let tags = tags::parse(body.list("Tags"))?;
        tags::check_total(&tags)?;

        let sites = sites(body)?;
        let zones = sites.iter().map(|site| zone(home, site)).collect::<Result<Vec<_>, _>>()?;
        let ordered = self.ordered_nodes(sites)?;
        let serial = self.next_serial();
        let wants_address = body["NeedMasterWan"] != "NOT_NEED_MASTER_WAN";
        let settings = Settings {
            name: body.text("InstanceName").into(),
            product_id: body.integer("ProductId"),
            project_id: sites[0]["Placement"]["ProjectId"]
                .as_i64()
                .unwrap_or(body["Placement"].integer("ProjectId")),
            software: body.texts("Software").into_iter().map(String::from).collect(),
            high_availability: body["SupportHA"] == 1,
            prepaid,
            security_group: body["SgId"].as_str().map_or_else(|| self.random.id("sg"), Into::into),
            scene: body["SceneName"].as_str().unwrap_or("Hadoop-Default").into(),
            public_key_id: body["LoginSettings"].text("PublicKeyId").into(),
            master_ip: wants_address.then(|| format!("203.0.113.{}", serial % 254 + 1)),
            alarm: String::new(),
            shared_hive_db: None,
        };
        check_counts(&settings, &ordered)?;

        let mut sizes = Vec::new();
        for (slot, (spec, _)) in &ordered {
            if slot.0 != Role::Task || !self.readings.no_default_task_spec {
                sizes.push(Size {
                    id: sizes.len() + 1,
                    slot: *slot,
                    prepaid,
                    spec: spec.clone(),
                    is_default: true,
                });
            }
        }
        Ok(Cluster {
            sizes,
            stale_status: None,
            id: self.random.id("emr"),
            serial,
            home: home.clone(),
            settings,
            status: status::CREATING,
            created: self.now,
            readable_from: self.now,
            zones,
            ordered,
            nodes: Vec::new(),
            emr_tags: tags.clone(),
            tags,
            meta_db: None,
            flows: Vec::new(),
        })
    }

    /// Stores a draft, and returns its id and the work that makes it run.
    pub(super) fn establish(&mut self, mut cluster: Cluster, body: &Value) -> (String, Work) {
        let flags = NodeFlags {
            prepaid: cluster.settings.prepaid,
            auto_renew: body["AutoRenew"] == 1,
            ..NodeFlags::default()
        };
        let mut nodes = Vec::new();
        for (slot, (spec, count)) in &cluster.ordered {
            nodes.extend(self.make_nodes(*slot, spec, *count, flags));
        }
        if cluster.settings.has_any(&catalog::NEEDS_META_DB) {
            cluster.meta_db = Some(self.buy_meta_db(&cluster.home));
        }
        self.learn_tags(&cluster.home, &cluster.tags);
        let mut late_tags = Tags::new();
        if self.readings.late_tags {
            late_tags = std::mem::take(&mut cluster.tags);
            cluster.emr_tags.clear();
        }
        let id = cluster.id.clone();
        self.fleet.insert(cluster);
        (id, Work::Create { nodes, late_tags })
    }

    pub(super) fn make_nodes(
        &mut self,
        (role, zone): Slot,
        spec: &Arc<NodeSpec>,
        count: usize,
        flags: NodeFlags,
    ) -> Vec<Node> {
        let make = |_| Node {
            id: self.random.id("ins"),
            resource_id: self.random.id("emr-vm"),
            serial: self.next_serial(),
            role,
            zone,
            spec: spec.clone(),
            added: self.now,
            flags,
        };
        (0..count).map(make).collect()
    }

    pub(super) fn node_spec(&self, resource: &Value) -> Result<Arc<NodeSpec>, Refusal> {
        let type_of = |disk: &Value| {
            let unknown = || Refusal::new("InvalidParameter.InvalidDiskType", "No such `DiskType`.");
            catalog::disk_number(disk.text("DiskType")).ok_or_else(unknown)
        };
        require(
            !resource.text("Spec").is_empty(),
            "InvalidParameter.InvalidResourceSpec",
            "`Spec` is empty.",
        )?;
        let data_type = type_of(resource)?;
        let mut disks = BTreeMap::from([((data_type, resource.integer("DiskSize")), 1)]);
        for disk in resource.list("MultiDisks") {
            *disks.entry((type_of(disk)?, disk.integer("Volume"))).or_default() += disk.integer("Count");
        }
        disks.retain(|(_, size), count| *size > 0 && *count > 0);
        let root_type = Some(resource.integer("StorageType"))
            .filter(|kind| *kind > 0 && !self.readings.ignores_storage_type);
        Ok(Arc::new(NodeSpec {
            family: resource.text("Spec").into(),
            cpu: resource.integer("Cpu"),
            memory_mib: resource.integer("MemSize"),
            root_type: root_type.unwrap_or(data_type),
            root_gb: resource["RootSize"].as_i64().unwrap_or(50),
            disk_type: resource.text("DiskType").into(),
            disk_gb: resource.integer("DiskSize"),
            disks,
        }))
    }

    fn ordered_nodes(&self, sites: &[Value]) -> Result<BTreeMap<Slot, (Arc<NodeSpec>, usize)>, Refusal> {
        let mut ordered = BTreeMap::new();
        for (zone, site) in sites.iter().enumerate() {
            for role in Role::ALL {
                let resources = &site["ResourceSpec"];
                let count = resources.count(&format!("{}Count", role.name()));
                let member = format!("{}ResourceSpec", role.name());
                if let Some(resource) = resources.get(&member) {
                    ordered.insert((role, zone), (self.node_spec(resource)?, count));
                } else {
                    require(
                        count == 0,
                        "InvalidParameter.InvalidResourceSpec",
                        &format!("`{member}` is required"),
                    )?;
                }
            }
        }
        Ok(ordered)
    }
}

/// For each zone, the object that holds its `Placement`, `VPCSettings` and `ResourceSpec`.
fn sites(body: &Value) -> Result<&[Value], Refusal> {
    if body["VersionID"] != 1 {
        let is_plain = body["MultiZone"] != true && !body.has("MultiZoneSettings");
        require(is_plain, "InvalidParameter", "The multi-zone members need `VersionID` 1.")?;
        return Ok(std::slice::from_ref(body));
    }
    require(
        !body.has("ResourceSpec"),
        "InvalidParameter",
        "`VersionID` 1 takes no top-level `ResourceSpec`.",
    )?;
    let sites = body.list("MultiZoneSettings");
    let allowed = if body["MultiZone"] == true { 2..=3 } else { 1..=1 };
    require(
        allowed.contains(&sites.len()),
        "InvalidParameter",
        "`MultiZoneSettings` does not fit `MultiZone`.",
    )?;
    Ok(sites)
}

fn zone(home: &Home, site: &Value) -> Result<Zone, Refusal> {
    for member in ["Placement", "VPCSettings", "ResourceSpec"] {
        require(site.has(member), "MissingParameter", &format!("`{member}` is required"))?;
    }
    let found = catalog::zones(&home.region).find(|(name, _)| name == site["Placement"].text("Zone"));
    let (name, id) =
        found.ok_or_else(|| Refusal::new("InvalidParameter.InvalidZone", "The region has no such zone."))?;
    let (vpc, subnet) = (site["VPCSettings"].text("VpcId"), site["VPCSettings"].text("SubnetId"));
    require(vpc.starts_with("vpc-"), "InvalidParameter.InvalidVpcId", "No such VPC.")?;
    require(subnet.starts_with("subnet-"), "ResourceNotFound.SubnetNotFound", "No such subnet.")?;
    Ok(Zone { name, id, vpc: vpc.into(), subnet: subnet.into() })
}

/// Only the default scene's required components are documented.
fn check_software(settings: &Settings) -> Result<(), Refusal> {
    if settings.scene != "Hadoop-Default" {
        return Ok(());
    }
    for required in catalog::required_software(settings.product_id) {
        let name = catalog::component(&required);
        let given = settings.software.iter().find(|software| catalog::component(software) == name);
        let missing = format!("`Software` must contain {required}.");
        let given =
            given.ok_or_else(|| Refusal::new("InvalidParameter.NotContainMustSelectSoftware", missing))?;
        let is_offered = given.eq_ignore_ascii_case(&required) || given.eq_ignore_ascii_case(&name);
        require(
            is_offered,
            "InvalidParameter.SoftwareNotInProduct",
            &format!("This release has no {given}."),
        )?;
    }
    Ok(())
}

fn check_counts(
    settings: &Settings,
    ordered: &BTreeMap<Slot, (Arc<NodeSpec>, usize)>,
) -> Result<(), Refusal> {
    let count =
        |role| ordered.iter().filter(|(slot, _)| slot.0 == role).map(|(_, (_, count))| count).sum::<usize>();
    for (role, code) in [
        (Role::Master, "InvalidParameter.IncorrectMasterCount"),
        (Role::Core, "InvalidParameter.InvalidCoreCount"),
    ] {
        let minimum = settings.minimum(role);
        require(
            count(role) >= minimum,
            code,
            &format!("`{}Count` must be at least {minimum}.", role.name()),
        )?;
    }
    let total: usize = Role::ALL.into_iter().map(count).sum();
    require(total > 0, "InvalidParameter.InvalidNodeCount", "A cluster needs nodes.")
}

pub(super) fn check_name(name: &str) -> Result<(), Refusal> {
    let is_allowed = |c: char| c.is_ascii_alphanumeric() || matches!(c, '-' | '_' | '\u{4e00}'..='\u{9fff}');
    let is_valid = (6..=36).contains(&name.chars().count()) && name.chars().all(is_allowed);
    require(
        is_valid,
        "InvalidParameter.InvalidInstanceName",
        "A name is 6 to 36 letters, digits, `-` or `_`.",
    )
}

/// Returns the flags of the nodes that the order pays for.
pub(super) fn check_payment(body: &Value) -> Result<NodeFlags, Refusal> {
    let prepaid = body["PayMode"] == 1;
    let unit = if prepaid { "m" } else { "s" };
    require(
        body["TimeUnit"] == unit,
        "InvalidParameter.InvalidTimeUnit",
        "`TimeUnit` does not fit `PayMode`.",
    )?;
    let span_fits = if prepaid { body.integer("TimeSpan") <= 60 } else { body["TimeSpan"] == 3600 };
    require(span_fits, "InvalidParameter.InvalidTimeSpan", "`TimeSpan` does not fit `TimeUnit`.")?;
    Ok(NodeFlags { prepaid, auto_renew: body["AutoRenew"] == 1, ..NodeFlags::default() })
}

fn check_login(login: &Value) -> Result<(), Refusal> {
    let Some(password) = login["Password"].as_str() else {
        let has_key = !login.text("PublicKeyId").is_empty();
        return require(has_key, "InvalidParameter.InvalidLoginSetting", "A password or a key is required.");
    };
    let classes: [fn(char) -> bool; 4] = [
        |c| c.is_ascii_uppercase(),
        |c| c.is_ascii_lowercase(),
        |c| c.is_ascii_digit(),
        |c| "!@%^*".contains(c),
    ];
    let is_valid = (8..=16).contains(&password.len())
        && classes.into_iter().all(|class| password.contains(class))
        && password.starts_with(|c: char| c.is_ascii_alphanumeric());
    let rule = "A password is 8 to 16 characters, with both cases, a digit and one of !@%^* after the start.";
    require(is_valid, "InvalidParameter.InvalidPassword", rule)
}
