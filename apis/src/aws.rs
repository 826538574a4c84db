//! The `aws` block of the ProviderConfigs that also reach AWS.

use schemars::JsonSchema;
use serde::Deserialize;

use crate::managed::SecretKey;
use crate::shape::{Attribute::*, is};

/// How to sign in to AWS.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct AwsAccess {
    /// An IAM role to take on with the keys or the identity. Rivet renews the role's keys before they expire.
    pub assume_role: Option<AwsRole>,
    /// The region, such as eu-west-1.
    pub region: String,
    /// For the source Secret: the key that holds an AWS credentials file with a default profile.
    #[schemars(transform = is![SecretRef])]
    pub secret_ref: Option<SecretKey>,
    /// Keys from a Secret, or the identity of Rivet's pod. A ProviderConfig in a namespace may use only Secret.
    pub source: AwsSource,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, JsonSchema)]
pub enum AwsSource {
    Secret,
    InjectedIdentity,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct AwsRole {
    /// The external id that the role's trust policy asks for.
    pub external_id: Option<String>,
    /// The role, such as arn:aws:iam::123456789012:role/rivet.
    pub role_arn: String,
    /// The session's name in audit logs; rivet if unset.
    pub session_name: Option<String>,
}
