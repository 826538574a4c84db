//! References between resources. One attribute on an id field declares each, at any depth:
//!
//! ```text
//! #[schemars(transform = is![RefersTo("VPC", "vpcId")])]
//! pub vpc_id: Option<String>,      // gains the siblings vpcIdRef and vpcIdSelector
//! ```

use std::collections::BTreeMap;

use crate::managed::{Reference, Selector};
use crate::{Attribute, Definition, KINDS, Shape, Type};

/// An id field that another resource can fill, and the two fields beside it that name that resource.
#[derive(Clone, Debug)]
pub struct ReferenceField {
    /// The field that takes the id. `None` if it is [`Attribute::Unstored`].
    pub id: Option<&'static str>,
    /// The key that takes the id, if that field is a map.
    pub key: Option<&'static str>,
    /// Whether the field holds a list of ids.
    pub many: bool,
    /// The kind that it refers to.
    pub kind: &'static str,
    /// The sibling that names the target, such as `vpcIdRef`.
    pub reference: &'static str,
    /// The sibling that chooses the target by labels, such as `vpcIdSelector`.
    pub selector: &'static str,
}

impl ReferenceField {
    /// The definition of the kind that it refers to.
    pub fn target(&self) -> Option<&'static Definition> {
        KINDS.into_iter().find(|definition| definition.kind == self.kind)
    }
}

impl Shape {
    /// Every reference in this shape, at any depth.
    pub fn all_references(&self) -> Vec<&ReferenceField> {
        let below: Vec<&Shape> = match &self.ty {
            Type::List(item) => vec![item],
            _ => self.fields().map(|(_, field)| field).collect(),
        };
        self.references.iter().chain(below.into_iter().flat_map(Shape::all_references)).collect()
    }
}

/// Finds the references among an object's fields, and adds each sibling that the type does not declare itself.
pub(crate) fn expand(fields: &mut BTreeMap<&'static str, Shape>) -> Vec<ReferenceField> {
    let references: Vec<_> = fields.iter().flat_map(|(name, field)| declared_by(name, field)).collect();
    fields.retain(|_, field| !field.is(Attribute::Unstored));
    for ReferenceField { id, many, kind, reference, selector, .. } in &references {
        fields.entry(reference).or_insert_with(|| {
            let shape = if *many { Shape::of::<Vec<Reference>>() } else { Shape::of::<Reference>() };
            sibling(shape, format!("The {kind} whose id goes into {}.", id.unwrap_or("the request")))
        });
        let chooses = format!("Chooses {reference} by labels.");
        fields.entry(selector).or_insert_with(|| sibling(Shape::of::<Selector>(), chooses));
    }
    references
}

fn declared_by(name: &'static str, field: &Shape) -> Vec<ReferenceField> {
    let many = matches!(field.ty, Type::List(_));
    let declared = |attribute: &Attribute| {
        let (key, kind, stem) = match *attribute {
            Attribute::RefersTo(kind, stem) => (None, kind, stem),
            Attribute::KeyRefersTo(key, kind, stem) => (Some(key), kind, stem),
            _ => return None,
        };
        Some(ReferenceField {
            id: (!field.is(Attribute::Unstored)).then_some(name),
            key,
            many,
            kind,
            // Shapes are built once, and last as long as the process.
            reference: format!("{stem}{}", if many { "Refs" } else { "Ref" }).leak(),
            selector: format!("{stem}Selector").leak(),
        })
    };
    field.attributes.iter().filter_map(declared).collect()
}

fn sibling(mut shape: Shape, description: String) -> Shape {
    shape.attributes.extend([Attribute::Local, Attribute::Unreported]);
    Shape { description, ..shape }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_reference_names_a_kind_that_exists() {
        let references: Vec<_> = KINDS.iter().flat_map(|kind| kind.parameters.all_references()).collect();
        assert!(!references.is_empty());
        for reference in references {
            assert!(reference.target().is_some(), "{reference:?}");
        }
    }
}
