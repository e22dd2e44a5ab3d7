//! Servers, their databases and their clients. Everything that is started here is also stopped.

mod database;
mod http;
mod postgres;
mod relay;
mod rooms;
mod server;
mod socket;

use std::{
    path::Path,
    process::Command,
    thread,
    time::{Duration, Instant},
};

pub use database::{Database, Engine};
pub use http::Answer;
pub use relay::Relay;
pub use rooms::{Device, RABBIT, next_move, plain_seats, steps_of, token};
pub use server::{FAST, Server};
pub use socket::Socket;

/// Only a failing test waits so long.
pub const DEADLINE: Duration = Duration::from_secs(90);

/// Makes two tests of each function that takes an [`Engine`]. One that is left out is dead code.
macro_rules! on_both_engines {
    ($($test:ident),+ $(,)?) => {
        mod postgres {
            $(#[test] fn $test() { super::$test(super::Engine::Postgres) })+
        }
        mod sqlite {
            $(#[test] fn $test() { super::$test(super::Engine::Sqlite) })+
        }
    };
}

#[track_caller]
pub fn wait_until(what: &str, mut is_so: impl FnMut() -> bool) {
    let began = Instant::now();
    while !is_so() {
        assert!(began.elapsed() < DEADLINE, "gave up waiting until {what}");
        thread::sleep(Duration::from_millis(20));
    }
}

/// Writes `key.pem`, and a self-signed `cert.pem` for a `name` such as `DNS:garden.test`.
pub fn certify(folder: &Path, name: &str) {
    let options = format!(
        "req -x509 -config /dev/null -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes \
         -subj /CN=garden.test -addext subjectAltName={name} -keyout key.pem -out cert.pem"
    );
    output(Command::new("openssl").args(options.split(' ')).current_dir(folder));
}

/// What a program prints, when it must succeed.
#[track_caller]
pub fn output(command: &mut Command) -> String {
    let run = command.output().unwrap_or_else(|error| panic!("{command:?}: {error}"));
    assert!(run.status.success(), "{command:?}: {}", String::from_utf8_lossy(&run.stderr));
    String::from_utf8(run.stdout).unwrap().trim().to_owned()
}
