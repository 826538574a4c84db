//! The manual's field tables, from the same types as the CRDs.

use std::fmt::Write;

use crate::{Attribute, Definition, Shape, Type};

pub(crate) fn page(definition: &Definition) -> String {
    let kind = definition.kind;
    let mut markdown = format!(
        "<!-- Written by `cargo xtask generate`. -->\n# {kind} fields\n\n{}\n\n\
         `x[0]` is a list of one item. These fields go in `forProvider` or `initProvider`, and come back in\n\
         `status.atProvider` where the cloud returns them.\n\n\
         | Field | Type | A change | Removing it | Meaning |\n|---|---|---|---|---|\n",
        definition.parameters.description,
    );
    rows(&definition.parameters, "", &[], &mut |path, field, attributes| {
        let (change, removal) = consequences(attributes);
        let _ = writeln!(
            markdown,
            "| `{path}` | {} | {change} | {removal} | {} |",
            type_of(field),
            meaning(field)
        );
    });
    markdown.push_str("\n## Only in `status.atProvider`\n\n| Field | Type | Meaning |\n|---|---|---|\n");
    rows(&definition.report, "", &[], &mut |path, field, _| {
        let _ = writeln!(markdown, "| `{path}` | {} | {} |", type_of(field), field.description);
    });
    markdown
}

fn rows(
    shape: &Shape,
    prefix: &str,
    inherited: &[Attribute],
    row: &mut dyn FnMut(&str, &Shape, &[Attribute]),
) {
    for (name, field) in shape.fields() {
        let attributes = [inherited, &field.attributes].concat();
        let (suffix, inner) = match &field.ty {
            Type::List(item) => ("[]", &**item),
            _ if field.is(Attribute::Block) => ("[0]", field),
            _ => ("", field),
        };
        let path = format!("{prefix}{name}{suffix}");
        row(&path, field, &attributes);
        rows(inner, &format!("{path}."), &attributes, row);
    }
}

fn consequences(attributes: &[Attribute]) -> (&'static str, &'static str) {
    let has = |one| attributes.contains(&one);
    let effect = attributes
        .iter()
        .rev()
        .find_map(|one| if let Attribute::Effect(text) = one { Some(*text) } else { None });
    let change = match effect {
        Some(effect) => effect,
        None if has(Attribute::CreateOnly) => "none after creation",
        None if has(Attribute::Local) => "steers Rivet",
        None if has(Attribute::Immutable) => "refused",
        None if has(Attribute::NewNodes) => "in place; rolls under `shouldRoll`",
        None => "in place",
    };
    let removal = match () {
        () if has(Attribute::CreateOnly) || has(Attribute::Local) => "no cloud call",
        () if has(Attribute::Immutable) || has(Attribute::Kept) => "stops managing it",
        () => "clears it",
    };
    (change, removal)
}

fn type_of(field: &Shape) -> &'static str {
    match &field.ty {
        Type::Text | Type::Choice(_) | Type::Time => "text",
        Type::Bool => "boolean",
        Type::Whole => "whole number",
        Type::Number => "number",
        Type::Map => "map",
        Type::List(_) if field.is_set() => "set",
        Type::List(_) => "list",
        Type::Object(_) | Type::Any(_) => "object",
    }
}

fn meaning(field: &Shape) -> String {
    let notes = field.attributes.iter().filter_map(|one| match one {
        Attribute::Required => Some(" Required.".to_owned()),
        Attribute::RequiredUnless(other) => Some(format!(" Required without `{other}`.")),
        Attribute::Excludes(other) => Some(format!(" Excludes `{other}`.")),
        Attribute::AtLeast(least) => Some(format!(" At least {least}.")),
        Attribute::Between(least, most) => Some(format!(" From {least} to {most}.")),
        Attribute::OneOf(words) => Some(format!(" One of `{}`.", words.replace(' ', "`, `"))),
        Attribute::Sentinel(number) => Some(format!(" `{number}` means unset.")),
        _ => None,
    });
    field.description.clone() + &notes.collect::<String>()
}
