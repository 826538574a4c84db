//! ProviderConfigs: their credentials, their clients and their usages.

mod connections;
mod credentials;
mod held_secrets;
mod usages;
mod users;

pub(crate) use self::connections::Connections;
pub(crate) use self::usages::Usages;
