//! Keeps a spec's private values out of what a target or an operator says.

use rivet_runtime::{Error, Redactor};
use serde_json::Value;

/// Where people put passwords. Names of images and files stay readable, since errors turn on them.
const PRIVATE: [&str; 8] =
    ["args", "arguments", "command", "envVars", "hadoopConf", "javaOptions", "sparkConf", "value"];
/// Hiding every "true" and "10" would garble the text.
const SHORTEST: usize = 6;

pub fn scrub(text: &str, spec: &Value) -> String {
    let mut redactor = Redactor::default();
    hide(spec, false, &mut redactor);
    for trigger in spec["triggers"].as_array().into_iter().flatten() {
        hide(&trigger["metadata"], true, &mut redactor);
    }
    redactor.clean(text)
}

pub(super) fn scrub_error(error: Error, spec: &Value) -> Error {
    Error { quote: scrub(&error.quote, spec), ..error }
}

fn hide(value: &Value, private: bool, redactor: &mut Redactor) {
    match value {
        Value::String(text) if private && text.len() >= SHORTEST => redactor.hide_script(text),
        Value::Array(items) => items.iter().for_each(|item| hide(item, private, redactor)),
        Value::Object(members) => members
            .iter()
            .for_each(|(key, value)| hide(value, private || PRIVATE.contains(&&**key), redactor)),
        _ => {}
    }
}
