//! Keeping a home computer from going to sleep while everyone is looking at their phones.

use std::{
    sync::mpsc::{self, Receiver, Sender},
    thread,
};

/// Until it is dropped, or the program ends in any way.
pub(super) struct Awake {
    _release: Sender<()>,
}

impl Awake {
    pub(super) fn keep() -> Self {
        let (_release, released): (Sender<()>, Receiver<()>) = mpsc::channel();
        thread::spawn(move || hold_until(&released));
        Self { _release }
    }
}

/// The request lasts as long as its thread.
#[cfg(windows)]
fn hold_until(released: &Receiver<()>) {
    use windows_sys::Win32::System::Power::{
        ES_CONTINUOUS, ES_SYSTEM_REQUIRED, SetThreadExecutionState,
    };
    // SAFETY: it takes flags, and touches no memory of ours.
    unsafe { SetThreadExecutionState(ES_CONTINUOUS | ES_SYSTEM_REQUIRED) };
    let _ = released.recv();
}

/// The system's own tool holds it for as long as `cat` runs, which is until its input closes.
#[cfg(not(windows))]
fn hold_until(released: &Receiver<()>) {
    use std::process::{Command, Stdio};
    let (tool, options): (&str, &[&str]) = match cfg!(target_os = "macos") {
        true => ("caffeinate", &["-i"]),
        false => {
            ("systemd-inhibit", &["--what=idle:sleep", "--who=nancys-garden", "--why=Hosting"])
        }
    };
    let mut command: Command = Command::new(tool);
    command.args(options).arg("cat").stdin(Stdio::piped()).stderr(Stdio::null());
    if let Ok(mut holder) = command.spawn() {
        let _ = released.recv();
        // This closes its input first.
        let _ = holder.wait();
    }
}
