//! An empty database of either engine, and SQL behind the server's back.

use std::{
    io::{BufRead, BufReader, Seek, Write},
    process::{Command, Stdio},
    sync::Arc,
};

use tempfile::TempDir;

use super::{output, postgres::POSTGRES, token};

#[derive(Clone, Copy)]
pub enum Engine {
    Sqlite,
    Postgres,
}

#[derive(Clone)]
pub enum Database {
    Sqlite(Arc<TempDir>),
    Postgres { name: String },
}

impl Database {
    pub fn new(engine: Engine) -> Self {
        match engine {
            Engine::Sqlite => Self::Sqlite(Arc::new(TempDir::new().unwrap())),
            Engine::Postgres => {
                let name = format!("rooms_{}", token());
                POSTGRES.administer(&format!("CREATE DATABASE {name}"));
                Self::Postgres { name }
            }
        }
    }

    /// For `--database`.
    pub fn place(&self) -> String {
        match self {
            Self::Sqlite(folder) => folder.path().join("Nancy's #1?.sqlite").display().to_string(),
            Self::Postgres { name } => POSTGRES.url(name),
        }
    }

    /// A line for each row, with `|` between its columns.
    #[track_caller]
    pub fn sql(&self, statements: &str) -> String {
        let mut input = tempfile::tempfile().unwrap();
        writeln!(input, "{statements}").unwrap();
        input.rewind().unwrap();
        output(self.shell().stdin(input))
    }

    pub fn count(&self, rows: &str) -> u64 {
        self.sql(&format!("SELECT count(*) FROM {rows};")).parse().unwrap()
    }

    /// Events can be read meanwhile, but whoever stores one has to wait.
    pub fn while_locked(&self, meanwhile: impl FnOnce()) {
        let lock = match self {
            Self::Sqlite(_) => "BEGIN IMMEDIATE",
            Self::Postgres { .. } => "BEGIN; LOCK TABLE events IN EXCLUSIVE MODE",
        };
        let mut shell = self.shell().stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        writeln!(shell.stdin.as_ref().unwrap(), "{lock}; SELECT 'locked';").unwrap();
        let said = BufReader::new(shell.stdout.take().unwrap()).lines().next();
        assert_eq!(said.unwrap().unwrap(), "locked");
        meanwhile();
        assert!(shell.wait().unwrap().success());
    }

    pub fn while_unreachable(&self, meanwhile: impl FnOnce()) {
        let Self::Postgres { name } = self else { panic!("a file is always in reach") };
        POSTGRES.set_open(name, false);
        meanwhile();
        POSTGRES.set_open(name, true);
    }

    fn shell(&self) -> Command {
        match self {
            Self::Sqlite(_) => {
                let mut shell = Command::new("sqlite3");
                shell
                    .args(["-init", "/dev/null", "-batch", "-bail", "-cmd", ".timeout 60000"])
                    .arg(self.place());
                shell
            }
            Self::Postgres { name } => POSTGRES.shell(name),
        }
    }
}
