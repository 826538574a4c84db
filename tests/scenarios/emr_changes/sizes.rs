//! New nodes have the size that the spec names, whatever the role's default in the cloud is.

use rivet_clouds::Fault;
use rivet_clouds::tencent::Role;
use rivet_testkit::World;
use serde_json::{Value, json};

use super::cluster::{Cluster, SCALE_OUT, and, naming, nodes, prepaid, size};

scenarios! {
    task_nodes_come_back_in_the_size_that_the_spec_names_now,
    a_size_that_is_only_a_backup_is_made_the_default,
    a_default_that_was_changed_by_hand_is_not_bought,
    nothing_is_bought_until_the_default_shows,
    a_role_that_is_full_of_other_sizes_says_so,
    no_node_is_bought_while_a_change_of_size_is_refused,
    further_disks_that_the_spec_leaves_open_are_bought_too,
    a_node_of_another_size_is_named;
    also added_size_is_backup, no_default_task_spec
}

fn sized_tasks(count: usize, cpu: u8) -> Value {
    nodes(json!({"taskCount": count, "taskResourceSpec": size(json!({"cpu": cpu}))}))
}

fn cpus(world: &World, cluster: &Cluster<'_>, role: Role) -> Vec<Value> {
    let nodes = world.tencent.nodes(&cluster.id).into_iter();
    nodes.filter(|node| node["Flag"] == role.flag()).map(|node| node["CpuNum"].clone()).collect()
}

/// Adds a size for hourly nodes, as someone in the console would.
fn add_size(world: &World, cluster: &Cluster<'_>, role: &str, cpu: u8) {
    let size = json!({
        "Spec": "CVM.S5", "Cpu": cpu, "MemSize": 8192,
        "StorageType": 5, "RootSize": 50, "DiskType": "CLOUD_PREMIUM", "DiskSize": 100,
    });
    let request =
        json!({"InstanceId": cluster.id, "ResourceType": role, "PayMode": 0, "ResourceConfig": size});
    world.tencent.replay("AddNodeResourceConfig", &request);
}

/// Makes a new size the default for core nodes.
fn change_core_default(world: &World, cluster: &Cluster<'_>, cpu: u8) {
    add_size(world, cluster, "CORE", cpu);
    let query = json!({"InstanceId": cluster.id, "ResourceType": "CORE", "PayMode": 0});
    let sizes = world.tencent.replay("DescribeNodeResourceConfigFast", &query);
    let id = &sizes["Data"][0]["ResourceData"][1]["ResourceConfigId"];
    world
        .tencent
        .replay("SetNodeResourceConfigDefault", &json!({"InstanceId": cluster.id, "ResourceConfigId": id}));
}

async fn task_nodes_come_back_in_the_size_that_the_spec_names_now(world: &World) {
    let mut cluster = Cluster::create(world, "comeback", and(prepaid(0), sized_tasks(0, 4))).await;

    for cpu in [4, 16, 4] {
        cluster.change(sized_tasks(2, cpu)).await;
        assert_eq!(cpus(world, &cluster, Role::Task), [cpu; 2]);
        cluster.change(and(sized_tasks(0, cpu), naming("TASK", &cluster.nodes(Role::Task)))).await;
    }
}

async fn a_size_that_is_only_a_backup_is_made_the_default(world: &World) {
    let mut cluster = Cluster::create(world, "backup", json!({})).await;
    add_size(world, &cluster, "TASK", 8);

    cluster.change(sized_tasks(1, 8)).await;

    assert_eq!(cluster.writes(), ["SetNodeResourceConfigDefault", SCALE_OUT]);
    assert_eq!(cpus(world, &cluster, Role::Task), [8]);
}

async fn a_default_that_was_changed_by_hand_is_not_bought(world: &World) {
    let mut cluster = Cluster::create(world, "meddled", json!({})).await;
    change_core_default(world, &cluster, 64);

    cluster.change(nodes(json!({"coreCount": 3}))).await;

    assert_eq!(cpus(world, &cluster, Role::Core), [4; 3]);
}

async fn nothing_is_bought_until_the_default_shows(world: &World) {
    let mut cluster = Cluster::create(world, "deaf", json!({})).await;
    change_core_default(world, &cluster, 64);
    let ignored = Fault::EmptyList.on("SetNodeResourceConfigDefault");
    let ignored = world.tencent.inject(ignored.containing(&cluster.id).until_lifted());

    cluster.edit(nodes(json!({"coreCount": 3}))).await;
    cluster.until_not("Synced", &["does not show coreResourceSpec as the default"]).await;
    world.tencent.lift(ignored);

    cluster.until_converged().await;
    assert_eq!(cpus(world, &cluster, Role::Core), [4; 3]);
}

async fn a_role_that_is_full_of_other_sizes_says_so(world: &World) {
    let mut cluster = Cluster::create(world, "crowded", json!({})).await;
    [2, 8, 16].into_iter().for_each(|cpu| add_size(world, &cluster, "TASK", cpu));

    cluster.edit(sized_tasks(1, 32)).await;
    cluster.until_not("Synced", &["task nodes have 3 other sizes", "remove one in the console"]).await;
    cluster.change(sized_tasks(1, 16)).await;

    assert_eq!(cpus(world, &cluster, Role::Task), [16]);
}

async fn no_node_is_bought_while_a_change_of_size_is_refused(world: &World) {
    let mut cluster = Cluster::create(world, "resized", json!({})).await;
    let larger = size(json!({"cpu": 16}));

    let both =
        json!({"masterCount": 2, "masterResourceSpec": larger, "coreCount": 3, "coreResourceSpec": larger});
    cluster.edit(nodes(both)).await;

    let refusals = ["no node is bought while masterResourceSpec", "no node is bought while coreResourceSpec"];
    cluster.until_not("Synced", &refusals).await;
    cluster.resync().await;
    cluster.assert_untouched();
}

async fn further_disks_that_the_spec_leaves_open_are_bought_too(world: &World) {
    let disks = size(json!({"multiDisks": [{"diskType": "CLOUD_SSD", "volume": 300, "count": 2}]}));
    let mut cluster = Cluster::create(world, "open-disks", nodes(json!({"coreResourceSpec": disks}))).await;

    cluster.change(nodes(json!({"coreCount": 3}))).await;

    assert_eq!(cluster.writes(), [SCALE_OUT]);
    let disks = cluster.of_nodes("MCMultiDisk");
    assert_eq!(disks[2], disks[0]);
}

async fn a_node_of_another_size_is_named(world: &World) {
    let mut cluster = Cluster::create(world, "uneven", json!({})).await;
    change_core_default(world, &cluster, 64);
    let unsized_core = nodes(json!({"coreCount": 3, "coreResourceSpec": null}));
    cluster.change(unsized_core).await;
    let odd = cluster.nodes(Role::Core).remove(2);

    cluster.edit(nodes(json!({"coreCount": 3}))).await;
    cluster
        .until_not("UpToDate", &["resourceSpec[0].coreResourceSpec", &format!("another size: {odd}")])
        .await;
    world.until_ready(&cluster.manifest).await;

    cluster.change(and(nodes(json!({})), naming("CORE", &[odd]))).await;
}
