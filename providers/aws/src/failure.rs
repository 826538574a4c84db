//! The SDK's errors as the runtime's. AWS's own sentences are left out: they differ from call to call, and
//! those about a signature repeat the session token.

use std::error::Error as StdError;
use std::time::Duration;

use aws_credential_types::provider::error::CredentialsError;
use aws_smithy_runtime_api::client::orchestrator::HttpResponse;
use aws_smithy_runtime_api::client::result::SdkError;
use aws_smithy_types::error::metadata::{ErrorMetadata, ProvideErrorMetadata};
use rivet_runtime::{Class, Error};

const THROTTLED_FOR: Duration = Duration::from_secs(5);

/// For a call that only reads.
pub fn failed_call<E>(error: &SdkError<E, HttpResponse>) -> Error
where
    E: ProvideErrorMetadata + StdError + 'static,
{
    let Some(status) = error.raw_response().map(|reply| reply.status().as_u16()) else {
        return match cause::<CredentialsError>(error) {
            Some(error) => failed_sign_in(error),
            None => unreachable_host(error)
                .unwrap_or_else(|| Error::new(Class::Transient, "the request to AWS could not be made")),
        };
    };
    let code = code(error.code());
    let class = match (status, code) {
        (429, _) | (_, Some("RequestLimitExceeded" | "Throttling")) => Class::Throttled(THROTTLED_FOR),
        (401 | 403, _) | (_, Some("AuthFailure" | "UnauthorizedOperation" | "RequestExpired")) => {
            Class::Unauthorized
        }
        (400..500, Some(_)) => Class::Refused,
        _ => Class::Transient,
    };
    let message = match code {
        Some(code) => format!("AWS answered {code}"),
        None => format!("AWS's reply, with status {status}, cannot be read"),
    };
    Error { code: code.unwrap_or_default().to_owned(), ..Error::new(class, message) }
}

pub fn failed_sign_in(error: &CredentialsError) -> Error {
    let answer = cause::<ErrorMetadata>(error).and_then(|metadata| code(metadata.code()));
    let why = match (answer, error) {
        (Some(code), _) => format!("STS answered {code}"),
        (None, CredentialsError::CredentialsNotLoaded(_)) => "Rivet's pod has no AWS identity".to_owned(),
        (None, _) => "the role or the pod's identity gave no keys".to_owned(),
    };
    unreachable_host(error)
        .unwrap_or_else(|| Error::new(Class::Unauthorized, why))
        .within("cannot sign in to AWS")
}

/// The transport's own error, if that is what lies behind this one.
fn unreachable_host(error: &(dyn StdError + 'static)) -> Option<Error> {
    cause::<Error>(error).map(|error| Error { class: Class::Transient, ..error.clone() })
}

fn cause<'a, T: StdError + 'static>(error: &'a (dyn StdError + 'static)) -> Option<&'a T> {
    std::iter::successors(Some(error), |&error| error.source()).find_map(|error| error.downcast_ref())
}

/// The code, if it looks like one.
fn code(code: Option<&str>) -> Option<&str> {
    code.filter(|code| (1..=80).contains(&code.len()) && code.bytes().all(|byte| byte.is_ascii_graphic()))
}
