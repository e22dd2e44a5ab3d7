//! One PostgreSQL for all the tests, reached only by a socket in its private folder.

use std::{
    fs,
    path::{Path, PathBuf},
    process::{Child, Command, Stdio},
    sync::LazyLock,
};

use super::{output, wait_until};

pub static POSTGRES: LazyLock<Postgres> = LazyLock::new(Postgres::start);

/// It only names the socket's file. Given outright, so that `PGPORT` has no say.
const PORT: &str = "5432";

/// A static is never dropped, so this stops the server when its input ends, however the tests do.
const KEEPER: &str = r#"
    trap '' INT TERM HUP
    read -r _
    "$0/pg_ctl" stop --pgdata=data --mode=immediate
    rm -r "$PWD"
"#;

pub struct Postgres {
    programs: PathBuf,
    folder: PathBuf,
    _keeper: Child,
}

impl Postgres {
    fn start() -> Self {
        let versions = fs::read_dir("/usr/lib/postgresql").into_iter().flatten().flatten();
        let programs = versions.map(|version| version.path().join("bin"));
        let programs = programs.filter(|programs| programs.join("initdb").is_file()).max();
        let programs = programs.expect("Debian's postgresql package is installed");
        let folder = tempfile::tempdir().unwrap().keep();

        // PostgreSQL refuses to run as root.
        let is_root = output(Command::new("id").arg("-u")) == "0";
        if is_root {
            output(Command::new("chown").arg("postgres:").arg(&folder));
        }
        let run = |program: &Path| {
            let mut command = Command::new(if is_root { Path::new("setpriv") } else { program });
            if is_root {
                command
                    .args(["--reuid=postgres", "--regid=postgres", "--init-groups"])
                    .arg(program);
            }
            command.current_dir(&folder);
            command
        };

        let mut keeper = run(Path::new("sh"));
        keeper.args(["-c", KEEPER]).arg(&programs);
        let _keeper = keeper
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        let create =
            "--pgdata=data --username=postgres --auth=trust --encoding=UTF8 --no-locale --no-sync";
        output(run(&programs.join("initdb")).args(create.split(' ')));
        let settings = format!("-h '' -p {PORT} -k '{}' -F -N 500", folder.display());
        let start = ["start", "--pgdata=data", "--log=log", "--options", &settings];
        output(run(&programs.join("pg_ctl")).args(start));

        Self { programs, folder, _keeper }
    }

    pub fn url(&self, database: &str) -> String {
        format!("postgres:///{database}?user=postgres&host={}&port={PORT}", self.folder.display())
    }

    pub fn socket(&self) -> PathBuf {
        self.folder.join(format!(".s.PGSQL.{PORT}"))
    }

    pub fn shell(&self, database: &str) -> Command {
        let mut psql = Command::new(self.programs.join("psql"));
        psql.args([
            "--no-psqlrc",
            "--quiet",
            "--no-align",
            "--tuples-only",
            "--set=ON_ERROR_STOP=1",
        ]);
        psql.arg(self.url(database)).env("PGCLIENTENCODING", "UTF8");
        psql
    }

    pub fn administer(&self, sql: &str) -> String {
        output(self.shell("postgres").args(["--command", sql]))
    }

    /// Closing a database also cuts off whoever is using it.
    pub fn set_open(&self, database: &str, is_open: bool) {
        self.administer(&format!("ALTER DATABASE {database} ALLOW_CONNECTIONS {is_open}"));
        let cut = format!(
            "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = '{database}'"
        );
        if !is_open {
            wait_until("nobody is connected", || self.administer(&cut).is_empty());
        }
    }
}
