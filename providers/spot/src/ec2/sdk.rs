//! The calls to EC2, page by page.

use aws_sdk_ec2::error::{ProvideErrorMetadata, SdkError};
use aws_sdk_ec2::types::{self, Filter, ImageState, SecurityGroupVpcAssociationState, Tag};
use jiff::Timestamp;
use rivet_apis::aws::AwsAccess;
use rivet_aws::{Account, failed_call};
use rivet_runtime::http::Http;
use rivet_runtime::{Error, Result, SignIn};
use tokio::sync::OnceCell;

use super::{Image, Network, Tagged};

/// The largest page that EC2 gives.
const PAGE: i32 = 1000;
/// Far above a region's quotas, so only a pattern such as `*` among public images gets here.
const MOST_ITEMS: usize = 20_000;

pub struct Client {
    account: Account,
    http: Http,
    sdk: OnceCell<aws_sdk_ec2::Client>,
}

impl Client {
    pub fn new(access: &AwsAccess, sign_in: &SignIn<'_>, http: &Http) -> Result<Self> {
        let account = Account::new(access, sign_in, http.clone())?;
        Ok(Self { account, http: http.clone(), sdk: OnceCell::new() })
    }

    pub async fn network(&self, kind: Network) -> Result<Vec<Tagged>> {
        let sdk = self.sdk().await;
        match kind {
            Network::Subnets => {
                self.pages("DescribeSubnets", |token| async {
                    let page = sdk.describe_subnets().max_results(PAGE).set_next_token(token).send().await?;
                    let subnets = page.subnets.into_iter().flatten();
                    let subnets = subnets.filter_map(|one| tagged(one.subnet_id, one.vpc_id, one.tags));
                    Ok((subnets.collect(), page.next_token))
                })
                .await
            }
            Network::SecurityGroups => {
                self.pages("DescribeSecurityGroups", |token| async {
                    let request = sdk.describe_security_groups().max_results(PAGE).set_next_token(token);
                    let page = request.send().await?;
                    let groups = page.security_groups.into_iter().flatten();
                    let groups = groups.filter_map(|one| tagged(one.group_id, one.vpc_id, one.tags));
                    Ok((groups.collect(), page.next_token))
                })
                .await
            }
            Network::Associations => {
                self.pages("DescribeSecurityGroupVpcAssociations", |token| async {
                    let request = sdk.describe_security_group_vpc_associations();
                    let page = request.max_results(PAGE).set_next_token(token).send().await?;
                    let all = page.security_group_vpc_associations.into_iter().flatten();
                    let ready =
                        all.filter(|one| one.state == Some(SecurityGroupVpcAssociationState::Associated));
                    let groups = ready.filter_map(|one| tagged(one.group_id, one.vpc_id, None));
                    Ok((groups.collect(), page.next_token))
                })
                .await
            }
        }
    }

    /// By a filter even for ids: given as ids, one that is missing would fail the whole call.
    pub async fn images(&self, owner: Option<&str>, filter: &str, values: &[String]) -> Result<Vec<Image>> {
        // EC2 takes a backslash for an escape, and our own patterns do not.
        let values = values.iter().map(|value| value.replace('\\', r"\\")).collect();
        let request = self
            .sdk()
            .await
            .describe_images()
            .set_owners(owner.map(|owner| vec![owner.to_owned()]))
            .filters(Filter::builder().name(filter).set_values(Some(values)).build())
            .include_deprecated(true)
            .max_results(PAGE);
        let now = self.http.clock.now();
        self.pages("DescribeImages", |token| async {
            let page = request.clone().set_next_token(token).send().await?;
            Ok((page.images().iter().filter_map(|one| image(one, now)).collect(), page.next_token))
        })
        .await
    }

    async fn sdk(&self) -> &aws_sdk_ec2::Client {
        // Boxed, since every pass would otherwise carry room for the loader.
        let connect = || Box::pin(async { aws_sdk_ec2::Client::new(&self.account.sdk_config().await) });
        self.sdk.get_or_init(connect).await
    }

    /// A page may be empty and still not be the last.
    async fn pages<T, E, F>(
        &self,
        operation: &'static str,
        page: impl Fn(Option<String>) -> F,
    ) -> Result<Vec<T>>
    where
        F: Future<Output = Result<(Vec<T>, Option<String>), SdkError<E>>>,
        E: ProvideErrorMetadata + std::error::Error + 'static,
    {
        let (mut items, mut token) = (Vec::new(), None);
        loop {
            let result = Box::pin(page(token)).await.map_err(|error| failed_call(&error));
            self.http.metrics.cloud_call("aws", operation, &result);
            let (more, next) = result.map_err(|error| error.within(operation))?;
            items.extend(more);
            if items.len() > MOST_ITEMS {
                return Err(Error::refused(format!("{operation} finds more than {MOST_ITEMS} items")));
            }
            token = next.filter(|token| !token.is_empty());
            if token.is_none() {
                return Ok(items);
            }
        }
    }
}

fn tagged(id: Option<String>, vpc: Option<String>, tags: Option<Vec<Tag>>) -> Option<Tagged> {
    let tags = tags.into_iter().flatten().filter_map(|tag| Some((tag.key?, tag.value.unwrap_or_default())));
    Some(Tagged { id: id?, vpc: vpc.unwrap_or_default(), tags: tags.collect() })
}

fn image(image: &types::Image, now: Timestamp) -> Option<Image> {
    image.state().filter(|state| **state == ImageState::Available)?;
    let root_device = image.root_device_name().unwrap_or_default();
    let root = image.block_device_mappings().iter().find(|device| device.device_name() == Some(root_device));
    let deprecation = image.deprecation_time().and_then(|time| time.parse::<Timestamp>().ok());
    Some(Image {
        id: image.image_id()?.to_owned(),
        name: image.name().unwrap_or_default().to_owned(),
        architecture: image.architecture()?.as_str().to_owned(),
        created: image.creation_date().unwrap_or_default().to_owned(),
        deprecated: deprecation.is_some_and(|time| time <= now),
        root_device: root_device.to_owned(),
        root_gib: root.and_then(|device| device.ebs()?.volume_size()).unwrap_or_default().into(),
    })
}
