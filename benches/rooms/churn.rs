//! Rooms come in waves, are left, and expire.

use std::time::Duration;

use sqlx::query_as;
use tokio::time::{Instant, sleep};

use crate::{
    PATIENCE, Result, Scale,
    crowd::gather,
    report::{Budget, Report},
    server::{Database, Kind, Server},
    socket::Venue,
    usage::own_megabytes,
};

const WAVES: usize = 10;
const ROOMS_A_WAVE: usize = 1000;
/// A day lasts a second. Any faster, and a lobby could expire between two joins.
const PACE: u32 = 24 * 60 * 60;
const LIFE_OF_A_STARTED_ROOM: Duration = Duration::from_secs(30);
const LOOK_EVERY: Duration = Duration::from_millis(100);

pub async fn run(scale: Scale) -> Result<Report> {
    let rooms = scale.of(ROOMS_A_WAVE);
    let database = Database::sqlite()?;
    let server = Server::start(Kind::Game { pace: PACE }, &database)?;
    let venue = Venue::at(&[server.address]);
    let mut megabytes = Vec::new();
    for wave in 0..WAVES {
        // All at once, so that each wave is measured at the same load.
        let parties = gather(&venue, wave * rooms..(wave + 1) * rooms, |_| 0).await?;
        megabytes.push(own_megabytes(server.id())?);
        drop(parties);
        let in_memory = async || Ok(server.metric("rooms")? + server.metric("sockets")?);
        let left = dwindle(PATIENCE, in_memory).await?;
        if left > 0 {
            return Err(format!("{left} rooms and sockets stayed after everyone had gone").into());
        }
    }
    let mut connection = database.connect().await?;
    let stored = async || {
        let count = query_as("SELECT (SELECT COUNT(*) FROM rooms), (SELECT COUNT(*) FROM events)");
        let (rooms, events): (i64, i64) = count.fetch_one(&mut connection).await?;
        Ok((rooms + events) as usize)
    };
    let left = dwindle(LIFE_OF_A_STARTED_ROOM + PATIENCE, stored).await?;

    let title = format!("Churn: {WAVES} waves of {rooms} rooms, opened, started and expired");
    let mut report = Report::new(title, "First wave");
    report.count("Rooms opened", server.metric("rooms_opened_total")?);
    let level = Budget::RatioAtMost(1.1);
    for (wave, budget) in [(2, Budget::None), (WAVES / 2, Budget::None), (WAVES, level)] {
        let what = format!("Memory with wave {wave} in, MB");
        report.figure(&what, megabytes[wave - 1], Some(megabytes[0]), budget);
    }
    let after = own_megabytes(server.id())?;
    report.figure("Memory once all have expired, MB", after, Some(megabytes[0]), level);
    report.faults("Rooms and events left in the database", left);
    Ok(report)
}

/// Waits for a count to reach zero, and gives what is left when it has or the time is up.
async fn dwindle(most: Duration, mut count: impl AsyncFnMut() -> Result<usize>) -> Result<usize> {
    let began = Instant::now();
    loop {
        let left = count().await?;
        if left == 0 || began.elapsed() > most {
            return Ok(left);
        }
        sleep(LOOK_EVERY).await;
    }
}
