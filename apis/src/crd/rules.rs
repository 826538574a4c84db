//! Admission rules in CEL, from the fields' attributes.
//!
//! Every rule forgives an object that was stored in breach of it, so that a peer's leftovers can still
//! be edited and deleted. That needs `oldSelf`, which Kubernetes offers only outside of lists, so a rule
//! about a nested field sits on the top-level field above it.

use serde_json::{Value, json};

use crate::{Attribute, Shape, Type};

/// A condition in CEL, in which `$` is the value that it is about.
struct Check {
    holds: String,
    message: String,
}

impl Check {
    fn new(holds: impl Into<String>, message: String) -> Self {
        Self { holds: holds.into(), message }
    }

    /// The same check, about a value that contains the first one.
    fn lifted(self, inner: &str, wrap: impl Fn(String) -> String) -> Self {
        Self { holds: wrap(self.holds.replace('$', inner)), ..self }
    }

    fn within(self, field: &str) -> Self {
        self.lifted(&format!("$.{field}"), |holds| format!("(!has($.{field}) || {holds})"))
    }

    /// `unchanged` compares `self` with `$`. It stands in where running the check on the old value
    /// would be priced as unbounded.
    fn into_rule(self, unchanged: &str) -> Value {
        let bounded = !self.holds.contains(".all(") && !self.holds.contains(".matches(");
        let forgiven = if bounded { format!("!({})", self.holds) } else { unchanged.to_owned() };
        let (new, old) = (self.holds.replace('$', "self"), forgiven.replace('$', "oldSelf.value()"));
        json!({
            "rule": format!("{new} || (oldSelf.hasValue() && {old})"),
            "message": self.message,
            "optionalOldSelf": true,
        })
    }
}

/// Puts the rules about values on `forProvider` or `initProvider`.
pub(super) fn attach(parameters: &Shape, block: &str, schema: &mut Value) {
    let put = |schema: &mut Value, checks: Vec<Check>| {
        if !checks.is_empty() {
            schema["x-kubernetes-validations"] =
                checks.into_iter().map(|c| c.into_rule("self == $")).collect();
        }
    };
    let path = format!("spec.{block}");
    put(schema, value_checks(parameters, &path));
    for (name, field) in parameters.fields() {
        let path = format!("{path}.{name}");
        let mut checks = collect(field, &path, &value_checks);
        checks.extend(collect_blocks(field, &path));
        put(&mut schema["properties"][name], checks);
    }
    if block == "forProvider"
        && parameters.is(Attribute::FromTerraform)
        && let Some(rules) = schema["x-kubernetes-validations"].as_array_mut()
    {
        rules.extend(advice_on_switching(parameters));
    }
}

/// Rules that refuse nothing more, but add advice when an edit sets a field beside a stored one that excludes it.
///
/// The stored one may be in no manifest, since the peers late-initialise it, and admission cannot see who set it.
/// Moving it to `initProvider` is safe whoever did, while removing a field that Rivet owns clears it in the cloud.
fn advice_on_switching(parameters: &Shape) -> Vec<Value> {
    let mut rules = Vec::new();
    for (name, field) in parameters.fields().filter(|(_, field)| field.is_readable()) {
        let is_added = |(rival, other)| {
            let is_set = is_set(rival, other);
            format!("{} && !{}", is_set.replace('$', "self"), is_set.replace('$', "oldSelf"))
        };
        let added: Vec<_> = parameters.excluded_by(name).map(is_added).collect();
        if added.is_empty() {
            continue;
        }
        let stays = format!("has(oldSelf.{name}) && {}", is_set(name, field).replace('$', "self"));
        let patch = format!(
            r#"[{{"op":"move","from":"/spec/forProvider/{name}","path":"/spec/initProvider/{name}"}}]"#
        );
        rules.push(json!({
            "rule": format!("!({stays} && ({}))", added.join(" || ")),
            "message": format!(
                "if {name} is not in your manifest, let go of it with this patch, which leaves the cloud as it is, \
                 and apply again: kubectl patch KIND NAME --type=json -p '{patch}'"
            ),
        }));
    }
    rules
}

/// The rules of `spec`: a required field may come from either block, and only a writer needs it.
pub(super) fn required(parameters: &Shape) -> Vec<Value> {
    const READ_ONLY: &str = "!('*' in $.managementPolicies || 'Create' in $.managementPolicies || 'Update' in $.managementPolicies)";
    let initial = |name: &str| format!("(has($.initProvider) && has($.initProvider.{name}))");
    let given = |name: &str| format!("has($.forProvider.{name}) || {}", initial(name));
    let mut rules = Vec::new();
    for (name, field) in parameters.fields() {
        let path = format!("spec.forProvider.{name}");
        for one in &field.attributes {
            let holds = match one {
                Attribute::Required => given(name),
                Attribute::RequiredUnless(other) => format!("{} || {}", given(name), given(other)),
                _ => continue,
            };
            let check =
                Check::new(format!("{READ_ONLY} || {holds}"), format!("{path} is a required parameter"));
            rules.push(check.into_rule("false"));
        }
        let unchanged =
            format!("has($.forProvider.{name}) && self.forProvider.{name} == $.forProvider.{name}");
        for check in collect(field, &path, &presence_checks) {
            let excused = |holds| format!("{READ_ONLY} || {} || {holds}", initial(name));
            rules.push(check.within(name).lifted("$.forProvider", excused).into_rule(&unchanged));
        }
    }
    rules
}

/// What `checks_of` asks of this value and of all below it.
fn collect(shape: &Shape, path: &str, checks_of: &dyn Fn(&Shape, &str) -> Vec<Check>) -> Vec<Check> {
    if let Type::List(item) = &shape.ty {
        let variable = format!("x{}", path.matches("[]").count());
        // A list of text carries the attributes of its items.
        let checks = match item.ty {
            Type::Object(_) => collect(item, &format!("{path}[]"), checks_of),
            _ => checks_of(shape, path),
        };
        let each = |check: Check| check.lifted(&variable, |holds| format!("$.all({variable}, {holds})"));
        return checks.into_iter().map(each).collect();
    }
    let path = if shape.is(Attribute::Block) { &format!("{path}[0]") } else { path };
    let mut checks = checks_of(shape, path);
    for (name, field) in shape.fields() {
        let below = collect(field, &format!("{path}.{name}"), checks_of);
        checks.extend(below.into_iter().map(|check| check.within(name)));
    }
    if !shape.is(Attribute::Block) {
        return checks;
    }
    let first = |check: Check| check.lifted("$[0]", |holds| format!("(size($) == 0 || {holds})"));
    checks.into_iter().map(first).collect()
}

/// No block, this one or one below it, has a second item.
fn collect_blocks(shape: &Shape, path: &str) -> Vec<Check> {
    let single = |field: &Shape, path: &str| {
        let message = format!("{path} takes one item; merge the items into one");
        field.is(Attribute::Block).then(|| Check::new("size($) <= 1", message))
    };
    let of_fields = |shape: &Shape, path: &str| {
        let check = |(name, field)| Some(single(field, &format!("{path}.{name}"))?.within(name));
        shape.fields().filter_map(check).collect()
    };
    single(shape, path).into_iter().chain(collect(shape, path, &of_fields)).collect()
}

fn presence_checks(shape: &Shape, path: &str) -> Vec<Check> {
    // An object with nothing in it counts as unset.
    let any_set = shape.fields().map(|(name, field)| is_set(name, field)).collect::<Vec<_>>().join(" || ");
    let required = shape.fields().filter(|(_, field)| field.is(Attribute::Required));
    required
        .map(|(name, field)| {
            let holds = format!("({} || !({any_set}))", is_set(name, field));
            Check::new(holds, format!("{path}.{name} is a required parameter"))
        })
        .collect()
}

fn value_checks(shape: &Shape, path: &str) -> Vec<Check> {
    let quoted = |words: &str| format!("['{}']", words.replace(' ', "', '"));
    let mut checks = Vec::new();
    for one in &shape.attributes {
        let (holds, demand) = match *one {
            Attribute::AtLeast(least) => (format!("$ >= {least:?}"), format!("must be at least {least}")),
            Attribute::Between(least, most) => {
                (format!("$ >= {least:?} && $ <= {most:?}"), format!("must be from {least} to {most}"))
            }
            Attribute::OneOf(words) => (
                format!("$ == '' || $ in {}", quoted(words)),
                format!("must be one of {}", words.replace(' ', ", ")),
            ),
            Attribute::NoneOf(words) => (
                format!("!($ in {})", quoted(words)),
                format!("must not be any of {}", words.replace(' ', ", ")),
            ),
            // `\z` ends the text, because `$` has another meaning here.
            Attribute::Matches(pattern, words) => {
                (format!(r"$ == '' || $.matches(r'^(?:{pattern})\z')"), format!("must be {words}"))
            }
            Attribute::Rule(holds, demand) => {
                checks.push(Check::new(format!("({holds})"), format!("{path}: {demand}")));
                continue;
            }
            _ => continue,
        };
        let sentinels: String = sentinels(shape).map(|number| format!("$ == {number}.0 || ")).collect();
        checks.push(Check::new(format!("({sentinels}{holds})"), format!("{path} {demand}")));
    }
    for (name, field) in shape.fields() {
        for (rival, other) in shape.excluded_by(name).filter(|(rival, _)| name < *rival) {
            let holds = format!("!({} && {})", is_set(name, field), is_set(rival, other));
            checks.push(Check::new(
                holds,
                format!("{path}: {name} and {rival} exclude each other; remove one"),
            ));
        }
    }
    checks
}

/// Whether an object has this field, with a value that does not stand for "unset".
fn is_set(name: &str, field: &Shape) -> String {
    let value = format!("$.{name}");
    let first_is_set = |item: &Shape| {
        let any = item.fields().map(|(name, field)| is_set(name, field).replace('$', &format!("{value}[0]")));
        any.collect::<Vec<_>>().join(" || ")
    };
    let meant = match &field.ty {
        Type::Object(_) if field.is(Attribute::Block) => {
            format!(" && size({value}) > 0 && ({})", first_is_set(field))
        }
        // A loop over the items would be priced beyond what a rule may cost.
        Type::List(item) if matches!(item.ty, Type::Object(_)) => {
            format!(" && size({value}) > 0 && (size({value}) > 1 || {})", first_is_set(item))
        }
        Type::List(_) | Type::Map | Type::Text => format!(" && size({value}) > 0"),
        _ => sentinels(field).map(|number| format!(" && {value} != {number}.0")).collect(),
    };
    format!("(has({value}){meant})")
}

fn sentinels(shape: &Shape) -> impl Iterator<Item = i64> {
    shape
        .attributes
        .iter()
        .filter_map(|one| if let Attribute::Sentinel(number) = one { Some(*number) } else { None })
}
