//! A type's fields and their attributes, as data.

use std::collections::BTreeMap;

use schemars::{JsonSchema, Schema, generate::SchemaSettings};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::references::{self, ReferenceField};

const ATTRIBUTES_KEY: &str = "x-rivet-attributes";

/// A fact about a field that its Rust type cannot express.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Attribute {
    // How it is written.
    /// An object that manifests write as a list of one item, after Terraform's habit.
    Block,
    /// A list in which order and repeats mean nothing.
    Set,
    /// A [`Attribute::Set`] that server-side apply also merges as one.
    MergedSet,
    /// A list of objects that this key tells apart. Without it, position does.
    KeyedBy(&'static str),
    /// A number that stands for "unset".
    Sentinel(i64),
    /// A word that stands for "unset".
    TextSentinel(&'static str),
    /// An empty string or object is a value here, and elsewhere stands for "unset".
    MayBeEmpty,
    /// Any text but these words, which spaces separate, stands for "unset".
    UnsetUnless(&'static str),
    /// The cloud treats absence like `0`, `false` or `""`.
    AbsentIsZero,
    /// Names a Secret that the runtime loads for the kind.
    SecretRef,
    /// An id that a resource of the named kind can supply. The second word starts the names of the two
    /// siblings that say which resource: `vpcId` gives `vpcIdRef` and `vpcIdSelector`.
    RefersTo(&'static str, &'static str),
    /// The same for one key of a map: the key, the kind and the start of the siblings' names.
    KeyRefersTo(&'static str, &'static str, &'static str),
    /// An id that is in no manifest, because the kind needs the target's parameters and not its id.
    Unstored,
    /// Another API's own object: JSON that is passed on as written, and compared key by key.
    Verbatim,
    /// The JSON that the API server fills in.
    Defaults(&'static str),
    /// A list of objects that server-side apply merges by this key.
    MergedBy(&'static str),
    /// On a kind's parameters: they come from a peer that runs Terraform. All their text has Terraform's escapes,
    /// and a stored spec may hold fields that the peer has copied from the cloud.
    FromTerraform,
    ClusterOnly,
    NamespacedOnly,

    // What a change does. Fields below one inherit these.
    /// Readable, but fixed at creation.
    Immutable,
    /// Sent at creation and never read back.
    CreateOnly,
    /// Steers Rivet, and is not stored in the cloud.
    Local,
    /// Removing it from the spec only stops managing it.
    Kept,
    /// Reaches running nodes only when they are replaced.
    NewNodes,
    /// What a change does, for the manual, where no other attribute says it.
    Effect(&'static str),
    /// Copied from the cloud into a spec that lacks it.
    LateInit,
    /// Never shown in a message.
    Sensitive,
    /// Left out of `atProvider`.
    Unreported,

    // What admission checks.
    Required,
    RequiredUnless(&'static str),
    AtLeast(f64),
    Between(f64, f64),
    /// Allowed values, separated by spaces.
    OneOf(&'static str),
    /// Refused values, separated by spaces.
    NoneOf(&'static str),
    /// A regular expression, and what it asks for in words.
    Matches(&'static str, &'static str),
    /// The cloud holds this field or the named sibling, never both.
    Excludes(&'static str),
    /// CEL in which `$` is the value, and the message when it is false.
    Rule(&'static str, &'static str),
}

/// Attaches attributes to a field: `#[schemars(transform = is![Set, NewNodes])]`.
#[macro_export]
macro_rules! is {
    ($($one:expr),+ $(,)?) => { $crate::attach([$($one),+]) };
}
pub(crate) use crate::is;

/// What [`is!`] expands to.
pub fn attach<const N: usize>(attributes: [Attribute; N]) -> impl FnMut(&mut Schema) {
    move |schema| {
        let list = schema.ensure_object().entry(ATTRIBUTES_KEY).or_insert_with(|| Value::Array(Vec::new()));
        if let Value::Array(list) = list {
            list.extend(attributes.iter().map(|one| serde_json::json!(one)));
        }
    }
}

pub(crate) fn schema_of<T: JsonSchema>() -> Value {
    let settings = SchemaSettings::default().with(|settings| settings.inline_subschemas = true);
    settings.into_generator().into_root_schema_for::<T>().to_value()
}

#[derive(Clone, Debug)]
pub enum Type {
    Text,
    /// Text from a closed list.
    Choice(Vec<&'static str>),
    Time,
    Bool,
    Whole,
    Number,
    /// Text by key.
    Map,
    /// A [`Attribute::Verbatim`] value, with its JSON Schema.
    Any(&'static Value),
    List(Box<Shape>),
    Object(BTreeMap<&'static str, Shape>),
}

#[derive(Clone, Debug)]
pub struct Shape {
    pub ty: Type,
    pub attributes: Vec<Attribute>,
    /// The references among an object's own fields.
    pub references: Vec<ReferenceField>,
    pub(crate) description: String,
    /// The schema itself demands the field, whatever the management policies.
    pub(crate) mandatory: bool,
}

impl Shape {
    pub fn of<T: JsonSchema>() -> Self {
        // Built once for each type, and borrowed from for the life of the process.
        Self::read(Box::leak(Box::new(schema_of::<T>())))
    }

    fn read(schema: &'static Value) -> Self {
        let name = schema["type"].as_str().or(schema["type"][0].as_str());
        let attributes: Vec<Attribute> = Vec::deserialize(&schema[ATTRIBUTES_KEY]).unwrap_or_default();
        let mut references = Vec::new();
        let ty = match (name, &schema["enum"], &schema["properties"]) {
            _ if attributes.contains(&Attribute::Verbatim) => Type::Any(schema),
            (_, Value::Array(choices), _) => Type::Choice(choices.iter().filter_map(Value::as_str).collect()),
            (_, _, Value::Object(properties)) => {
                let required = schema["required"].as_array().map_or(&[][..], Vec::as_slice);
                let field = |(name, schema): (&'static String, _)| {
                    let mandatory = required.iter().any(|required| required == name);
                    (name.as_str(), Self { mandatory, ..Self::read(schema) })
                };
                let mut fields = properties.iter().map(field).collect();
                references = references::expand(&mut fields);
                Type::Object(fields)
            }
            (Some("object"), ..) => Type::Map,
            (Some("array"), ..) => Type::List(Box::new(Self::read(&schema["items"]))),
            (Some("boolean"), ..) => Type::Bool,
            (Some("integer"), ..) => Type::Whole,
            (Some("number"), ..) => Type::Number,
            _ if schema["format"] == "date-time" => Type::Time,
            _ => Type::Text,
        };
        Self {
            ty,
            attributes,
            references,
            description: schema["description"].as_str().unwrap_or_default().replace('\n', " "),
            mandatory: false,
        }
    }

    pub fn is(&self, wanted: Attribute) -> bool {
        self.attributes.contains(&wanted)
    }

    pub fn is_set(&self) -> bool {
        self.is(Attribute::Set) || self.is(Attribute::MergedSet)
    }

    /// Whether the cloud can be asked for this field's value.
    pub fn is_readable(&self) -> bool {
        !(self.is(Attribute::CreateOnly) || self.is(Attribute::Local))
    }

    /// The fields of an object; nothing for other types.
    pub fn fields(&self) -> impl Iterator<Item = (&'static str, &Shape)> {
        let fields = if let Type::Object(fields) = &self.ty { Some(fields) } else { None };
        fields.into_iter().flatten().map(|(name, shape)| (*name, shape))
    }

    /// All that lies within a verbatim value has that value's shape.
    pub fn field(&self, name: &str) -> Option<&Shape> {
        match &self.ty {
            Type::Object(fields) => fields.get(name),
            Type::Any(_) => Some(self),
            _ => None,
        }
    }

    pub fn key(&self) -> Option<&'static str> {
        self.attributes
            .iter()
            .find_map(|one| if let Attribute::KeyedBy(key) = one { Some(*key) } else { None })
    }

    /// The fields of this object that cannot stand beside `name`.
    pub fn excluded_by<'a>(&'a self, name: &'a str) -> impl Iterator<Item = (&'static str, &'a Shape)> {
        let excludes = |shape: &Shape, other: &str| {
            shape
                .attributes
                .iter()
                .any(|one| matches!(one, Attribute::Excludes(excluded) if *excluded == other))
        };
        self.fields().filter(move |(other, shape)| {
            excludes(shape, name) || self.field(name).is_some_and(|own| excludes(own, other))
        })
    }
}
