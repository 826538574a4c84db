//! Files of the checkout.

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result};
use parking_lot::Mutex;
use serde_json::Value;

use crate::manifest;

/// The root of the checkout that is being run.
///
/// It is found at run time, because a path fixed at compile time goes stale when another clone
/// reuses the target directory.
pub fn root() -> Result<PathBuf> {
    let start = match env::var_os("CARGO_MANIFEST_DIR") {
        Some(package) => PathBuf::from(package),
        None => env::current_dir()?,
    };
    let root = start.ancestors().find(|dir| dir.join("tests/testkit/Cargo.toml").is_file());
    root.map(Path::to_path_buf).with_context(|| format!("{} is not in a checkout of Rivet", start.display()))
}

/// The CRDs of every provider.
pub fn crds() -> Result<Vec<Value>> {
    // Parsing takes seconds, and each control plane needs them.
    static PARSED: Mutex<Option<Vec<Value>>> = Mutex::new(None);
    let mut parsed = PARSED.lock();
    if let Some(crds) = &*parsed {
        return Ok(crds.clone());
    }
    let mut crds = manifests("package").context("cannot read the CRDs; run `cargo xtask generate`")?;
    crds.retain(|object| object["kind"] == "CustomResourceDefinition");
    Ok(parsed.insert(crds).clone())
}

/// The objects in a YAML file, or in all the YAML files under a folder. The path starts at the root.
pub fn manifests(path: impl AsRef<Path>) -> Result<Vec<Value>> {
    let mut objects = Vec::new();
    for file in yaml_files(&root()?.join(path))? {
        let parsed = fs::read_to_string(&file).map_err(Into::into).and_then(|text| manifest::parse(&text));
        objects.extend(parsed.with_context(|| format!("cannot read {}", file.display()))?);
    }
    Ok(objects)
}

/// The YAML files at or under a path, in order of name.
pub fn yaml_files(path: &Path) -> Result<Vec<PathBuf>> {
    if path.extension().is_some_and(|extension| extension == "yaml") {
        return Ok(vec![path.to_owned()]);
    }
    let mut files = Vec::new();
    if !path.is_file() {
        for entry in fs::read_dir(path).with_context(|| format!("cannot list {}", path.display()))? {
            files.extend(yaml_files(&entry?.path())?);
        }
    }
    files.sort();
    Ok(files)
}
