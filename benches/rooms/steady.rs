//! Many rooms at a family's speed, with the server's own limits and clocks.

use std::time::Duration;

use tokio::time::{Instant, sleep_until};

use crate::{
    Error, OPEN_FILES, Result, Scale,
    crowd::{Playing, gather_at},
    party::{Party, SOCKETS, Table},
    report::{Budget, Report, percentile},
    server::{Database, Kind, Server},
    socket::Venue,
    usage::{Spent, peak_megabytes},
};

/// For the database, and the like.
const SPARE_FILES: usize = 200;
const PERIOD: Duration = Duration::from_secs(3);
const STEPS: usize = 10;
/// Rooms begin up to so many steps in, so that some games end while the clock runs.
const OLDEST: usize = 60;

struct Run {
    /// Sorted.
    waits: Vec<Duration>,
    rematches: usize,
    errors: Vec<Error>,
    megabytes: f64,
    spent: Spent,
}

/// Rooms have fewer devices if there are too few open files for all.
pub async fn run(scale: Scale, rooms: usize) -> Result<Report> {
    let (rooms, steps) = (scale.of(rooms), scale.of(STEPS));
    let files: usize = rlimit::increase_nofile_limit(OPEN_FILES)? as usize;
    let each: usize = ((files - SPARE_FILES) / rooms).clamp(2, SOCKETS);
    let game = measure(Kind::Game { pace: 1 }, rooms, each, steps).await?;
    let relay = measure(Kind::Relay, rooms, each, steps).await?;
    let (sockets, length) = (rooms * each, PERIOD * steps as u32);
    let title =
        format!("Steady: {rooms} rooms, {sockets} sockets, a step each {PERIOD:?} for {length:?}");
    let mut report = Report::new(title, "Relay");
    report.errors("Errors", &game.errors);
    report.errors("The relay's errors", &relay.errors);
    report.count("Steps", game.waits.len());
    report.count("Rematches among them", game.rematches);
    let mut compare = |what, figure: fn(&Run) -> f64, budget| {
        report.figure(what, figure(&game), Some(figure(&relay)), budget);
    };
    compare("Due to last socket, median ms", |run| percentile(&run.waits, 50), Budget::None);
    compare("99th percentile, ms", |run| percentile(&run.waits, 99), Budget::RatioAtMost(2.0));
    compare("Peak resident memory, MB", |run| run.megabytes, Budget::Under(500.0));
    compare("Server, % of a core", |run| run.spent.server_percent(), Budget::RatioAtMost(1.5));
    compare("Generator, % of a core", |run| run.spent.generator_percent(), Budget::None);
    Ok(report)
}

async fn measure(kind: Kind, rooms: usize, sockets: usize, steps: usize) -> Result<Run> {
    let database = Database::sqlite()?;
    let server = Server::start(kind, &database)?;
    let table = |number: usize| Table { devices: sockets - 1, ..Table::usual(number) };
    let parties =
        gather_at(&Venue::at(&[server.address]), 0..rooms, |it| it % OLDEST, table).await?;
    let games = |parties: &[Party]| parties.iter().map(|it| it.finished.len()).sum::<usize>();
    let (games_before, start) = (games(&parties), Instant::now() + Duration::from_millis(100));
    let playing = Playing::start(parties, |mut party| async move {
        let first = start + PERIOD.mul_f64(party.number as f64 / rooms as f64);
        let waits = keep_time(&mut party, first, steps).await;
        (party, waits)
    });
    let (spent, played) = Spent::during(server.id(), playing.finish()).await?;
    let mut waits = played.results.concat();
    waits.sort();
    Ok(Run {
        waits,
        rematches: games(&played.parties) - games_before,
        errors: played.errors,
        megabytes: peak_megabytes(server.id())?,
        spent,
    })
}

/// From when each move was due, so that a stall counts against every move that it holds up.
async fn keep_time(party: &mut Party, first: Instant, steps: usize) -> Result<Vec<Duration>> {
    let mut waits = Vec::new();
    for due in (0..steps as u32).map(|step| first + PERIOD * step) {
        party.wait_for(sleep_until(due)).await?;
        party.advance().await?;
        waits.push(due.elapsed());
    }
    Ok(waits)
}
