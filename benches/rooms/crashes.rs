//! Servers killed while every room has a move on its way.

use std::{sync::atomic::Ordering::Relaxed, time::Duration};

use tokio::time::{Instant, sleep};
use tokio_util::sync::CancellationToken;

use crate::{
    PATIENCE, Result, Scale,
    audit::audit,
    crowd::{Played, Playing, gather},
    postgres::Postgres,
    random,
    report::{Budget, Report},
    server::{Database, Kind, Server, UNLIMITED},
    socket::Venue,
};

const ROOMS: usize = 100;
const KILLS: usize = 50;
/// Between two kills, a room makes from this many steps to three times as many.
const STEPS_A_LIFE: usize = 4;
/// Before the kill, and again after it: enough for most games to end.
const STEPS_OF_A_PAIR: usize = 100;
const GAME: Kind = Kind::Game { pace: UNLIMITED };

pub async fn kills(scale: Scale) -> Result<Report> {
    let (rooms, kills) = (scale.of(ROOMS), scale.of(KILLS));
    let database = Database::sqlite()?;
    let mut server = Server::start(GAME, &database)?;
    let (venue, stop) = (Venue::at(&[server.address]), CancellationToken::new());
    let playing = Playing::flat_out(gather(&venue, 0..rooms, |_| 0).await?, &stop);
    let mut report = Report::new(format!("Kills: {rooms} rooms flat out on SQLite"), "");
    let (least, mut killed) = (rooms * STEPS_A_LIFE, 0);
    while killed < kills && rate(&venue, least + random() as usize % (2 * least)).await.is_some() {
        venue.servers.send_replace(Vec::new());
        drop(server);
        killed += 1;
        server = Server::start(GAME, &database)?;
        venue.servers.send_replace(vec![server.address]);
    }
    stop.cancel();
    report.count("Kills", killed);
    report.faults("Stalls", usize::from(killed < kills));
    conclude(report, playing.finish().await, &venue, &server, &database).await
}

pub async fn pair(scale: Scale) -> Result<Report> {
    let rooms = scale.of(ROOMS);
    let postgres = Postgres::start().await?;
    let database = postgres.database();
    let (victim, survivor) = (Server::start(GAME, &database)?, Server::start(GAME, &database)?);
    let (venue, stop) = (Venue::at(&[victim.address, survivor.address]), CancellationToken::new());
    let playing = Playing::flat_out(gather(&venue, 0..rooms, |_| 0).await?, &stop);
    let together = rate(&venue, rooms * STEPS_OF_A_PAIR).await;
    let sockets = victim.metric("sockets")?;
    venue.servers.send_replace(vec![survivor.address]);
    drop(victim);
    let alone = rate(&venue, rooms * STEPS_OF_A_PAIR).await;
    stop.cancel();

    let title = format!("Pair: {rooms} rooms flat out, each split over two servers on PostgreSQL");
    let mut report = Report::new(title, "");
    report.count("Sockets on the one that was killed", sockets);
    report.faults("Stalls", usize::from(together.is_none()) + usize::from(alone.is_none()));
    report.figure("Steps a second with both", together.unwrap_or_default(), None, Budget::None);
    report.figure("Steps a second after the kill", alone.unwrap_or_default(), None, Budget::None);
    conclude(report, playing.finish().await, &venue, &survivor, &database).await
}

/// Waits for so many more steps, and gives how many came a second. `None` if they stop coming.
async fn rate(venue: &Venue, steps: usize) -> Option<f64> {
    let (began, first) = (Instant::now(), venue.acknowledged.load(Relaxed));
    let (mut moved, mut count) = (began, first);
    while count < first + steps {
        sleep(Duration::from_millis(2)).await;
        match venue.acknowledged.load(Relaxed) {
            now if now > count => (moved, count) = (Instant::now(), now),
            _ if moved.elapsed() > PATIENCE => return None,
            _ => {}
        }
    }
    Some((count - first) as f64 / began.elapsed().as_secs_f64())
}

async fn conclude(
    mut report: Report,
    played: Played<()>,
    venue: &Venue,
    server: &Server,
    database: &Database,
) -> Result<Report> {
    report.errors("Errors", &played.errors);
    report.count("Commands acknowledged", venue.acknowledged.load(Relaxed));
    report.count("Resent after a kill", venue.resent.load(Relaxed));
    report.count("Of those, stored but unanswered", venue.already_stored.load(Relaxed));
    audit(&mut report, played.parties, server, database).await?;
    Ok(report)
}
