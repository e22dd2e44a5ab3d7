//! Servers killed while every room has a move on its way.

use std::{
    net::SocketAddr,
    sync::{Arc, atomic::Ordering::Relaxed},
    time::Duration,
};

use tokio::time::{Instant, sleep};
use tokio_util::sync::CancellationToken;

use crate::{
    PATIENCE, Result, Scale,
    audit::audit,
    crowd::{Played, Playing, gather},
    postgres::Postgres,
    random,
    report::Report,
    server::{Database, Kind, Server, UNLIMITED},
    socket::Venue,
};

const ROOMS: usize = 100;
const KILLS: usize = 50;
/// Between two kills, a room makes from this many steps to three times as many.
const STEPS_A_LIFE: usize = 4;
const GAME: Kind = Kind::Game { pace: UNLIMITED };

pub async fn kills(scale: Scale) -> Result<Report> {
    kill_in_turn(scale, &Database::sqlite()?, 1, "on SQLite").await
}

pub async fn pair(scale: Scale) -> Result<Report> {
    let postgres: Postgres = Postgres::start().await?;
    kill_in_turn(scale, &postgres.database(), 2, "over two servers on PostgreSQL").await
}

async fn kill_in_turn(
    scale: Scale,
    database: &Database,
    count: usize,
    place: &str,
) -> Result<Report> {
    let (rooms, kills): (usize, usize) = (scale.of(ROOMS), scale.of(KILLS));
    let mut servers: Vec<Server> =
        (0..count).map(|_| Server::start(GAME, database)).collect::<Result<_>>()?;
    let addresses = |servers: &[Server]| -> Vec<SocketAddr> {
        servers.iter().map(|server: &Server| server.address).collect()
    };
    let (venue, stop): (Arc<Venue>, CancellationToken) =
        (Venue::at(&addresses(&servers)), CancellationToken::new());
    let playing: Playing<()> = Playing::flat_out(gather(&venue, 0..rooms, |_| 0).await?, &stop);
    let (least, mut killed): (usize, usize) = (rooms * STEPS_A_LIFE, 0);
    while killed < kills && goes_on(&venue, least + random() as usize % (2 * least)).await {
        let victim: Server = servers.remove(0);
        // Sockets wait for its successor, so that rooms stay split between the servers.
        venue.servers.send_replace(Vec::new());
        drop(victim);
        killed += 1;
        servers.push(Server::start(GAME, database)?);
        venue.servers.send_replace(addresses(&servers));
    }
    stop.cancel();
    let mut report: Report = Report::new(format!("Kills: {rooms} rooms flat out {place}"), "");
    report.count("Kills", killed);
    report.faults("Stalls", usize::from(killed < kills));
    conclude(report, playing.finish().await, &venue, &servers[0], database).await
}

/// Waits for so many more steps. False if they stop coming.
async fn goes_on(venue: &Venue, steps: usize) -> bool {
    let (began, first) = (Instant::now(), venue.acknowledged.load(Relaxed));
    let (mut moved, mut count) = (began, first);
    while count < first + steps {
        sleep(Duration::from_millis(2)).await;
        match venue.acknowledged.load(Relaxed) {
            now if now > count => (moved, count) = (Instant::now(), now),
            _ if moved.elapsed() > PATIENCE => return false,
            _ => {}
        }
    }
    true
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
