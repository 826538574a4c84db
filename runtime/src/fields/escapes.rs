//! Terraform's escapes, in the kinds that come from a peer.
//!
//! The peers hand every string to Terraform as a template, map keys and the values of Secrets too, so their users
//! write `$${` for `${` and `%%{` for `%{`. Rivet reads those alike. It evaluates nothing: a plain `${` stands for
//! itself.

use rivet_apis::{Attribute, Shape};
use serde_json::Value;

/// The text that `written` stands for. Of a longer run of `$` or `%` before a brace, Terraform drops just one.
pub(crate) fn unescape(written: &str) -> String {
    written.replace("$${", "${").replace("%%{", "%{")
}

fn escape(text: &str) -> String {
    text.replace("${", "$${").replace("%{", "%%{")
}

/// Whether the text has what Terraform takes for a template or an escape.
pub(crate) fn has_template(text: &str) -> bool {
    text.contains("${") || text.contains("%{")
}

/// A kind's parameters as the cloud is to get them.
pub(super) fn read(parameters: &Shape, written: Value) -> Value {
    if parameters.is(Attribute::FromTerraform) { convert(written, unescape) } else { written }
}

/// A kind's parameters as a manifest must write them, for [`read`] to give them back.
pub(super) fn write(parameters: &Shape, value: Value) -> Value {
    if parameters.is(Attribute::FromTerraform) { convert(value, escape) } else { value }
}

fn convert(value: Value, change: fn(&str) -> String) -> Value {
    let text = |text: String| if has_template(&text) { change(&text) } else { text };
    match value {
        Value::String(string) => text(string).into(),
        Value::Array(items) => items.into_iter().map(|item| convert(item, change)).collect(),
        Value::Object(members) => {
            members.into_iter().map(|(key, member)| (text(key), convert(member, change))).collect()
        }
        other => other,
    }
}

#[cfg(test)]
mod tests {
    use rivet_apis::tencentcloud::EMR_CLUSTER;
    use rivet_apis::workloads::SPARK_APPLICATION;
    use serde_json::json;

    use super::*;

    /// What Terraform 1.11 makes of each string in a `.tf.json` file.
    const TERRAFORM: [(&str, &str); 10] = [
        ("$${a}", "${a}"),
        ("$$${a}", "$${a}"),
        ("$$$${a}", "$$${a}"),
        ("%%{a}", "%{a}"),
        ("%%%{a}", "%%{a}"),
        ("$${$${a}}", "${${a}}"),
        ("$$%%{a}", "$$%{a}"),
        (r"\$${a}", r"\${a}"),
        ("$$ {", "$$ {"),
        ("a$$", "a$$"),
    ];

    #[test]
    fn text_is_read_as_terraform_reads_it_and_written_back_the_same() {
        for (written, meant) in TERRAFORM {
            assert_eq!(unescape(written), meant);
            assert_eq!(escape(meant), written);
        }
        assert_eq!(unescape("${a} %{b}"), "${a} %{b}");
    }

    #[test]
    fn escapes_hold_in_keys_and_at_any_depth_but_only_in_the_kinds_of_a_peer() {
        let written = json!({"tags": {"k$${a}": "v%%{b}"}, "list": [{"args": ["$${c}"]}]});
        let meant = json!({"tags": {"k${a}": "v%{b}"}, "list": [{"args": ["${c}"]}]});
        assert_eq!(read(&EMR_CLUSTER.parameters, written.clone()), meant);
        assert_eq!(write(&EMR_CLUSTER.parameters, meant), written);
        assert_eq!(read(&SPARK_APPLICATION.parameters, written.clone()), written);
        assert_eq!(write(&SPARK_APPLICATION.parameters, written.clone()), written);
    }
}
