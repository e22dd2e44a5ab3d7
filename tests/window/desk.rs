//! An empty folder with nothing but the binary, and perhaps a screen.

use std::{
    fs,
    io::{BufRead, BufReader},
    path::PathBuf,
    process::{Child, Command, ExitStatus, Stdio},
    sync::{Mutex, MutexGuard, PoisonError},
    thread::sleep,
    time::{Duration, Instant},
};

use serde_json::Value;
use tempfile::TempDir;

/// Drawing without a GPU is slow, more so on a busy machine.
const PATIENCE: Duration = Duration::from_secs(180);
/// And it takes every core, so there is one screen at a time.
static ONE_SCREEN: Mutex<()> = Mutex::new(());

/// Ends with the test, however that ends.
pub struct Process(pub Child);

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

pub struct Desk {
    folder: TempDir,
    screen: Option<Screen>,
}

struct Screen {
    display: String,
    _server: Process,
    _turn: MutexGuard<'static, ()>,
}

impl Default for Desk {
    fn default() -> Self {
        let folder = TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
        fs::hard_link(env!("CARGO_BIN_EXE_nancys-garden"), folder.path().join("nancys-garden"))
            .unwrap();
        Self { folder, screen: None }
    }
}

impl Desk {
    pub fn with_screen() -> Self {
        let turn = ONE_SCREEN.lock().unwrap_or_else(PoisonError::into_inner);
        let mut server = Command::new("Xvfb")
            .args(["-displayfd", "1", "-screen", "0", "1296x920x24", "-noreset"])
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .map(Process)
            .expect("Xvfb is installed; scripts/test sees to that");
        let number =
            BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let screen = Screen { display: format!(":{number}"), _server: server, _turn: turn };
        Self { screen: Some(screen), ..Self::default() }
    }

    /// Full screen, minimising and the close button are all its doing.
    pub fn start_window_manager(&self) -> impl Drop {
        let mut command = Command::new("openbox");
        command
            .env("DISPLAY", &self.screen.as_ref().unwrap().display)
            .env("HOME", self.folder.path());
        let manager = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().map(Process);
        let manager = manager.expect("openbox is installed; scripts/test sees to that");
        let is_running = || self.tool("xprop", &["-root"]).contains("_NET_SUPPORTING_WM_CHECK");
        eventually(|| "a window manager".to_owned(), || is_running().then_some(()));
        manager
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// The game with `arguments`, which are split at spaces.
    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(self.path("nancys-garden"));
        command.args(arguments.split_whitespace()).current_dir(self.folder.path()).env_clear();
        command.env("HOME", self.folder.path());
        // There is no sound device until a test writes this file.
        command.env("ALSA_CONFIG_PATH", self.path("alsa.conf"));
        // Or a speech service.
        command.env("XDG_RUNTIME_DIR", self.folder.path());
        // So that no file chooser is found.
        command.env("PATH", self.folder.path());
        command.envs(self.screen.iter().map(|screen| ("DISPLAY", &screen.display)));
        command
    }

    pub fn open(&self, arguments: &str) -> Game<'_> {
        let mut command = self.command(arguments);
        let process =
            command.env("NANCYS_GARDEN_OUTLINE", "outline.json").stderr(Stdio::null()).spawn();
        Game { desk: self, process: Process(process.unwrap()) }
    }

    pub fn open_with_settings(&self, arguments: &str, settings: &str) -> Game<'_> {
        fs::create_dir_all(self.path(".local/share/nancys-garden")).unwrap();
        fs::write(self.path(".local/share/nancys-garden/settings.json"), settings).unwrap();
        self.open(arguments)
    }

    /// The first that was begun here.
    pub fn saved_game(&self) -> Value {
        let file = fs::read(self.path(".local/share/nancys-garden/game-1.json")).unwrap();
        let mut game: Value = serde_json::from_slice(&file).unwrap();
        game.as_object_mut().unwrap().remove("kept");
        game
    }

    pub fn tool(&self, name: &str, arguments: &[&str]) -> String {
        let mut command = Command::new(name);
        command
            .args(arguments)
            .env("DISPLAY", &self.screen.as_ref().unwrap().display)
            .env("LC_ALL", "C.UTF-8");
        let run = command
            .output()
            .unwrap_or_else(|error| panic!("{name}: {error}; scripts/test installs it"));
        assert!(run.status.success(), "{name}: {}", String::from_utf8_lossy(&run.stderr));
        String::from_utf8(run.stdout).unwrap()
    }
}

pub struct Game<'a> {
    desk: &'a Desk,
    process: Process,
}

pub fn eventually<T>(what: impl Fn() -> String, mut attempt: impl FnMut() -> Option<T>) -> T {
    let began = Instant::now();
    loop {
        if let Some(found) = attempt() {
            return found;
        }
        assert!(began.elapsed() < PATIENCE, "still waiting: {}", what());
        sleep(Duration::from_millis(50));
    }
}

impl Game<'_> {
    fn outline(&self) -> Value {
        fs::read(self.desk.path("outline.json"))
            .map_or(Value::Null, |json| serde_json::from_slice(&json).unwrap())
    }

    pub fn wait_until(&self, done: impl Fn(&Value) -> bool) -> Value {
        eventually(|| self.outline().to_string(), || Some(self.outline()).filter(&done))
    }

    /// Until each covers a fair patch of the real screen.
    pub fn wait_for_colours(&self, colours: &[&str]) {
        let has_patches = || {
            let histogram = self.desk.tool(
                "import",
                &["-window", "root", "-depth", "8", "-format", "%c", "histogram:info:"],
            );
            let pixels = |line: &str| line.split(':').next()?.trim().parse::<u32>().ok();
            let patch = |colour: &&str| {
                histogram.lines().any(|line| line.contains(colour) && pixels(line) > Some(1000))
            };
            colours.iter().all(patch).then_some(())
        };
        eventually(|| colours.join(" "), has_patches);
    }

    fn window(&self) -> String {
        self.desk.tool("xdotool", &["search", "--class", "nancys-garden"]).trim().to_owned()
    }

    pub fn properties(&self) -> String {
        self.desk.tool("xprop", &["-id", &self.window()])
    }

    pub fn wait_for_property(&self, words: &str) {
        eventually(|| words.to_owned(), || self.properties().contains(words).then_some(()));
    }

    /// Runs one of xdotool's commands that take a window.
    pub fn manage(&self, command: &str, arguments: &[&str]) {
        self.desk.tool("xdotool", &[&[command, "--sync", &self.window()], arguments].concat());
    }

    pub fn key(&self, key: &str) {
        self.desk.tool("xdotool", &["key", key]);
    }

    /// Control is held for many frames, as a finger holds it.
    pub fn key_with_control(&self, key: &str) {
        self.desk.tool(
            "xdotool",
            &[
                "keydown", "ctrl", "sleep", "2", "key", key, "sleep", "2", "keyup", "ctrl",
                "sleep", "2",
            ],
        );
    }

    /// As Ctrl-C does in the terminal that it was started from.
    pub fn interrupt(&self) {
        self.desk.tool("sh", &["-c", &format!("kill -INT {}", self.process.0.id())]);
    }

    pub fn wait_for_exit(mut self) -> ExitStatus {
        eventually(|| "the exit".to_owned(), || self.process.0.try_wait().unwrap())
    }

    fn click(&self, at: &Value) {
        let [x, y] = [0, 1].map(|axis| at[axis].as_f64().unwrap().round().to_string());
        self.desk.tool("xdotool", &["mousemove", "--window", &self.window(), &x, &y, "click", "1"]);
    }

    pub fn press(&self, id: &str) {
        let find = || {
            let seen = self.outline();
            let controls = seen["controls"].as_array().filter(|_| seen["ready"] == true)?;
            controls.iter().find(|control| control["id"] == id).cloned()
        };
        self.click(&eventually(|| id.to_owned(), find)["at"]);
    }

    /// Rolls, and plants in the first place, until the results show.
    pub fn play_to_the_end(&self) -> Value {
        loop {
            let seen =
                self.wait_until(|seen| seen["awaiting"].is_string() || seen["screen"] == "Results");
            let before = self.desk.saved_game();
            match seen["awaiting"].as_str() {
                Some("roll") => self.press("roll"),
                Some(_) => self.click(&seen["places"][0]["at"]),
                None => return seen,
            }
            eventually(
                || format!("a step after {seen}"),
                || (self.desk.saved_game() != before).then_some(()),
            );
            self.wait_until(|now| now["texts"] != seen["texts"]);
        }
    }
}
