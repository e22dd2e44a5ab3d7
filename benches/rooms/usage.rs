//! What a process uses, from /proc.

use std::{fs, process, time::Instant};

use crate::Result;

/// Linux reports CPU time in these, whatever its own clock.
const TICKS_A_SECOND: f64 = 100.0;

/// The most that it has had resident.
pub fn peak_megabytes(process: u32) -> Result<f64> {
    megabytes(process, "VmHWM:")
}

/// Resident, less the pages of files, which the system takes back when it likes.
pub fn own_megabytes(process: u32) -> Result<f64> {
    megabytes(process, "RssAnon:")
}

fn megabytes(process: u32, field: &str) -> Result<f64> {
    let status = fs::read_to_string(format!("/proc/{process}/status"))?;
    let line = status.lines().find_map(|line| line.strip_prefix(field));
    let kibibytes: f64 =
        line.ok_or("the server has ended")?.trim_end_matches("kB").trim().parse()?;
    Ok(kibibytes * 1024.0 / 1e6)
}

fn cpu_seconds(process: u32) -> Result<f64> {
    let stat = fs::read_to_string(format!("/proc/{process}/stat"))?;
    let (_, after_name) = stat.rsplit_once(')').ok_or("/proc has another layout")?;
    let user_and_system = after_name.split_whitespace().skip(11).take(2);
    user_and_system.map(|ticks| Ok(ticks.parse::<f64>()? / TICKS_A_SECOND)).sum()
}

/// The seconds of a stretch of load.
pub struct Spent {
    pub wall: f64,
    pub server: f64,
    pub generator: f64,
}

impl Spent {
    pub async fn during<T>(server: u32, load: impl Future<Output = T>) -> Result<(Self, T)> {
        let (began, before) = (Instant::now(), [cpu_seconds(server)?, cpu_seconds(process::id())?]);
        let outcome = load.await;
        let spent = Self {
            wall: began.elapsed().as_secs_f64(),
            server: cpu_seconds(server)? - before[0],
            generator: cpu_seconds(process::id())? - before[1],
        };
        Ok((spent, outcome))
    }

    pub fn server_percent(&self) -> f64 {
        100.0 * self.server / self.wall
    }

    pub fn generator_percent(&self) -> f64 {
        100.0 * self.generator / self.wall
    }
}
