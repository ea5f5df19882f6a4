//! Imports point one way: a module uses only those that are listed above it.

use std::fs;
use std::path::{Path, PathBuf};

fn sources(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        _ if path.ends_with("tests")
            || path.ends_with("tests.rs")
            || path.ends_with("example.rs") =>
        {
            Vec::new()
        }
        Ok(entries) => entries.flat_map(|entry| sources(&entry.unwrap().path())).collect(),
        Err(_) => Vec::from_iter(path.exists().then(|| path.to_owned())),
    }
}

/// `root` lists the modules, and `prefix` is how code names it.
fn upward_imports(root: &str, prefix: &str) -> Vec<String> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join(root);
    let list = fs::read_to_string(&root).unwrap();
    let modules = Vec::from_iter(
        list.lines().filter_map(|line| line.strip_prefix("mod ")?.strip_suffix(';')),
    );
    assert!(modules.len() > 10);
    let mut found = Vec::new();
    for (index, module) in modules.iter().enumerate() {
        let (folder, file) =
            (root.with_file_name(module), root.with_file_name(format!("{module}.rs")));
        for path in [sources(&folder), sources(&file)].concat() {
            let mut code = fs::read_to_string(&path).unwrap();
            if path == file || path == folder.join("mod.rs") {
                code = code.replace("super::", prefix);
            }
            let code =
                String::from_iter(code.lines().filter(|line| !line.trim().starts_with("//")));
            let used =
                modules[index + 1..].iter().filter(|it| code.contains(&format!("{prefix}{it}::")));
            found.extend(used.map(|later| format!("{} uses {later}", path.display())));
        }
    }
    found
}

#[test]
fn the_modules_of_the_crate_and_of_the_window_have_no_cycle() {
    let found =
        [upward_imports("src/lib.rs", "crate::"), upward_imports("src/app/mod.rs", "crate::app::")];
    assert_eq!(found.concat(), [""; 0]);
}
