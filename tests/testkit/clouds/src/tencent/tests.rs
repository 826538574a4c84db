use tokio::time::sleep;

use super::{wire::Caller, *};

const SECOND: Duration = Duration::from_secs(1);

/// Calls an action from behind the gateway. The vendor's SDK tests the gateway.
fn call(sim: &TencentSim, action: &str, body: &Value) -> Result<Value, String> {
    let caller =
        Caller { home: cluster::Home::new(UIN, REGION), principal: identity::Principal::account(UIN) };
    let handler = wire::Action::named(action).unwrap().handler;
    let reply = model::check_body(action, body).and_then(|()| handler(&mut sim.cloud(), &caller, body));
    reply.map_err(|refusal| refusal.code)
}

#[tokio::test(start_paused = true)]
async fn the_published_signature_verifies_for_five_minutes() {
    const SIGNATURE: &str = "72e494ea809ad7a8c8f7a4507b9bddcbaa8e581f516e8da2f66e2c5a96525168";
    const BODY: &str =
        r#"{"Limit": 1, "Filters": [{"Values": ["\u672a\u547d\u540d"], "Name": "instance-name"}]}"#;
    let sim =
        TencentSim::new(Setup { epoch: Timestamp::from_second(1_551_113_065).unwrap(), ..Setup::default() });
    sim.set_account(UIN, "example", "Gu5t9xGARNpq86cd98joQYCN3EXAMPLE");
    let code_for = async |body: String| {
        let credential = "Credential=example/2019-02-25/cvm/tc3_request";
        let authorization =
            format!("TC3-HMAC-SHA256 {credential}, SignedHeaders=content-type;host, Signature={SIGNATURE}");
        let request = Request::post("/")
            .header("host", "cvm.tencentcloudapi.com")
            .header("content-type", "application/json; charset=utf-8")
            .header("x-tc-action", "DescribeInstances")
            .header("x-tc-timestamp", "1551113065")
            .header("authorization", authorization);
        let reply = sim.handle(request.body(body.into()).unwrap()).await.unwrap();
        serde_json::from_slice::<Value>(reply.body()).unwrap()["Response"]["Error"]["Code"].take()
    };

    // The example's action is not simulated, which is noticed only once the signature has passed.
    assert_eq!(code_for(BODY.into()).await, "InvalidAction");
    assert_eq!(code_for(BODY.replace('1', "2")).await, "AuthFailure.SignatureFailure");
    sleep(301 * SECOND).await;
    assert_eq!(code_for(BODY.into()).await, "AuthFailure.SignatureExpire");
}

#[test]
fn nulls_and_fractions_are_refused() {
    let sim = TencentSim::default();
    for (member, value) in [("SgId", Value::Null), ("ProductId", json!(44.0)), ("ProductId", json!("44"))] {
        let mut order = sample_order("strict");
        order[member] = value;
        assert_eq!(call(&sim, "CreateInstance", &order).unwrap_err(), "InvalidParameter");
    }
}

#[tokio::test(start_paused = true)]
async fn a_client_token_protects_for_five_minutes_only() {
    let sim = TencentSim::default();
    let mut order = sample_order("repeated");
    order["ClientToken"] = "once".into();
    let first = call(&sim, "CreateInstance", &order);
    sleep(299 * SECOND).await;
    assert_eq!(call(&sim, "CreateInstance", &order), first);
    sleep(SECOND).await;
    assert_ne!(call(&sim, "CreateInstance", &order), first);
    assert_eq!(sim.totals().clusters_created, 2);
}

#[tokio::test(start_paused = true)]
async fn a_blocked_flow_holds_the_cluster_and_a_failed_one_buys_nothing() {
    let sim = TencentSim::new(Setup { readings: Readings::contrary(), ..Setup::default() });
    let id = sim.seed(&sample_order("scaled"));
    let order = json!({ "InstanceId": id, "PayMode": 0, "TimeUnit": "s", "TimeSpan": 3600, "CoreCount": 1 });
    let status = || sim.cluster(&id).unwrap()["Status"].take();
    sim.end_next_flow("ScaleOutInstance", FlowEnd::Blocked("stuck".into()));
    sim.end_next_flow("ScaleOutInstance", FlowEnd::Failed("sold out".into()));

    call(&sim, "ScaleOutInstance", &order).unwrap();
    sleep(60 * SECOND).await;
    assert_eq!(call(&sim, "ScaleOutInstance", &order).unwrap_err(), "ResourceInUse.InstanceInProcess");
    sim.unblock(&id);

    let trace = call(&sim, "ScaleOutInstance", &order).unwrap()["TraceId"].take();
    sleep(SECOND).await;
    assert_eq!(status(), 302);
    let query = json!({ "InstanceId": id, "FlowParam": { "FKey": "TraceId", "FValue": trace } });
    let flow = call(&sim, "DescribeClusterFlowStatusDetail", &query).unwrap();
    assert_eq!(flow["FlowTotalStatus"], -1);
    assert_eq!(flow["StageDetails"][1]["FailedReason"], "sold out");
    sleep(SECOND).await;
    assert_eq!(status(), 2);
    assert_eq!((sim.node_ids(&id, Role::Core).len(), sim.totals().nodes_bought), (3, 1));
}

#[test]
fn a_multi_zone_cluster_scales_in_the_zone_that_is_named() {
    let sim = TencentSim::default();
    sim.set_timing(Timing::all(Duration::ZERO));
    let mut order = sample_order("spread");
    let resources = order.as_object_mut().unwrap().remove("ResourceSpec");
    let site = |n: u8| {
        json!({
            "Placement": { "Zone": format!("{REGION}-{n}") },
            "VPCSettings": { "VpcId": "vpc-1", "SubnetId": format!("subnet-{n}") },
            "ResourceSpec": resources,
        })
    };
    order["VersionID"] = 1.into();
    order["MultiZone"] = true.into();
    order["MultiZoneSettings"] = json!([site(3), site(4)]);
    let id = sim.seed(&order);

    let mut more =
        json!({ "InstanceId": id, "PayMode": 0, "TimeUnit": "s", "TimeSpan": 3600, "CoreCount": 1 });
    more["ZoneId"] = 100_004.into();
    assert_eq!(call(&sim, "ScaleOutInstance", &more).unwrap_err(), "InvalidParameter.InvalidSubnetId");
    more["SubnetId"] = "subnet-4".into();
    call(&sim, "ScaleOutInstance", &more).unwrap();
    let standby = &sim.cluster(&id).unwrap()["TopologyInfoList"][1];
    assert_eq!(standby["NodeInfoList"][0], json!({ "NodeType": "Core", "NodeSize": 3 }));
}

#[test]
fn a_release_requires_its_components_in_the_default_scene() {
    let sim = TencentSim::default();
    let mut order = sample_order("bare-bones");
    order["Software"][4] = "knox-1.2.0".into();
    assert_eq!(call(&sim, "CreateInstance", &order).unwrap_err(), "InvalidParameter.SoftwareNotInProduct");
    order["Software"] = json!(["zookeeper-3.6.3"]);
    assert_eq!(
        call(&sim, "CreateInstance", &order).unwrap_err(),
        "InvalidParameter.NotContainMustSelectSoftware"
    );
    order["SceneName"] = "Hadoop-Zookeeper".into();
    call(&sim, "CreateInstance", &order).unwrap();
}

#[test]
fn refused_creates_can_use_up_the_values_of_a_tag_key() {
    let readings = Readings { refused_create_keeps_tags: true, ..Readings::default() };
    let sim = TencentSim::new(Setup { readings, ..Setup::default() });
    let refusal = |value: usize| {
        let mut order = sample_order("short");
        order["Tags"] = json!([{ "TagKey": "attempt", "TagValue": value.to_string() }]);
        call(&sim, "CreateInstance", &order).unwrap_err()
    };
    assert!((0..1000).chain([7]).all(|value| refusal(value) == "InvalidParameter.InvalidInstanceName"));
    assert_eq!(refusal(1000), "LimitExceeded.TagValue");
}
