use std::time::Duration;

use http::{Request, Response};
use serde_json::{Value, json};
use tokio::time::sleep;

use super::*;
use crate::{Cut, Fault, Moment, Verdict};

async fn send(sim: &SpotSim, method: &str, path: &str, body: Value) -> Result<Response<Value>, Cut> {
    let request = Request::builder()
        .method(method)
        .uri(format!("/ocean/aws/k8s/{path}"))
        .header("authorization", format!("Bearer {TOKEN}"))
        .header("content-type", "application/json");
    let response = sim.handle(request.body(body.to_string().into()).unwrap()).await?;
    Ok(response.map(|body| serde_json::from_slice::<Value>(&body).unwrap()["response"].take()))
}

async fn call(sim: &SpotSim, method: &str, path: &str, body: Value) -> Value {
    send(sim, method, path, body).await.unwrap().into_body()
}

fn new_group() -> Value {
    json!({ "launchSpec": { "oceanId": OCEAN } })
}

#[tokio::test]
async fn a_bad_update_is_refused_by_field() {
    let sim = SpotSim::default();
    let path = format!("launchSpec/{}", sim.seed(json!({ "oceanId": OCEAN, "instanceTypes": ["m5.large"] })));
    for (change, field) in [
        (json!({ "rootVolumeSize": 20.0 }), "rootVolumeSize"),
        (json!({ "oceanId": OCEAN }), "oceanId"),
        (json!({ "labels": [] }), "labels"),
        (json!({ "strategy": { "drainingTimeout": 299 } }), "strategy.drainingTimeout"),
        (json!({ "taints": [{ "effect": "Never" }] }), "taints.0.effect"),
        (json!({ "instanceMetadataOptions": {} }), "instanceMetadataOptions.httpTokens"),
        (json!({ "instanceTypesFilters": { "minVcpu": null } }), "instanceTypes"),
    ] {
        let reply = call(&sim, "PUT", &path, json!({ "launchSpec": change })).await;
        assert_eq!(reply["errors"][0]["field"], format!("body:launchSpec.{field}"));
    }
}

#[tokio::test]
async fn what_the_cluster_sets_is_refused_on_its_groups() {
    let sim = SpotSim::default();
    let cluster = json!({
        "strategy": { "spotPercentage": 50 },
        "autoScaler": { "down": { "maxScaleDownPercentage": 10 } },
        "compute": { "instanceTypes": { "blacklist": ["t2.micro"] } },
    });
    sim.set_cluster(OCEAN, cluster);
    let path = format!("launchSpec/{}", sim.seed(json!({ "oceanId": OCEAN })));
    for (change, field) in [
        (json!({ "strategy": { "spotPercentage": 0 } }), "strategy.spotPercentage"),
        (
            json!({ "autoScale": { "down": { "maxScaleDownPercentage": 5 } } }),
            "autoScale.down.maxScaleDownPercentage",
        ),
        (json!({ "instanceTypesFilters": { "minVcpu": 2 } }), "instanceTypesFilters"),
    ] {
        let reply = call(&sim, "PUT", &path, json!({ "launchSpec": change })).await;
        assert_eq!(reply["errors"][0]["field"], format!("body:launchSpec.{field}"));
    }
}

#[tokio::test]
async fn under_the_contrary_readings_only_what_terraform_would_send_is_taken() {
    let sim = SpotSim::new(Setup { readings: Readings::contrary(), ..Setup::default() });
    let path = format!("launchSpec/{}", sim.seed(json!({ "oceanId": OCEAN })));
    for (change, field) in [
        (json!({ "labels": [{ "key": "a" }] }), "labels"),
        (json!({ "autoScale": { "headrooms": [{ "numOfUnits": 1 }] } }), "headrooms"),
        (
            json!({ "autoScale": { "down": { "aggressiveScaleDown": null } } }),
            "autoScale.down.aggressiveScaleDown",
        ),
        (json!({ "instanceTypesFilters": { "excludeMetal": null } }), "instanceTypesFilters.excludeMetal"),
    ] {
        let reply = call(&sim, "PUT", &path, json!({ "launchSpec": change })).await;
        assert_eq!(reply["errors"][0]["field"], format!("body:launchSpec.{field}"));
    }
}

#[tokio::test(start_paused = true)]
async fn under_the_contrary_readings_updates_replace_objects_and_reads_lag() {
    let sim = SpotSim::new(Setup { readings: Readings::contrary(), ..Setup::default() });
    let id = sim.seed(json!({
        "oceanId": OCEAN,
        "resourceLimits": { "minInstanceCount": 1 },
        "autoScale": { "autoHeadroomPercentage": 5 },
    }));
    let path = format!("launchSpec/{id}");
    let change = json!({ "resourceLimits": { "maxInstanceCount": 4 }, "autoScale": {} });
    call(&sim, "PUT", &path, json!({ "launchSpec": change })).await;

    let stale = call(&sim, "GET", &path, Value::Null).await;
    assert_eq!(stale["items"][0]["resourceLimits"], json!({ "minInstanceCount": 1 }));
    sleep(Timing::default().lag).await;
    let fresh = call(&sim, "GET", &path, Value::Null).await;
    assert_eq!(fresh["items"][0]["resourceLimits"], json!({ "maxInstanceCount": 4 }));
    assert_eq!(fresh["items"][0]["autoScale"]["autoHeadroomPercentage"], 5);
}

#[tokio::test(start_paused = true)]
async fn calls_made_while_blocked_extend_the_block() {
    let sim = SpotSim::default();
    sim.set_rate_limit(Some(1));
    for (wait, status) in [(0, 200), (40, 429), (40, 429), (60, 200)] {
        sleep(Duration::from_secs(wait)).await;
        let reply = send(&sim, "GET", "launchSpec", Value::Null).await.unwrap();
        assert_eq!(reply.status(), status);
        assert_eq!(reply.headers()["x-ratelimit-reset"], "60");
    }
    assert_eq!(sim.totals().blocked, 2);
}

#[tokio::test]
async fn a_cut_comes_before_or_after_the_effect() {
    let sim = SpotSim::default();
    sim.inject(Fault::Cut.on(route::CREATE).containing("another group"));
    sim.lose_next_reply(route::CREATE);
    assert!(send(&sim, "POST", "launchSpec", new_group()).await.is_err());
    assert_eq!(sim.launch_specs().len(), 1);

    for (moment, groups) in [(Moment::Before, 1), (Moment::After, 2)] {
        sim.on_write(
            move |at| async move { if at.moment == moment { Verdict::Cut } else { Verdict::Proceed } },
        );
        assert!(send(&sim, "POST", "launchSpec", new_group()).await.is_err());
        assert_eq!(sim.launch_specs().len(), groups);
    }
}

#[tokio::test]
async fn a_served_cut_closes_the_socket_with_nothing_sent() {
    use tokio::{
        io::{AsyncReadExt, AsyncWriteExt},
        net::TcpStream,
    };
    let sim = SpotSim::default();
    let server = sim.serve().await.unwrap();
    let address = server.url().trim_start_matches("http://").to_owned();
    sim.inject(Fault::Cut.on_any());

    let mut socket = TcpStream::connect(&address).await.unwrap();
    socket.write_all(b"GET / HTTP/1.1\r\nhost: spot\r\n\r\n").await.unwrap();
    assert_eq!(socket.read_to_end(&mut Vec::new()).await.unwrap(), 0);

    let mut open = TcpStream::connect(&address).await.unwrap();
    open.write_all(b"GET / HTTP/1.1\r\nhost: spot\r\n\r\n").await.unwrap();
    open.read_u8().await.unwrap();
    server.stop().await;
    open.read_to_end(&mut Vec::new()).await.unwrap();
}
