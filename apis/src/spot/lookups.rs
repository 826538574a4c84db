//! Choosing subnets, security groups and images in EC2, instead of giving their ids.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::aws::AwsAccess;
use crate::config::ConfigSpec;
use crate::shape::{Attribute::*, is};

/// How to sign in to Spot.
#[derive(Deserialize, JsonSchema)]
pub struct SpotConfig {
    #[serde(flatten)]
    pub common: ConfigSpec,
    /// Lets launch specs choose subnets, security groups and images in EC2, and has their ids checked
    /// before they are sent to Spot.
    pub aws: Option<Ec2Access>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Ec2Access {
    #[serde(flatten)]
    pub access: AwsAccess,
    /// How long EC2's answers serve a launch spec that has nothing to change; 300 if unset.
    pub refresh_seconds: Option<u32>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[schemars(transform = is![Rule("has($.tags) && size($.tags) > 0", "a term needs at least one tag")])]
pub struct TagTerm {
    /// The tags that a match has, all of them. In a value, * stands for any text and ? for one character.
    pub tags: BTreeMap<String, String>,
}

#[derive(Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[schemars(transform = is![Rule(
    "has($.name) && size($.name) > 0 && has($.owner) && size($.owner) > 0",
    "a term needs a name and an owner",
)])]
pub struct ImageTerm {
    /// The AMI's name, in which * stands for any text and ? for one character.
    pub name: String,
    /// An AWS account id, self, amazon or aws-marketplace. Anyone can publish an AMI under any name.
    pub owner: String,
}

#[derive(Default, Serialize, JsonSchema)]
#[serde(default, rename_all = "camelCase")]
pub struct Selected {
    /// The AMIs that imageSelectorTerms chose.
    pub images: Vec<SelectedImage>,
    /// The AMIs that it would choose under takeNewerImages, where they differ.
    pub newer_images: Vec<SelectedImage>,
    /// The ids that securityGroupSelectorTerms chose.
    pub security_groups: Vec<String>,
    /// The ids that subnetSelectorTerms chose.
    pub subnet_ids: Vec<String>,
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct SelectedImage {
    /// x86_64 or arm64.
    pub architecture: Option<String>,
    /// The AMI's id.
    pub image_id: Option<String>,
    /// The AMI's name.
    pub name: Option<String>,
}
