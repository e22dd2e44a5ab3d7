//! Each module, and each folder of the window, imports only those before it.

use std::{
    fs,
    path::{Path, PathBuf},
};

const MODULES: [&str; 14] = [
    "rules",
    "game",
    "challenges",
    "record",
    "storage",
    "bots",
    "plan",
    "album",
    "net",
    "options",
    "words",
    "server",
    "terminal",
    "window",
];
const LAYERS: [&str; 10] =
    ["state", "art", "ui", "playback", "session", "board", "input", "screens", "audio", "platform"];

fn source() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src")
}

/// Each file's path and what it imports from outside Bevy and the standard library.
fn imports_under(path: &Path) -> Vec<(String, String)> {
    if let Ok(entries) = fs::read_dir(path) {
        return entries.flat_map(|entry| imports_under(&entry.unwrap().path())).collect();
    }
    let source = fs::read_to_string(path).unwrap();
    let source: String = source.lines().filter(|line| !line.trim().starts_with("//")).collect();
    let paths = source.match_indices("crate::").chain(source.match_indices("super::"));
    let statement = |(start, _): (usize, &str)| source[start..].split(';').next().unwrap();
    vec![(path.display().to_string(), paths.map(statement).collect())]
}

fn wrong_imports(folder: &str, forbidden: &[&str]) -> Vec<String> {
    let folder = source().join(folder);
    let folder = if folder.is_dir() { folder } else { folder.with_extension("rs") };
    let mut wrong: Vec<String> = Vec::new();
    for (file, imports) in imports_under(&folder) {
        let words: Vec<&str> = imports.split(|c: char| !c.is_alphanumeric() && c != '_').collect();
        let named = forbidden.iter().filter(|name| words.contains(name));
        wrong.extend(named.map(|name| format!("{file} imports {name}")));
    }
    wrong
}

#[test]
fn no_module_imports_a_later_one() {
    for (index, module) in MODULES.iter().enumerate() {
        let mut wrong = wrong_imports(module, &MODULES[index + 1..]);
        wrong.retain(|it| !it.contains("tests"));
        assert_eq!(wrong, [""; 0]);
    }
    assert_ne!(wrong_imports("options", &["plan"]), [""; 0], "an import can be found");
}

#[test]
fn every_module_has_its_place() {
    for entry in fs::read_dir(source()).unwrap() {
        let path = entry.unwrap().path();
        let name = path.file_stem().unwrap().to_str().unwrap();
        assert!(MODULES.contains(&name) || ["lib", "main", "bench"].contains(&name), "{name}");
    }
}

#[test]
fn no_layer_imports_a_later_one() {
    for (index, layer) in LAYERS.iter().enumerate() {
        let forbidden = [&LAYERS[index + 1..], &["terminal"]].concat();
        assert_eq!(wrong_imports(&format!("window/{layer}"), &forbidden), [""; 0]);
    }
    assert_ne!(wrong_imports("window/screens", &["ui"]), [""; 0], "an import can be found");
}

#[test]
fn every_folder_of_the_window_is_a_layer() {
    for entry in fs::read_dir(source().join("window")).unwrap() {
        let name = entry.unwrap().file_name().into_string().unwrap();
        assert!(LAYERS.contains(&&*name) || name == "tests" || name == "mod.rs", "{name}");
    }
}
