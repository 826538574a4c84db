//! Tencent's envelope, and what each error code means.

use bytes::Bytes;
use http::Response;
use rivet_runtime::http::Permit;
use rivet_runtime::{Class, Error, Result};
use serde_json::Value;

/// Exact codes only: other `ResourceNotFound` codes are about a subnet, a tag or a node.
pub fn says_cluster_is_gone(error: &Error) -> bool {
    matches!(
        error.code.as_str(),
        "ResourceNotFound.InstanceNotFound"
            | "ResourceNotFound.ClusterNotFound"
            | "InternalError.ClusterNotFound"
    )
}

/// Another flow is running on the cluster.
pub fn says_busy(error: &Error) -> bool {
    error.code == "ResourceInUse.InstanceInProcess"
}

/// The keys are good, but not for this action on this resource.
pub fn says_not_permitted(error: &Error) -> bool {
    error.code.split('.').next() == Some("UnauthorizedOperation")
}

pub fn says_tag_key_is_illegal(error: &Error) -> bool {
    error.code.ends_with(".ReservedTagKey") || error.code.starts_with("InvalidParameterValue.TagKey")
}

/// The members of `Response`, without its nulls.
pub fn read(response: &Response<Bytes>, permit: Permit<'_>) -> Result<Value> {
    let status = response.status();
    let body = serde_json::from_slice::<Value>(response.body()).ok();
    let Some(mut reply) =
        body.and_then(|mut body| body.get_mut("Response").map(Value::take)).filter(Value::is_object)
    else {
        let class = if status == 429 { Class::Throttled(permit.throttled(None)) } else { Class::Unknown };
        return Err(Error::new(
            class,
            format!("Tencent Cloud answered {status}, with a body that is not its JSON"),
        ));
    };
    drop_nulls(&mut reply);
    if status == 200 && reply.get("Error").is_none() {
        permit.passed(None);
        return Ok(reply);
    }
    let text = |value: &Value| value.as_str().unwrap_or_default().to_owned();
    // Success and failure both come as 200, so any other status is a gateway's, whatever its body claims.
    let code = if status == 200 { text(&reply["Error"]["Code"]) } else { String::new() };
    let class = match code.split('.').next().unwrap_or_default() {
        "RequestLimitExceeded" => Class::Throttled(permit.throttled(None)),
        family => classify(family, &code),
    };
    Err(Error {
        class,
        message: if status == 200 {
            "Tencent Cloud answered".to_owned()
        } else {
            format!("Tencent Cloud answered {status}")
        },
        quote: format!("{}: {}", text(&reply["Error"]["Code"]), text(&reply["Error"]["Message"])),
        code,
        request_id: text(&reply["RequestId"]),
    })
}

/// A bare `FailedOperation` does not say how far a purchase got, so the order may have been placed.
pub fn of_purchase(error: Error) -> Error {
    if error.code == "FailedOperation" { Error { class: Class::Unknown, ..error } } else { error }
}

fn classify(family: &str, code: &str) -> Class {
    match (family, code) {
        (_, "FailedOperation.DuplicateOrderNotAllowed") => Class::Duplicate,
        (_, "InternalError.CheckQuotaErr") => Class::Refused,
        ("AuthFailure" | "UnauthorizedOperation", _)
        | (_, "InvalidParameter.UngrantedRole" | "InvalidParameter.UngrantedPolicy") => Class::Unauthorized,
        (
            _,
            "ResourceInUse.InstanceInProcess"
            | "FailedOperation.GetCvmServerFailed"
            | "FailedOperation.GetCvmConfigQuotaFailed"
            | "FailedOperation.GetCamRoleFailed"
            | "FailedOperation.GetCamServerFailed"
            | "FailedOperation.DescribeResourceTagsFailed",
        ) => Class::Transient,
        ("" | "InternalError" | "InternalServerError" | "ServiceUnavailable", _) => Class::Unknown,
        _ => Class::Refused,
    }
}

/// Tencent refuses a null in a request, and may put one anywhere in a reply.
pub fn drop_nulls(value: &mut Value) {
    match value {
        Value::Object(members) => {
            members.retain(|_, member| !member.is_null());
            members.values_mut().for_each(drop_nulls);
        }
        Value::Array(items) => {
            items.retain(|item| !item.is_null());
            items.iter_mut().for_each(drop_nulls);
        }
        _ => {}
    }
}
