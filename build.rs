//! Lists the folders of locales/, so that a language is added by adding its one file, and checks
//! the default server.

use std::{env, fs, io, path::Path};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=locales");
    check_default_server()?;
    let is_for_the_web = env::var("CARGO_CFG_TARGET_ARCH").is_ok_and(|arch| arch == "wasm32");
    let mut languages: Vec<(bool, String)> = Vec::new();
    for folder in fs::read_dir("locales")? {
        let folder = folder?;
        let file = std::path::absolute(folder.path().join("garden.ftl"))?;
        if !file.is_file() {
            continue;
        }
        let (tag, text) = (folder.file_name(), fs::read_to_string(&file)?);
        let name = text.lines().find_map(|line| line.strip_prefix("language-name = "));
        let name =
            name.ok_or_else(|| io::Error::other(format!("{file:?} has no language-name")))?;
        let text = match is_for_the_web && tag != "en" {
            true => "None".to_owned(),
            false => format!("Some(include_str!({file:?}))"),
        };
        languages.push((
            tag != "en",
            format!("Entry {{ tag: {tag:?}, name: {name:?}, text: {text} }},"),
        ));
    }
    languages.sort();
    let entries: String = languages.into_iter().map(|(_, entry)| entry).collect();
    let out = env::var_os("OUT_DIR").expect("cargo sets it");
    fs::write(Path::new(&out).join("languages.rs"), format!("&[{entries}]"))
}

/// Or a slip in it would build a game that has none, without a word.
fn check_default_server() -> io::Result<()> {
    println!("cargo::rerun-if-env-changed=GARDEN_SERVER");
    let given: String = env::var("GARDEN_SERVER").unwrap_or_default();
    let is_plain = |it: char| it.is_ascii_alphanumeric() || ".-_:/".contains(it);
    let is_address: bool = given.split_once("://").is_some_and(|(scheme, rest): (&str, &str)| {
        ["http", "https"].contains(&scheme) && !rest.is_empty() && rest.chars().all(is_plain)
    });
    if given.is_empty() || is_address {
        return Ok(());
    }
    Err(io::Error::other(format!(
        "GARDEN_SERVER is {given:?}, and not like https://garden.example.org"
    )))
}
