//! ProviderConfigs: their credentials, their clients and their usages.

mod connections;
mod credentials;
mod usages;

pub(crate) use self::connections::Connections;
pub(crate) use self::usages::Usages;
