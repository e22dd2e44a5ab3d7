//! A line to PostgreSQL that can go dead without closing, as in a failover.

use std::{
    io::{Read, Write},
    net::Shutdown,
    os::unix::net::{UnixListener, UnixStream},
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering::SeqCst},
    },
    thread,
};

use tempfile::TempDir;

use super::{Database, postgres::POSTGRES};

pub struct Relay {
    folder: TempDir,
}

impl Relay {
    /// The first time that `word` passes, every open connection falls silent. Later ones work.
    pub fn cut_by(word: &'static str) -> Self {
        let folder = TempDir::new().unwrap();
        let socket = POSTGRES.socket();
        let listener = UnixListener::bind(folder.path().join(socket.file_name().unwrap())).unwrap();
        let cuts = Arc::new(AtomicUsize::new(0));
        thread::spawn(move || {
            for near in listener.incoming().flatten() {
                let (far, era) = (UnixStream::connect(&socket).unwrap(), cuts.load(SeqCst));
                let ways = [(near.try_clone().unwrap(), far.try_clone().unwrap()), (far, near)];
                for (from, to) in ways {
                    let cuts = cuts.clone();
                    thread::spawn(move || pass(from, to, word, || cuts.load(SeqCst) == era, &cuts));
                }
            }
        });
        Self { folder }
    }

    /// For `--database`.
    pub fn place(&self, database: &Database) -> String {
        let direct = POSTGRES.socket().parent().unwrap().display().to_string();
        database.place().replace(&direct, &self.folder.path().display().to_string())
    }
}

fn pass(
    mut from: UnixStream,
    mut to: UnixStream,
    word: &str,
    is_alive: impl Fn() -> bool,
    cuts: &AtomicUsize,
) {
    let mut buffer = [0; 16_384];
    while let Ok(count @ 1..) = from.read(&mut buffer) {
        if String::from_utf8_lossy(&buffer[..count]).contains(word) {
            cuts.store(1, SeqCst);
        }
        if is_alive() && to.write_all(&buffer[..count]).is_err() {
            break;
        }
    }
    let _ = to.shutdown(Shutdown::Both);
}
