//! A scratch home folder to run the program in, and what a run leaves behind.

use std::{
    fs,
    io::{BufRead, BufReader, Read, Seek, Write},
    path::{Path, PathBuf},
    process::{Command, Stdio},
};

use serde_json::Value;
use tempfile::TempDir;

pub const UNFINISHED: &str = include_str!("../fixtures/format-1.json");

/// With this seed Ann goes first and rolls two flowers.
pub const ANN_AND_BEN: &str = "text --gardener Ann --gardener Ben --seed 7";

/// Tries every square of a 3 x 3 garden in turn, for longer than any game lasts.
pub fn every_square() -> String {
    (0..9).map(|index| format!("{} {}\n", index / 3, index % 3)).collect::<String>().repeat(200)
}

pub struct Home(TempDir);

#[derive(Debug, PartialEq)]
pub struct Run {
    pub status: Option<i32>,
    pub out: String,
    pub errors: String,
}

impl Home {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, text: &str) {
        fs::write(self.path(name), text).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn json(&self, name: &str) -> Value {
        serde_json::from_str(&self.read(name)).unwrap()
    }

    /// The program with `arguments`, which are split at spaces.
    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_nancys-garden"));
        command.args(arguments.split_whitespace()).current_dir(self.0.path());
        command.env("NANCYS_GARDEN_DATA", self.path("data")).env_remove("CLICOLOR_FORCE");
        command
    }

    pub fn run(&self, arguments: &str, input: impl AsRef<[u8]>) -> Run {
        Run::of(&mut self.command(arguments), input)
    }

    /// Runs until the output has `cue`, calls `meanwhile`, and only then types `input`.
    pub fn run_disturbed(
        &self,
        arguments: &str,
        cue: &str,
        meanwhile: impl FnOnce(),
        input: &str,
    ) -> Run {
        let mut command = self.command(arguments);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut game = command.spawn().unwrap();
        let (mut output, mut out) = (BufReader::new(game.stdout.take().unwrap()), String::new());
        while !out.contains(cue) {
            assert_ne!(output.read_line(&mut out).unwrap(), 0, "{cue:?} is missing from:\n{out}");
        }
        meanwhile();
        game.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
        output.read_to_string(&mut out).unwrap();
        let end = game.wait_with_output().unwrap();
        Run { status: end.status.code(), out, errors: String::from_utf8(end.stderr).unwrap() }
    }

    /// The names in a folder, in order, hidden ones too.
    pub fn names_in(&self, folder: impl AsRef<Path>) -> Vec<String> {
        let entries = fs::read_dir(self.0.path().join(folder)).unwrap();
        let mut names: Vec<String> =
            entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    /// Every JSON file here, in the data folder too.
    pub fn records(&self) -> Vec<PathBuf> {
        records_under(self.0.path())
    }
}

fn records_under(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| records_under(&entry.unwrap().path())).collect(),
        Err(_) if path.extension().is_some_and(|kind| kind == "json") => vec![path.to_owned()],
        Err(_) => Vec::new(),
    }
}

impl Run {
    pub fn of(command: &mut Command, input: impl AsRef<[u8]>) -> Self {
        let mut typed = tempfile::tempfile().unwrap();
        typed.write_all(input.as_ref()).unwrap();
        typed.rewind().unwrap();
        let output = command.stdin(typed).output().unwrap();
        let [out, errors] = [output.stdout, output.stderr].map(String::from_utf8);
        Self { status: output.status.code(), out: out.unwrap(), errors: errors.unwrap() }
    }

    /// Checks the exit status, and that the output has these passages in this order.
    #[track_caller]
    pub fn shows(&self, status: i32, passages: &[&str]) {
        assert_eq!(self.status, Some(status), "{}{}", self.out, self.errors);
        let mut rest = self.out.as_str();
        for passage in passages {
            let Some((_, after)) = rest.split_once(passage) else {
                panic!("{passage:?} is missing or out of order in:\n{}", self.out);
            };
            rest = after;
        }
    }

    /// Checks that nothing was done, and that the reason has these words.
    #[track_caller]
    pub fn is_refused(&self, status: i32, words: &str) {
        assert_eq!((self.status, self.out.as_str()), (Some(status), ""), "{}", self.errors);
        assert!(self.errors.contains(words) && !self.errors.contains('\x1b'), "{:?}", self.errors);
    }
}
