//! A Speech Dispatcher of the desk's own, with eSpeak NG, and the lines that it gave to be spoken.

use std::{
    fs,
    path::PathBuf,
    process::{Command, Stdio},
};

use crate::{
    desk::{Desk, Process, eventually},
    speakers::Speakers,
};

/// As fast as it goes, to keep the test short.
const SETTINGS: &str = r#"
AudioOutputMethod "pulse"
DefaultRate 100
AddModule "espeak-ng" "sd_espeak-ng" "/etc/speech-dispatcher/modules/espeak-ng.conf"
"#;

pub struct SpeechService {
    log: PathBuf,
    lines_heard: usize,
    _server: Process,
}

impl SpeechService {
    pub fn start(desk: &Desk, speakers: &Speakers) -> Self {
        let folder = desk.path("speech-dispatcher");
        fs::create_dir(&folder).unwrap();
        fs::write(folder.join("speechd.conf"), SETTINGS).unwrap();
        let server = Command::new("speech-dispatcher")
            .args(["--run-single", "--timeout", "0", "--log-level", "5"])
            .args(
                ["--log-dir", "--config-dir"]
                    .map(|option| format!("{option}={}", folder.display())),
            )
            .envs([("HOME", desk.path("")), ("XDG_RUNTIME_DIR", desk.path(""))])
            .env("PULSE_SERVER", &speakers.address)
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn()
            .map(Process)
            .expect("speech-dispatcher is installed; scripts/test sees to that");
        eventually(
            || "a speech service".to_owned(),
            || folder.join("speechd.sock").exists().then_some(()),
        );
        Self { log: folder.join("speech-dispatcher.log"), lines_heard: 0, _server: server }
    }

    pub fn all_said(&self) -> String {
        let log = String::from_utf8_lossy(&fs::read(&self.log).unwrap()).into_owned();
        let lines = log.lines().filter_map(|line| Some(line.split_once("Queueing message |")?.1));
        Vec::from_iter(lines).join("\n")
    }

    /// Among the lines after the last that was found.
    pub fn wait_for_one_of<'a>(&mut self, cues: &[&'a str]) -> &'a str {
        let next = || {
            let said = self.all_said();
            let mut lines = said.lines().enumerate().skip(self.lines_heard);
            lines.find_map(|(at, line)| Some((at, *cues.iter().find(|cue| line.contains(**cue))?)))
        };
        let (at, cue) = eventually(|| self.all_said(), next);
        self.lines_heard = at + 1;
        cue
    }
}
