//! Values for the table tests.

use std::time::Duration;

use jiff::Timestamp;
use serde_json::{Value, json};

use crate::fields::Change;
use crate::kind::{Impact, Plan, Planned, Purpose, Step};
use crate::kube::Object;
use crate::record::{Answer, Call, Creation, Record};

/// This many seconds into a test.
pub fn at(seconds: u64) -> Timestamp {
    Timestamp::UNIX_EPOCH + Duration::from_secs(1_800_000_000 + seconds)
}

/// A resource named `pool`, with these members of its metadata and these parameters.
pub fn object(mut metadata: Value, parameters: Value) -> Object {
    metadata["name"] = "pool".into();
    let object = json!({"metadata": metadata, "spec": {"forProvider": parameters}});
    serde_json::from_str(&object.to_string()).unwrap()
}

pub fn annotated(annotations: Value) -> Object {
    object(json!({"annotations": annotations}), json!({}))
}

pub fn record(change: impl FnOnce(&mut Record)) -> Record {
    let mut record = Record::default();
    change(&mut record);
    record
}

/// The record of a resource that manages this object.
pub fn holding(id: &str) -> Record {
    record(|record| (record.id, record.holds) = (Some(id.to_owned()), true))
}

/// A create that was sent at the start of the test, when only `old` existed.
pub fn create(answer: Answer) -> Call {
    let creation = Creation { known: vec!["old".into()], ..Creation::default() };
    Call { answer, create: Some(creation), ..Call::new(at(0), "token", json!("intent")) }
}

pub fn planned(field: &str, wanted: &str, impact: Impact) -> Planned {
    let change = Change {
        path: vec![field.into()],
        name: field.into(),
        wanted: Some(wanted.into()),
        ..Change::default()
    };
    Planned { impact, ..Planned::new(change) }
}

pub fn step(purpose: Purpose, impact: Impact) -> Step<()> {
    Step { purpose, ..Step::new((), "do it").impact(impact) }
}

pub fn plan_of(steps: impl IntoIterator<Item = Step<()>>) -> Plan<()> {
    Plan { steps: steps.into_iter().collect(), ..Plan::default() }
}

/// One update, which sets `imageId` to this.
pub fn update(image: &str, impact: Impact) -> Plan<()> {
    let step = step(Purpose::Update, impact.clone()).covering(vec![0]);
    Plan { changes: vec![planned("imageId", image, impact)], ..plan_of([step]) }
}
