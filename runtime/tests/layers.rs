//! The runtime's modules import one way.

use std::fs;
use std::path::{Path, PathBuf};

fn sources(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| sources(&entry.unwrap().path())).collect(),
        Err(_) => vec![path.with_extension("rs")],
    }
}

#[test]
fn each_module_imports_only_those_that_stand_before_it() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let lib = fs::read_to_string(root.join("lib.rs")).unwrap();
    let declared = |line: &str| Some(line.split_once("mod ")?.1.strip_suffix(';')?.to_owned());
    let modules: Vec<_> = lib.lines().filter_map(declared).collect();
    let mut imports = 0;

    for (place, module) in modules.iter().enumerate() {
        for file in sources(&root.join(module)) {
            let text = fs::read_to_string(&file).unwrap();
            let code = text.lines().filter(|line| !line.trim_start().starts_with("//"));
            for path in code.flat_map(|line| line.split("crate::").skip(1)) {
                // A name that the root exports would hide where it comes from, so only modules pass.
                let imported = path.split(|c: char| !c.is_alphanumeric() && c != '_').next().unwrap();
                assert!(
                    modules[..=place].iter().any(|one| one == imported),
                    "{file:?} imports crate::{path}"
                );
                imports += 1;
            }
        }
    }
    assert!(imports > modules.len(), "only {imports} imports were found");
}
