//! A PostgreSQL of the benchmark's own, reached only by a socket in its private folder.

use std::{
    fs,
    path::{Path, PathBuf},
    process::{Child, Command, Stdio},
    time::Duration,
};

use tempfile::TempDir;
use tokio::time::{Instant, sleep};

use crate::{PATIENCE, Result, server::Database};

const DEBIANS_VERSIONS: &str = "/usr/lib/postgresql";
/// It only names the socket's file. Given outright, so that `PGPORT` has no say.
const PORT: &str = "5432";

pub struct Postgres {
    child: Child,
    installation: Installation,
    folder: TempDir,
}

struct Installation {
    programs: PathBuf,
    is_root: bool,
}

impl Postgres {
    pub async fn start() -> Result<Self> {
        let (installation, folder) = (Installation::newest()?, TempDir::new()?);
        let data = folder.path();
        if installation.is_root {
            output(Command::new("chown").arg("postgres:").arg(data))?;
        }
        let mut create = installation.command("initdb", data);
        output(create.args(["--username=postgres", "--auth=trust", "--no-sync", "--no-locale"]))?;
        let mut serve = installation.command("postgres", data);
        serve.args(["-h", "", "-p", PORT, "-k"]).arg(data).stderr(Stdio::null());
        let postgres = Self { child: serve.spawn()?, installation, folder };
        let began = Instant::now();
        while let Err(error) = postgres.database().connect().await {
            if began.elapsed() > PATIENCE {
                return Err(format!("PostgreSQL did not start: {error}").into());
            }
            sleep(Duration::from_millis(50)).await;
        }
        Ok(postgres)
    }

    pub fn database(&self) -> Database {
        let folder = self.folder.path().display();
        Database::postgres(format!("postgres:///postgres?user=postgres&host={folder}&port={PORT}"))
    }
}

impl Drop for Postgres {
    fn drop(&mut self) {
        let mut stop = self.installation.command("pg_ctl", self.folder.path());
        if output(stop.args(["stop", "--mode=immediate"])).is_err() {
            let _ = self.child.kill();
        }
        let _ = self.child.wait();
    }
}

impl Installation {
    fn newest() -> Result<Self> {
        let versions = fs::read_dir(DEBIANS_VERSIONS).into_iter().flatten().flatten();
        let programs = versions.map(|version| version.path().join("bin"));
        let programs = programs.filter(|programs| programs.join("initdb").is_file()).max();
        Ok(Self {
            programs: programs.ok_or("Debian's postgresql package is not installed")?,
            is_root: output(Command::new("id").arg("-u"))? == "0",
        })
    }

    /// PostgreSQL refuses to run as root.
    fn command(&self, program: &str, data: &Path) -> Command {
        let program = self.programs.join(program);
        let mut command = Command::new(if self.is_root { Path::new("setpriv") } else { &program });
        if self.is_root {
            command.args(["--reuid=postgres", "--regid=postgres", "--init-groups"]).arg(program);
        }
        command.current_dir(data).arg("-D").arg(data);
        command
    }
}

fn output(command: &mut Command) -> Result<String> {
    let output = command.output()?;
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).trim().to_owned();
    match output.status.success() {
        true => Ok(text(&output.stdout)),
        false => Err(format!("{command:?}: {}", text(&output.stderr)).into()),
    }
}
