//! A plan as text for people, as JSON for programs, and as an exit code.

use std::fmt::Write;
use std::process::ExitCode;

use anstyle::{AnsiColor, Style};
use rivet_runtime::{Impact, Outcome, Preview, Standing};
use serde_json::{Map, Value, json};

use super::Planned;

#[derive(Clone, Copy, PartialEq)]
enum Verdict {
    Create,
    Update,
    Delete,
    Release,
    Refused,
    Held,
    Drift,
    Error,
    Paused,
    Unchanged,
}

/// The verdict, its name in JSON, its words in the summary, its sign and its colour.
const VERDICTS: [(Verdict, &str, &str, char, AnsiColor); 10] = [
    (Verdict::Create, "create", "to create", '+', AnsiColor::Green),
    (Verdict::Update, "update", "to update", '~', AnsiColor::Yellow),
    (Verdict::Delete, "delete", "to delete", '-', AnsiColor::Red),
    (Verdict::Release, "release", "to release", '-', AnsiColor::Yellow),
    (Verdict::Refused, "refused", "refused", 'x', AnsiColor::Red),
    (Verdict::Held, "held", "held", '=', AnsiColor::Cyan),
    (Verdict::Drift, "drift", "drifted but only observed", '?', AnsiColor::Cyan),
    (Verdict::Error, "error", "failed", '!', AnsiColor::Red),
    (Verdict::Paused, "paused", "paused", ' ', AnsiColor::BrightBlack),
    (Verdict::Unchanged, "none", "unchanged", ' ', AnsiColor::BrightBlack),
];

fn verdict(Preview { outcome, changes, error, .. }: &Preview) -> Verdict {
    let any = |test: fn(&Standing) -> bool| changes.iter().any(|planned| test(&planned.standing));
    match outcome {
        _ if error.is_some() => Verdict::Error,
        Outcome::Unknown => Verdict::Error,
        Outcome::Paused => Verdict::Paused,
        Outcome::Create { .. } => Verdict::Create,
        Outcome::Delete => Verdict::Delete,
        Outcome::Release => Verdict::Release,
        Outcome::Missing => Verdict::Drift,
        Outcome::Update { owes } if *owes || any(|one| *one == Standing::Open) => Verdict::Update,
        Outcome::Update { .. } | Outcome::Observe if changes.is_empty() => Verdict::Unchanged,
        Outcome::Update { .. } if any(|one| matches!(one, Standing::Refused(_))) => Verdict::Refused,
        Outcome::Update { .. } if any(|one| *one == Standing::Held) => Verdict::Held,
        Outcome::Held => Verdict::Held,
        Outcome::Update { .. } | Outcome::Observe => Verdict::Drift,
    }
}

fn count(plan: &[Planned], wanted: Verdict) -> usize {
    plan.iter().filter(|one| verdict(&one.preview) == wanted).count()
}

pub fn exit_code(plan: &[Planned]) -> ExitCode {
    match (count(plan, Verdict::Error), count(plan, Verdict::Paused) + count(plan, Verdict::Unchanged)) {
        (1.., _) => ExitCode::FAILURE,
        (_, quiet) if quiet < plan.len() => ExitCode::from(2),
        _ => ExitCode::SUCCESS,
    }
}

pub fn text(plan: &[Planned], skipped: usize) -> String {
    let mut text = String::new();
    for Planned { kind, namespace, name, preview } in plan {
        let (verdict, word, _, sign, colour) = VERDICTS[verdict(preview) as usize];
        if verdict == Verdict::Unchanged && preview.notes.is_empty() {
            continue;
        }
        let mut line = |style: Style, content: String| {
            // Text from a cloud or a file must not steer the terminal.
            let _ = writeln!(text, "{style}{}{style:#}", content.replace(char::is_control, " "));
        };
        let namespace = namespace.as_ref().map(|namespace| format!("{namespace}/")).unwrap_or_default();
        let id = preview.id.as_ref().map(|id| format!(" ({id})")).unwrap_or_default();
        let headline = match &preview.outcome {
            Outcome::Create { nodes: nodes @ 1.., .. } => format!("create, {}", Impact::Buys(*nodes)),
            Outcome::Missing if verdict == Verdict::Drift => {
                "missing, and its policies do not allow Create".to_owned()
            }
            Outcome::Observe if verdict == Verdict::Drift => {
                "differs, and its policies do not allow Update".to_owned()
            }
            _ if verdict == Verdict::Unchanged => "no change".to_owned(),
            _ => word.to_owned(),
        };
        line(colour.on_default().bold(), format!("{sign} {kind} {namespace}{name}{id}: {headline}"));
        if let Outcome::Create { parameters: Value::Object(parameters), .. } = &preview.outcome {
            parameters.iter().for_each(|(field, value)| line(Style::new(), format!("    {field}: {value}")));
        }
        for planned @ rivet_runtime::Planned { change, .. } in &preview.changes {
            let show =
                |value: &Option<Value>| value.as_ref().map_or_else(|| "unset".to_owned(), Value::to_string);
            let values = match (change.sensitive, &change.wanted) {
                (true, Some(_)) => "changed".to_owned(),
                (true, None) => "cleared".to_owned(),
                (false, _) => format!("{} -> {}", show(&change.actual), show(&change.wanted)),
            };
            let (style, consequence) = match (&planned.impact, &planned.standing) {
                _ if verdict == Verdict::Drift => (Style::new(), String::new()),
                (Impact::Harmless, Standing::Open) => {
                    (Style::new(), format!("  [{}]", planned.consequence()))
                }
                _ => (AnsiColor::Red.on_default(), format!("  [{}]", planned.consequence())),
            };
            line(style, format!("    {}: {values}{consequence}", change.name));
        }
        preview.notes.iter().chain(&preview.error).for_each(|note| line(Style::new(), format!("    {note}")));
        text.push('\n');
    }

    let counts = VERDICTS.iter().map(|(verdict, _, words, ..)| (count(plan, *verdict), words));
    let mut parts: Vec<_> =
        counts.filter(|(count, _)| *count > 0).map(|(count, words)| format!("{count} {words}")).collect();
    if parts.is_empty() {
        parts.push("no resources".to_owned());
    }
    let others = match skipped {
        0 => String::new(),
        1 => " Skipped 1 object of another kind.".to_owned(),
        _ => format!(" Skipped {skipped} objects of other kinds."),
    };
    text + &format!("Plan: {}.{others}\n", parts.join(", "))
}

pub fn json(plan: &[Planned], skipped: usize) -> String {
    let resource = |Planned { kind, namespace, name, preview }: &Planned| {
        let mut resource = json!({
            "kind": kind,
            "namespace": namespace,
            "name": name,
            "externalName": preview.id,
            "action": VERDICTS[verdict(preview) as usize].1,
            "changes": preview.changes.iter().map(change).collect::<Vec<_>>(),
            "notes": preview.notes,
            "error": preview.error,
        });
        if let Outcome::Create { parameters, nodes } = &preview.outcome {
            resource["parameters"] = parameters.clone();
            resource["buysNodes"] = (*nodes).into();
        }
        resource
    };
    let mut summary: Map<_, _> = VERDICTS
        .iter()
        .map(|(verdict, name, ..)| ((*name).to_owned(), count(plan, *verdict).into()))
        .collect();
    summary.insert("skipped".into(), skipped.into());
    format!("{:#}\n", json!({"resources": plan.iter().map(resource).collect::<Vec<_>>(), "summary": summary}))
}

fn change(rivet_runtime::Planned { change, impact, standing, .. }: &rivet_runtime::Planned) -> Value {
    let mut entry = match (standing, impact) {
        (Standing::Held, _) => json!({"consequence": "held", "reason": impact.to_string()}),
        (Standing::Deferred(reason), _) => json!({"consequence": "deferred", "reason": reason}),
        (Standing::Refused(reason), _) => json!({"consequence": "refused", "reason": reason}),
        (_, Impact::Harmless) => json!({"consequence": "inPlace"}),
        (_, Impact::Buys(count)) => json!({"consequence": "buysNodes", "count": count}),
        (_, Impact::Removes(nodes)) => json!({"consequence": "removesNodes", "nodes": nodes}),
        (_, Impact::Rolls) => json!({"consequence": "rolls"}),
        (_, Impact::Disrupts(_) | Impact::Destroys(_)) => {
            json!({"consequence": "disrupts", "reason": impact.to_string()})
        }
    };
    entry["field"] = change.name.as_str().into();
    entry["from"] = json!(change.actual);
    entry["to"] = json!(change.wanted);
    entry
}
