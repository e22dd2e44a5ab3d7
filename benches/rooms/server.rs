//! The game's server or the relay, as a child process on a free loopback port.

use std::{
    env,
    io::{BufRead, BufReader},
    net::SocketAddr,
    process::{Child, Command, Stdio},
    sync::mpsc,
    thread,
};

use sqlx::{AnyConnection, Connection};
use tempfile::TempDir;

use crate::{PATIENCE, Result};

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_nancys-garden");
/// A pace at which no client is told to slow down, and no room expires during a section.
pub const UNLIMITED: u32 = 500;

pub struct Database {
    /// For `--database`.
    name: String,
    url: String,
    _folder: Option<TempDir>,
}

impl Database {
    /// Beside the build, since the system's temporary folder may be in memory, where syncs are free.
    pub fn sqlite() -> Result<Self> {
        let folder = TempDir::new_in(env!("CARGO_TARGET_TMPDIR"))?;
        let file = folder.path().join("rooms.sqlite");
        let url = url::Url::from_file_path(&file).map_err(|()| "the build's path is relative")?;
        let url = format!("sqlite://{}?mode=rwc", url.path());
        Ok(Self { name: file.display().to_string(), url, _folder: Some(folder) })
    }

    pub fn postgres(url: String) -> Self {
        Self { name: url.clone(), url, _folder: None }
    }

    pub async fn connect(&self) -> Result<AnyConnection> {
        Ok(AnyConnection::connect(&self.url).await?)
    }
}

#[derive(Clone, Copy)]
pub enum Kind {
    Game { pace: u32 },
    Relay,
}

/// Dropping it is a `kill -9`.
pub struct Server {
    child: Killed,
    pub address: SocketAddr,
}

struct Killed(Child);

impl Drop for Killed {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

impl Server {
    pub fn start(kind: Kind, database: &Database) -> Result<Self> {
        let mut command;
        match kind {
            Kind::Game { pace } => {
                command = Command::new(PROGRAM);
                command.args(["serve", "--listen", "127.0.0.1:0", "--trusted-proxy", "127.0.0.1"]);
                command.args(["--metrics", "--pace", &pace.to_string()]);
                command.args(["--database", &database.name]);
            }
            Kind::Relay => {
                command = Command::new(env::current_exe()?);
                command.args(["--relay", &database.url]);
            }
        }
        let mut child = Killed(command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn()?);
        let log = BufReader::new(child.0.stderr.take().expect("it is piped"));
        thread::spawn(move || {
            let trouble =
                log.lines().map_while(|line| line.ok()).filter(|it| !it.contains(" INFO "));
            trouble.for_each(|line| eprintln!("server: {line}"));
        });
        let out = BufReader::new(child.0.stdout.take().expect("it is piped"));
        let (first_line, printed) = mpsc::channel();
        thread::spawn(move || first_line.send(out.lines().next()));
        let line = printed.recv_timeout(PATIENCE)?.ok_or("the server did not start")??;
        let (_, address) = line.split_once("http://").ok_or("the server gave no address")?;
        Ok(Self { child, address: address.parse()? })
    }

    pub fn id(&self) -> u32 {
        self.child.0.id()
    }

    pub fn get(&self, path: &str) -> Result<String> {
        let request = ureq::get(format!("http://{}{path}", self.address));
        let request = request.config().proxy(None).timeout_global(Some(PATIENCE)).build();
        Ok(request.call()?.body_mut().read_to_string()?)
    }

    pub fn metric(&self, name: &str) -> Result<usize> {
        let (all, start) = (self.get("/metrics")?, format!("garden_{name} "));
        let value = all.lines().find_map(|line| line.strip_prefix(&start));
        Ok(value.ok_or_else(|| format!("there is no metric called {name}"))?.parse()?)
    }
}
