//! As many stored steps as a server can take.

use std::{sync::atomic::Ordering::Relaxed, time::Duration};

use sqlx::query_scalar;
use tokio::time::sleep;
use tokio_util::sync::CancellationToken;

use crate::{
    Error, Result, Scale,
    crowd::{Playing, gather},
    party::Party,
    report::{Budget, Report},
    server::{Database, Kind, Server, UNLIMITED},
    socket::Venue,
    usage::Spent,
};

const ROOMS: usize = 200;
const SECONDS: usize = 10;

struct Run {
    stored: f64,
    bytes: f64,
    errors: Vec<Error>,
    spent: Spent,
}

pub async fn run(scale: Scale) -> Result<Report> {
    let (rooms, length) = (scale.of(ROOMS), Duration::from_secs(scale.of(SECONDS) as u64));
    let game = measure(Kind::Game { pace: UNLIMITED }, rooms, length).await?;
    let relay = measure(Kind::Relay, rooms, length).await?;
    let mut report = Report::new(format!("Flat out: {rooms} rooms for {length:?}"), "Relay");
    report.errors("Errors", &game.errors);
    report.errors("The relay's errors", &relay.errors);
    let mut compare = |what, figure: fn(&Run) -> f64, budget| {
        report.figure(what, figure(&game), Some(figure(&relay)), budget);
    };
    let a_third = Budget::RatioAtLeast(1.0 / 3.0);
    compare("Stored steps a second", |run| run.stored / run.spent.wall, a_third);
    compare("CPU a step, µs", |run| 1e6 * run.spent.server / run.stored, Budget::None);
    compare("Bytes sent a step, states included", |run| run.bytes / run.stored, Budget::None);
    compare("Server, % of a core", |run| run.spent.server_percent(), Budget::None);
    compare("Generator, % of a core", |run| run.spent.generator_percent(), Budget::None);
    Ok(report)
}

async fn measure(kind: Kind, rooms: usize, length: Duration) -> Result<Run> {
    let database = Database::sqlite()?;
    let server = Server::start(kind, &database)?;
    let venue = Venue::at(&[server.address]);
    let parties = gather(&venue, 0..rooms, |_| 0).await?;
    let bytes = |parties: &[Party]| parties.iter().map(Party::bytes_heard).sum::<usize>();
    let (rows_before, bytes_before) = (rows(&database).await?, bytes(&parties));
    venue.acknowledged.store(0, Relaxed);
    let load = async {
        let stop = CancellationToken::new();
        let playing = Playing::flat_out(parties, &stop);
        sleep(length).await;
        stop.cancel();
        playing.finish().await
    };
    let (spent, mut played) = Spent::during(server.id(), load).await?;
    let stored = rows(&database).await? - rows_before;
    let acknowledged = venue.acknowledged.load(Relaxed);
    if stored != acknowledged as i64 {
        played.errors.push(format!("{acknowledged} steps acknowledged, {stored} stored").into());
    }
    let bytes = (bytes(&played.parties) - bytes_before) as f64;
    Ok(Run { stored: stored as f64, bytes, errors: played.errors, spent })
}

async fn rows(database: &Database) -> Result<i64> {
    let count = query_scalar("SELECT COUNT(*) FROM events");
    Ok(count.fetch_one(&mut database.connect().await?).await?)
}
