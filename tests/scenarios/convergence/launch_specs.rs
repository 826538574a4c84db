//! Random launch specs and edits of them, from the kind's [`Shape`], so that a new field is covered by itself.
//!
//! A value here has objects for blocks, and nothing that stands for "unset", until it is written.

use std::collections::BTreeSet;

use fastrand::Rng;
use rivet_apis::spot::OCEAN_AWS_LAUNCH_SPEC;
use rivet_apis::{Attribute, Shape, Type};
use rivet_clouds::spot::OCEAN;
use serde_json::{Map, Value, json};

pub fn shape() -> &'static Shape {
    &OCEAN_AWS_LAUNCH_SPEC.parameters
}

pub struct Author {
    rng: Rng,
    /// What both blocks say together.
    pub whole: Value,
    /// Pointers to the parts that stand in initProvider. They keep their values while they do.
    initial: BTreeSet<String>,
}

impl Author {
    pub fn new(seed: u64) -> Self {
        let mut author = Self { rng: Rng::with_seed(seed), whole: Value::Null, initial: BTreeSet::new() };
        author.whole = author.vary("", shape(), &Value::Null);
        author.move_parts();
        author
    }

    pub fn edit(&mut self) {
        // A part that went from initProvider to nowhere would be left in the cloud.
        let mut pinned = self.initial.clone();
        self.move_parts();
        pinned.extend(self.initial.clone());
        let old = self.whole.clone();
        loop {
            self.whole = self.vary("", shape(), &old);
            if pinned.iter().all(|part| self.whole.pointer(part) == old.pointer(part)) {
                return;
            }
        }
    }

    /// Moves a field, or one key of a block, to initProvider, and perhaps another back.
    fn move_parts(&mut self) {
        self.initial.retain(|_| self.rng.u8(..3) > 0);
        let mut parts = Vec::new();
        for (name, value) in
            members(&self.whole).filter(|(name, _)| shape().field(name).unwrap().is_readable())
        {
            parts.push(format!("/{name}"));
            parts.extend(members(value).map(|(key, _)| format!("/{name}/{key}")));
        }
        let part = self.rng.choice(parts).unwrap();
        if !self.initial.iter().any(|other| other.starts_with(&part) || part.starts_with(other)) {
            self.initial.insert(part);
        }
    }

    /// The `spec` of a manifest. Once the group exists, initProvider may say anything.
    pub fn spec(&mut self, exists: bool) -> Value {
        let (mut managed, mut initial) = (self.whole.clone(), json!({}));
        for part in self.initial.clone() {
            let path: Vec<_> = part.split('/').skip(1).collect();
            let field = path.iter().fold(shape(), |shape, name| shape.field(name).unwrap());
            let mut value = managed.pointer_mut(&part).unwrap().take();
            if exists && !matches!(field.ty, Type::Object(_)) {
                value = self.vary(path[path.len() - 1], field, &Value::Null);
            }
            *path.iter().fold(&mut initial, |object, name| &mut object[*name]) = value;
        }
        json!({"forProvider": self.write(shape(), &managed), "initProvider": self.write(shape(), &initial)})
    }

    /// Another valid value, near `old` if there is one.
    fn vary(&mut self, name: &str, shape: &Shape, old: &Value) -> Value {
        match &shape.ty {
            Type::Object(_) => self.vary_object(name, shape, old),
            Type::List(item) => self.vary_list(name, shape, item, old),
            Type::Bool => self.rng.bool().into(),
            Type::Whole | Type::Number => self.number(shape),
            _ => self.text(name, shape).into(),
        }
    }

    fn vary_object(&mut self, name: &str, shape: &Shape, old: &Value) -> Value {
        let mut object = old.as_object().cloned().unwrap_or_default();
        let mut fields: Vec<_> = shape.fields().collect();
        // Selector terms stand in for another field, and need EC2.
        fields.retain(|(name, field)| field.is_readable() || shape.excluded_by(name).next().is_none());
        self.rng.shuffle(&mut fields);
        // A few of the top-level fields change at a time, and many within one of them.
        let odds = if name.is_empty() && !old.is_null() { 6 } else { 2 };
        for (name, field) in fields {
            let required = field.is(Attribute::Required);
            let touched = self.rng.u8(..odds) == 0 && !field.is(Attribute::Immutable);
            if touched && object.contains_key(name) && !required && self.rng.u8(..3) == 0 {
                object.remove(name);
            } else if touched || required && !object.contains_key(name) {
                let value = self.vary(name, field, object.get(name).unwrap_or(&Value::Null));
                shape.excluded_by(name).for_each(|(other, _)| drop(object.remove(other)));
                object.insert(name.to_owned(), value);
            }
        }
        mend(name, &mut object);
        if object.is_empty() { self.vary_object(name, shape, &Value::Null) } else { object.into() }
    }

    fn vary_list(&mut self, name: &str, list: &Shape, item: &Shape, old: &Value) -> Value {
        // A list of text carries the traits of its items.
        let item = if matches!(item.ty, Type::Text) {
            &{
                let mut text = list.clone();
                text.ty = Type::Text;
                text
            }
        } else {
            item
        };
        let mut items = old.as_array().cloned().unwrap_or_default();
        self.rng.shuffle(&mut items);
        items.resize(self.rng.usize(1..=if name == "sharing" { 1 } else { 3 }), Value::Null);
        let mut varied: Vec<Value> = Vec::new();
        for old in items {
            let mut value =
                if old.is_null() || self.rng.bool() { self.vary(name, item, &old) } else { old.clone() };
            if let Some(key) = list.key() {
                value[key] = old.get(key).cloned().unwrap_or_else(|| self.text(key, item).into());
            }
            let same = |other: &Value| list.key().map_or(*other == value, |key| other[key] == value[key]);
            if !varied.iter().any(same) {
                varied.push(value);
            }
        }
        varied.into()
    }

    /// Often an end of the range, where the zeroes and the defaults are.
    fn number(&mut self, shape: &Shape) -> Value {
        let range = shape.attributes.iter().find_map(|one| match *one {
            Attribute::AtLeast(least) => Some((least, least + 50.0)),
            Attribute::Between(least, most) => Some((least, most)),
            _ => None,
        });
        let (least, most) =
            range.unwrap_or((if shape.is(Attribute::AbsentIsZero) { 0.0 } else { 1.0 }, 50.0));
        let between = least + (most - least) * self.rng.f64();
        let number = self.rng.choice([least, most, between.ceil(), between]).unwrap();
        let whole = number.ceil() as i64;
        match shape.ty {
            Type::Number if number.fract() != 0.0 => {
                ((number * 8.0).ceil() / 8.0 + 0.0625).min(most - 0.5).into()
            }
            _ if shape.is(Attribute::Sentinel(whole)) => (whole + 1).into(),
            _ => whole.into(),
        }
    }

    fn text(&mut self, name: &str, shape: &Shape) -> String {
        let words = shape.attributes.iter().find_map(|one| match *one {
            Attribute::OneOf(words) | Attribute::UnsetUnless(words) => Some(words),
            _ => None,
        });
        let n = self.rng.u8(..10);
        match (words, name) {
            (Some(words), _) => self.rng.choice(words.split(' ').collect::<Vec<_>>()).unwrap().to_owned(),
            (_, "oceanId") => OCEAN.to_owned(),
            (_, "cronExpression") => format!("0 {n} * * *"),
            (_, "duration") => format!("1{n}h"),
            (_, "timeWindows") => format!("Mon:0{n}:00-Mon:0{n}:30"),
            (_, "iamInstanceProfile") if n < 5 => format!("arn:aws-cn:iam::1:instance-profile/profile-{n}"),
            (_, "noDevice") => String::new(),
            _ if shape.is(Attribute::MayBeEmpty) && n == 0 => String::new(),
            _ => format!("{name}-{n}"),
        }
    }

    /// As a manifest has it, with some absent fields spelt as sentinels or empty forms.
    fn write(&mut self, shape: &Shape, value: &Value) -> Value {
        match (&shape.ty, value) {
            (Type::Object(_), _) => {
                let mut object = Map::new();
                for (name, field) in shape.fields() {
                    let written = match &value[name] {
                        Value::Null => unset(field).filter(|_| self.rng.u8(..4) == 0),
                        value => Some(self.write(field, value)),
                    };
                    object.extend(written.map(|written| (name.to_owned(), written)));
                }
                if shape.is(Attribute::Block) { json!([object]) } else { object.into() }
            }
            (Type::List(item), Value::Array(items)) => {
                items.iter().map(|one| self.write(item, one)).collect()
            }
            _ => value.clone(),
        }
    }
}

fn members(value: &Value) -> impl Iterator<Item = (&String, &Value)> {
    value.as_object().into_iter().flatten()
}

fn unset(field: &Shape) -> Option<Value> {
    match field.ty {
        Type::Object(_) => Some(json!([{}])),
        Type::List(_) => Some(json!([])),
        Type::Text if !field.is(Attribute::MayBeEmpty) => Some(json!("")),
        _ => field
            .attributes
            .iter()
            .find_map(|one| if let Attribute::Sentinel(n) = one { Some(json!(n)) } else { None }),
    }
}

/// Meets the rules that are written in CEL. The simulator refuses a spec that breaks one which is missing here.
fn mend(name: &str, object: &mut Map<String, Value>) {
    let is = |key: &str, value: Value| object.get(key) == Some(&value);
    let has = |key: &str| object.contains_key(key);
    let number = |key: &str| object.get(key).and_then(Value::as_i64);
    let patch = match name {
        "ebs" if has("throughput") => json!({"volumeType": "gp3"}),
        "ebs" if !has("volumeType") && (has("dynamicIops") || has("dynamicVolumeSize")) => {
            json!({"volumeType": "io2"})
        }
        "blockDeviceMappings" if has("ebs") || has("virtualName") => json!({"noDevice": null}),
        "loadBalancers" if has("arn") => json!({"type": "TARGET_GROUP"}),
        "loadBalancers" if has("name") => json!({"type": "CLASSIC"}),
        "loadBalancers" => json!({"type": "CLASSIC", "name": "front"}),
        "optimizationWindows" if !has("windows") => json!({"isEnabled": false}),
        "resourceLimits" if number("minInstanceCount") > number("maxInstanceCount").or(Some(i64::MAX)) => {
            json!({"minInstanceCount": number("maxInstanceCount")})
        }
        "rollConfig" if !has("batchSizePercentage") => json!({"batchSizePercentage": 20}),
        "updatePolicy" if is("shouldRoll", true.into()) && !has("rollConfig") => {
            json!({"rollConfig": {"batchSizePercentage": 20}})
        }
        _ => return,
    };
    object.extend(members(&patch).map(|(key, value)| (key.clone(), value.clone())));
    object.retain(|_, value| !value.is_null());
}
