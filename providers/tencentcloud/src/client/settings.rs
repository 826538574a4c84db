//! From a ProviderConfig and its credentials to an identity and a place.

use rivet_apis::tencentcloud::{Site, TencentConfig};
use rivet_runtime::{CredentialsJson, Error, Login, Result};

use super::identity::{Base, Identity};
use super::sign::Keys;

const DEFAULT_REGION: &str = "ap-guangzhou";

pub struct Settings {
    pub identity: Identity,
    pub region: String,
    pub site: Site,
}

impl Settings {
    pub fn read(config: TencentConfig, login: Login) -> Result<Self> {
        let (base, region) = match login {
            Login::Text(text) => {
                let json = CredentialsJson::parse(&text)?;
                let token = json.optional("token")?.or(json.optional("security_token")?).map(Into::into);
                let keys =
                    Keys { id: json.required("secret_id")?, secret: json.required("secret_key")?, token };
                (Base::Keys(keys), json.optional("region")?.map(str::to_owned))
            }
            Login::Injected => {
                let variable = |name| {
                    let missing = |_| {
                        Error::refused(format!(
                            "InjectedIdentity needs {name}, which TKE sets for a pod with a role"
                        ))
                    };
                    std::env::var(name).map_err(missing)
                };
                let base = Base::WebIdentity {
                    provider_id: variable("TKE_PROVIDER_ID")?,
                    role_arn: variable("TKE_ROLE_ARN")?,
                    token_file: variable("TKE_WEB_IDENTITY_TOKEN_FILE")?,
                };
                (base, variable("TKE_REGION").ok())
            }
        };
        let region = config
            .region
            .filter(|region| !region.is_empty())
            .or(region)
            .unwrap_or_else(|| DEFAULT_REGION.into());
        // It can become part of a host name, which must stay one of Tencent's.
        if region.len() > 63 || !region.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-')) {
            return Err(Error::refused("the region is not a region's name, such as ap-guangzhou"));
        }
        Ok(Self { identity: Identity::new(base, config.assume_role), region, site: config.site })
    }

    pub fn host(&self, service: &str) -> String {
        match self.site {
            // Finance regions are cut off from the common entry.
            _ if self.region.ends_with("-fsi") => format!("{service}.{}.tencentcloudapi.com", self.region),
            Site::International => format!("{service}.intl.tencentcloudapi.com"),
            Site::Mainland => format!("{service}.tencentcloudapi.com"),
        }
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;

    fn host(mut config: Value, region: &str) -> Result<String> {
        config["credentials"] = json!({"source": "Secret"});
        let credentials = json!({"secret_id": "id", "secret_key": "key", "region": region}).to_string();
        let login = Login::Text(credentials.into_bytes().into());
        Ok(Settings::read(serde_json::from_value(config).unwrap(), login)?.host("emr"))
    }

    #[test]
    fn each_site_and_finance_region_has_its_host() {
        assert_eq!(host(json!({}), "").unwrap(), "emr.tencentcloudapi.com");
        assert_eq!(
            host(json!({"site": "International"}), "ap-singapore").unwrap(),
            "emr.intl.tencentcloudapi.com"
        );
        assert_eq!(host(json!({}), "ap-shanghai-fsi").unwrap(), "emr.ap-shanghai-fsi.tencentcloudapi.com");
        assert_eq!(
            host(json!({"region": "ap-shenzhen-fsi"}), "ap-beijing").unwrap(),
            "emr.ap-shenzhen-fsi.tencentcloudapi.com"
        );
    }

    #[test]
    fn a_region_cannot_name_another_host() {
        assert!(host(json!({}), "elsewhere.example/-fsi").is_err());
    }
}
