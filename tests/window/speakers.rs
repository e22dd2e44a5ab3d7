//! A sound device that plays to nowhere, and can be listened to.

use std::{
    fs,
    io::{BufReader, Read},
    process::{Command, Stdio},
};

use crate::desk::{Desk, Process, eventually};

/// A minute of the device's sound.
const BYTES_TO_LISTEN_TO: u64 = 60 * 44_100 * 4;

pub struct Speakers<'a> {
    desk: &'a Desk,
    pub address: String,
    _server: Process,
}

impl<'a> Speakers<'a> {
    pub fn plug_into(desk: &'a Desk) -> Self {
        let socket = desk.path("pulse");
        let address = format!("unix:{}", socket.display());
        let door =
            format!("module-native-protocol-unix auth-anonymous=1 socket={}", socket.display());
        let server = Command::new("pulseaudio")
            .args(["-n", "--exit-idle-time=-1", "-L", "module-null-sink", "-L", &door])
            .env_clear()
            .env("HOME", desk.path(""))
            .stderr(Stdio::null())
            .spawn()
            .map(Process)
            .expect("pulseaudio is installed; scripts/test sees to that");
        eventually(|| "a sound server".to_owned(), || socket.exists().then_some(()));
        let device = format!(r#"pcm.default {{ type pulse server "{address}" }}"#);
        fs::write(desk.path("alsa.conf"), device).unwrap();
        Self { desk, address, _server: server }
    }

    pub fn wait_for_streams(&self, count: usize) {
        let list = ["--server", &self.address, "list", "short", "sink-inputs"];
        let streams = || self.desk.tool("pactl", &list);
        eventually(streams, || (streams().lines().count() == count).then_some(()));
    }

    pub fn make_a_sound(&self) -> bool {
        let mut listener = Command::new("parec")
            .args(["--server", &self.address, "--device=null.monitor", "--latency-msec=100"])
            .stdout(Stdio::piped())
            .spawn()
            .map(Process)
            .unwrap();
        let sound = BufReader::new(listener.0.stdout.take().unwrap());
        sound.take(BYTES_TO_LISTEN_TO).bytes().any(|byte| byte.unwrap() != 0)
    }
}
