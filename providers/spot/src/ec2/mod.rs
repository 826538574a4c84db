//! What EC2 knows of subnets, security groups and images, read in bulk and shared by a config's resources.

mod batch_cache;
mod sdk;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;
use std::time::Duration;

use rivet_apis::spot::{Ec2Access, ImageTerm};
use rivet_runtime::http::Http;
use rivet_runtime::{Error, Result, SignIn};
use wildmatch::WildMatch;

use self::batch_cache::{BatchCache, Source};
use self::sdk::Client;

const DEFAULT_REFRESH_SECONDS: u32 = 300;
/// The longest value that a filter of EC2's takes.
const LONGEST_PATTERN: usize = 255;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Network {
    Subnets,
    SecurityGroups,
    /// Each security group once for every further VPC that it may be used in, without its tags.
    Associations,
}

/// A subnet or a security group.
#[derive(Debug)]
pub struct Tagged {
    pub id: String,
    pub vpc: String,
    pub tags: BTreeMap<String, String>,
}

/// An image that nodes can boot from.
#[derive(Clone, Debug)]
pub struct Image {
    pub id: String,
    pub name: String,
    pub architecture: String,
    /// In ISO 8601, which sorts by time.
    pub created: String,
    pub deprecated: bool,
    pub root_device: String,
    pub root_gib: i64,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum ImageSearch {
    ById,
    ByName { owner: String },
}

pub struct Ec2 {
    client: Client,
    /// How long an answer serves a resource that has nothing to change.
    pub refresh: Duration,
    networks: BatchCache<Network>,
    images: BatchCache<ImageSearch>,
}

impl Ec2 {
    pub fn connect(
        Ec2Access { access, refresh_seconds }: Ec2Access,
        sign_in: &SignIn<'_>,
        http: &Http,
    ) -> Result<Self> {
        let refresh = Duration::from_secs(refresh_seconds.unwrap_or(DEFAULT_REFRESH_SECONDS).max(1).into());
        let client = Client::new(&access, sign_in, http)
            .map_err(|error| error.within("the ProviderConfig's aws block"))?;
        Ok(Self { client, refresh, networks: BatchCache::new(refresh), images: BatchCache::new(refresh) })
    }

    /// All that the region has: one list serves every selector and every check.
    pub async fn network(&self, kind: Network, max_age: Duration) -> Result<Vec<Arc<Tagged>>> {
        self.networks.get(&self.client, &kind, &[String::new()].into(), max_age).await
    }

    /// Those of these images that are available.
    pub async fn images(&self, ids: &BTreeSet<String>, max_age: Duration) -> Result<Vec<Arc<Image>>> {
        // Anything else is no id, and a wildcard in it would fetch every public image.
        let is_id = |id: &&String| {
            id.len() <= LONGEST_PATTERN && id.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-')
        };
        let ids = ids.iter().filter(is_id).cloned().collect();
        self.images.get(&self.client, &ImageSearch::ById, &ids, max_age).await
    }

    pub async fn images_named(&self, term: &ImageTerm, max_age: Duration) -> Result<Vec<Arc<Image>>> {
        if term.name.len() > LONGEST_PATTERN {
            return Err(Error::refused(format!("a name has at most {LONGEST_PATTERN} characters")));
        }
        let search = ImageSearch::ByName { owner: term.owner.clone() };
        self.images.get(&self.client, &search, &[term.name.clone()].into(), max_age).await
    }
}

impl Source for Network {
    type Client = Client;
    type Item = Tagged;

    async fn fetch(&self, client: &Client, _: &[String]) -> Result<Vec<Tagged>> {
        client.network(*self).await
    }

    fn answers(&self, _: &str, _: &Tagged) -> bool {
        true
    }
}

impl Source for ImageSearch {
    type Client = Client;
    type Item = Image;

    async fn fetch(&self, client: &Client, keys: &[String]) -> Result<Vec<Image>> {
        match self {
            Self::ById => client.images(None, "image-id", keys).await,
            Self::ByName { owner } => client.images(Some(owner), "name", keys).await,
        }
    }

    fn answers(&self, key: &str, image: &Image) -> bool {
        match self {
            Self::ById => image.id == key,
            Self::ByName { .. } => matches(key, &image.name),
        }
    }
}

/// EC2's wildcards: `*` stands for any text, and `?` for one character.
pub fn matches(pattern: &str, text: &str) -> bool {
    WildMatch::new(pattern).matches(text)
}

#[cfg(test)]
mod tests {
    use super::matches;

    #[test]
    fn wildcards_cover_the_whole_text_and_nothing_else_is_special() {
        for (pattern, text, expected) in [
            ("", "", true),
            ("*", "", true),
            ("?", "", false),
            ("node", "node-1", false),
            ("node-1", "node", false),
            ("Node", "node", false),
            ("node-1.3?-*", "node-1.33-v2", true),
            ("node-1.3", "node-1x3", false),
            ("*-v*-gpu", "a-v1-gpu-v2-gpu", true),
            ("*-gpu", "a-gpu-b", false),
            ("[a]?", "[a]é", true),
            (&"*a".repeat(100), &format!("{}b", "a".repeat(200)), false),
        ] {
            assert_eq!(matches(pattern, text), expected, "{pattern} on {text}");
        }
    }
}
