//! The built program, serving on a port of its own.

use std::{
    fs::{self, File},
    path::{Path, PathBuf},
    process::{Child, Command, ExitStatus},
    thread,
};

use serde_json::Value;
use tempfile::TempDir;

use super::{Database, Engine, output, wait_until};

/// For whole games. A host is then away after 0.3 s, and an empty room leaves memory after 1.5 s.
pub const FAST: &str = "--pace 200";

pub struct Server {
    child: Child,
    /// Such as `127.0.0.1:41234`.
    pub address: String,
    pub database: Database,
    pub(super) agent: ureq::Agent,
    home: TempDir,
}

impl Server {
    pub fn start(engine: Engine, options: &str) -> Self {
        Self::on(&Database::new(engine), options)
    }

    /// `options` are split at spaces.
    pub fn on(database: &Database, options: &str) -> Self {
        Self::at(database, &database.place(), options)
    }

    /// `place` is another way to the same database.
    pub fn at(database: &Database, place: &str, options: &str) -> Self {
        Self::with(&[], database, place, options)
    }

    pub fn with(
        variables: &[(&str, &Path)],
        database: &Database,
        place: &str,
        options: &str,
    ) -> Self {
        let home = TempDir::new().unwrap();
        let mut command = Self::program(&home);
        command.envs(variables.iter().copied());
        command.args(["serve", "--listen", "127.0.0.1:0", "--database", place]);
        let log = File::create(home.path().join("log")).unwrap();
        command.args(options.split_whitespace()).stdout(log.try_clone().unwrap()).stderr(log);
        let (child, database) = (command.spawn().unwrap(), database.clone());
        let mut server =
            Self { child, address: String::new(), database, agent: super::http::agent(), home };
        wait_until("the server listens", || {
            assert_eq!(server.child.try_wait().unwrap(), None, "the server has stopped");
            let log = server.log();
            let address = log
                .split_once("Listening on ")
                .and_then(|it| it.1.split_once("://")?.1.split_once('\n'));
            address.map(|(address, _)| server.address = address.to_owned()).is_some()
        });
        server
    }

    pub fn program(home: &TempDir) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_nancys-garden"));
        command
            .current_dir(home)
            .env("HOME", home.path())
            .env_remove("XDG_DATA_HOME")
            .env_remove("NANCYS_GARDEN_DATA");
        command
    }

    /// As `kill -9` does.
    pub fn kill(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }

    /// On another port, since a test beside this one might take the old.
    pub fn crash_and_restart(&mut self, options: &str) {
        self.kill();
        *self = Self::on(&self.database, options);
    }

    pub fn stop_with(&mut self, signal: &str) -> ExitStatus {
        output(Command::new("sh").args(["-c", &format!("kill -{signal} {}", self.child.id())]));
        wait_until("the server stops", || self.child.try_wait().unwrap().is_some());
        self.child.wait().unwrap()
    }

    /// All that it has printed.
    pub fn log(&self) -> String {
        String::from_utf8_lossy(&fs::read(self.path("log")).unwrap()).into_owned()
    }

    pub fn kilobytes_in_use(&self) -> u64 {
        let status = fs::read_to_string(format!("/proc/{}/status", self.child.id())).unwrap();
        let line = status.lines().find_map(|line| line.strip_prefix("RssAnon:")).unwrap();
        line.trim_end_matches("kB").trim().parse().unwrap()
    }

    /// What `nancys-garden replay` makes of a record.
    pub fn replay(&self, record: &str) -> Value {
        fs::write(self.path("game.json"), record).unwrap();
        output(Self::program(&self.home).args(["replay", "game.json", "--json"])).parse().unwrap()
    }

    fn path(&self, name: &str) -> PathBuf {
        self.home.path().join(name)
    }
}

/// A panic in one of the server's tasks may show nowhere but in its log.
impl Drop for Server {
    fn drop(&mut self) {
        self.kill();
        let log = self.log();
        if thread::panicking() {
            eprintln!("The server at {} said:\n{log}", self.address);
        } else {
            assert!(!log.contains("panicked"), "{log}");
        }
    }
}
