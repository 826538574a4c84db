//! `cargo xtask package`

mod elf;
mod image;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use rivet_apis::{CrdFile, Scope};
use rivet_testkit::checkout;
use serde_json::json;

use self::image::{Entry, Layer};
use crate::command;

const PACKAGES: &[Package] = &[
    Package { name: "rivet-spot", provider: "spot", scopes: &Scope::ALL },
    Package { name: "rivet-spot-namespaced", provider: "spot", scopes: &[Scope::Namespaced] },
    Package { name: "rivet-tencentcloud", provider: "tencentcloud", scopes: &Scope::ALL },
    Package { name: "rivet-tencentcloud-namespaced", provider: "tencentcloud", scopes: &[Scope::Namespaced] },
    Package { name: "rivet-workloads", provider: "workloads", scopes: &Scope::ALL },
];

const MOST_BYTES: usize = 20_000_000;
const CA_BUNDLE: &str = "etc/ssl/certs/ca-certificates.crt";

#[derive(clap::Args, Default)]
pub struct Options {
    /// Build for this Linux target, such as aarch64-unknown-linux-musl, in place of the host
    #[arg(long, value_name = "TRIPLE")]
    target: Option<String>,
    /// Pack this static rivet, and build nothing
    #[arg(long, value_name = "FILE", conflicts_with = "target")]
    binary: Option<PathBuf>,
}

pub fn run(options: &Options) -> Result<()> {
    let path = match &options.binary {
        Some(path) => path.clone(),
        None => command::build_static_rivet(options.target.as_deref())?,
    };
    let binary = fs::read(&path).with_context(|| format!("cannot read {}", path.display()))?;
    let architecture =
        elf::static_architecture(&binary).with_context(|| format!("cannot pack {}", path.display()))?;
    // One layer for all packages, so that a registry and a node each store it once.
    let runtime = Layer::new(&[
        Entry::Folder("etc"),
        Entry::Folder("etc/ssl"),
        Entry::Folder("etc/ssl/certs"),
        Entry::File(CA_BUNDLE, ca_bundle().as_bytes()),
        Entry::Program("rivet", &binary),
    ])?;

    let dist = checkout::root()?.join("dist");
    let ending = format!("_{architecture}.xpkg");
    clear(&dist, &ending)?;
    let crds = rivet_apis::crds();
    for package in PACKAGES {
        let archive = package.archive(architecture, &runtime, &crds)?;
        let (file, megabytes) = (format!("{}{ending}", package.name), archive.len() as f64 / 1e6);
        ensure!(archive.len() <= MOST_BYTES, "{file} would be {megabytes:.1} MB, which is over the limit");
        fs::write(dist.join(&file), archive).with_context(|| format!("cannot write dist/{file}"))?;
        println!("Wrote dist/{file} ({megabytes:.1} MB)");
    }
    Ok(())
}

struct Package {
    name: &'static str,
    /// The folder under `package/`, and the value of `--providers`.
    provider: &'static str,
    scopes: &'static [Scope],
}

impl Package {
    fn archive(&self, architecture: &str, runtime: &Layer, crds: &[CrdFile]) -> Result<Vec<u8>> {
        let scopes: Vec<_> = self.scopes.iter().map(|scope| format!("{scope:?}").to_lowercase()).collect();
        let config = json!({
            "Entrypoint": ["/rivet"],
            "User": "2000:2000",
            "Env": [
                // Members of a family have rights on each other's kinds, and Crossplane passes no arguments.
                format!("RIVET_PROVIDERS={}", self.provider),
                format!("RIVET_SCOPES={}", scopes.join(",")),
                // The pods of two revisions overlap, even with one replica.
                "LEADER_ELECTION=true",
            ],
            "Labels": {
                "org.opencontainers.image.title": self.name,
                "org.opencontainers.image.version": env!("CARGO_PKG_VERSION"),
                "org.opencontainers.image.licenses": env!("CARGO_PKG_LICENSE"),
            },
        });
        let base = Layer::new(&[Entry::File("package.yaml", self.stream(crds)?.as_bytes())])?;
        image::archive(architecture, config, runtime, &base)
    }

    /// The text of `package.yaml`.
    fn stream(&self, crds: &[CrdFile]) -> Result<String> {
        let path = format!("package/{}/crossplane.yaml", self.provider);
        let mut meta = checkout::manifests(&path)?.pop().with_context(|| format!("{path} is empty"))?;
        meta["metadata"]["name"] = self.name.into();
        let crds =
            crds.iter().filter(|crd| crd.provider == self.provider && self.scopes.contains(&crd.scope));
        Ok(crds.fold(serde_saphyr::to_string(&meta)?, |stream, crd| stream + &crd.yaml))
    }
}

/// Mozilla's roots at the version in Cargo.lock. The build machine's own may hold private ones.
fn ca_bundle() -> String {
    const BYTES_PER_LINE: usize = 48;
    let pem = |certificate: &[u8]| {
        let lines: Vec<_> =
            certificate.chunks(BYTES_PER_LINE).map(|line| BASE64_STANDARD.encode(line)).collect();
        format!("-----BEGIN CERTIFICATE-----\n{}\n-----END CERTIFICATE-----\n", lines.join("\n"))
    };
    webpki_root_certs::TLS_SERVER_ROOT_CERTS.iter().map(|certificate| pem(certificate)).collect()
}

/// Removes one architecture's packages, so that none is left over from an earlier list.
fn clear(dist: &Path, ending: &str) -> Result<()> {
    fs::create_dir_all(dist)?;
    for entry in fs::read_dir(dist)? {
        let path = entry?.path();
        if path.to_string_lossy().ends_with(ending) {
            fs::remove_file(path)?;
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_crd_is_in_a_package() {
        let crds = rivet_apis::crds();
        let streams: Vec<_> = PACKAGES.iter().map(|package| package.stream(&crds).unwrap()).collect();
        for crd in &crds {
            assert!(streams.iter().any(|stream| stream.contains(&crd.yaml)), "{} is in none", crd.file_name);
        }
    }
}
