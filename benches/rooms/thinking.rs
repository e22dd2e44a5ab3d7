//! How quickly a ping is answered while the hard bots of many rooms wait for their gardens to be solved.

use std::{sync::Arc, time::Duration};

use serde_json::{Value, json};
use tokio::time::{Instant, sleep};
use tokio_util::sync::CancellationToken;

use crate::{
    Result, Scale,
    crowd::{Played, Playing},
    party::{Party, Table},
    report::{Budget, Report, percentile},
    server::{Database, Kind, Server},
    socket::Venue,
};

const ROOMS: usize = 200;
const SHAPES: usize = 50;
const PINGS: usize = 300;
/// Within the server's limit on a socket's messages.
const BETWEEN_PINGS: Duration = Duration::from_millis(100);

pub async fn run(scale: Scale) -> Result<Report> {
    let (rooms, pings): (usize, usize) = (scale.of(ROOMS), scale.of(PINGS));
    let (hard, solves): (Vec<Duration>, usize) = measure("hard", rooms, pings).await?;
    let (easy, _): (Vec<Duration>, usize) = measure("easy", rooms, pings).await?;
    let title: String = format!("Thinking: {rooms} rooms of hard bots, in {SHAPES} shapes of pond");
    let mut report: Report = Report::new(title, "Easy bots");
    report.count("Gardens solved meanwhile", solves);
    for (what, percent) in [("A ping, median ms", 50), ("99th percentile, ms", 99)] {
        let baseline: Option<f64> = Some(percentile(&easy, percent));
        report.figure(what, percentile(&hard, percent), baseline, Budget::RatioAtMost(1.5));
    }
    Ok(report)
}

/// Sixteen squares of soil at 5 x 5: the top row is water, and four squares of the lowest two.
fn garden(number: usize) -> Value {
    let mut choices = (0_u32..).filter(|bits: &u32| bits.count_ones() == 4);
    let bits: u32 = choices.nth(number % SHAPES).expect("they never end");
    let lower =
        (0..10_u32).filter(|bit: &u32| bits >> bit & 1 == 1).map(|bit: u32| [4 - bit / 5, bit % 5]);
    let ponds: Vec<[u32; 2]> = (0..5).map(|column: u32| [0, column]).chain(lower).collect();
    json!({"size": 5, "ponds": ponds})
}

/// Gives the sorted waits, and how many gardens were solved.
async fn measure(level: &str, rooms: usize, pings: usize) -> Result<(Vec<Duration>, usize)> {
    let database: Database = Database::sqlite()?;
    let server: Server = Server::start(Kind::Game { pace: 1 }, &database)?;
    let venue: Arc<Venue> = Venue::at(&[server.address]);
    let mut parties: Vec<Party> = Vec::new();
    for number in 0..rooms {
        let table: Table = Table { settings: garden(number), seats: 0, devices: 1 };
        let mut party: Party = Party::in_the_lobby(venue.clone(), number, table).await?;
        for _ in 0..2 {
            party.command(0, json!({"t": "add_bot", "level": level})).await?;
        }
        party.advance().await?;
        parties.push(party);
    }
    let stop: CancellationToken = CancellationToken::new();
    let watching: Playing<()> = Playing::start(parties, |mut party: Party| {
        let stop: CancellationToken = stop.clone();
        async move {
            let outcome: Result = party.wait_for(stop.cancelled()).await;
            (party, outcome)
        }
    });
    let mut prober: Party = Party::open(venue, rooms, Table::usual(0)).await?;
    let mut waits: Vec<Duration> = Vec::new();
    for _ in 0..pings {
        sleep(BETWEEN_PINGS).await;
        let sent: Instant = Instant::now();
        prober.sockets[0].ping().await?;
        waits.push(sent.elapsed());
    }
    stop.cancel();
    let mut watched: Played<()> = watching.finish().await;
    if let Some(error) = watched.errors.pop() {
        return Err(error);
    }
    waits.sort();
    Ok((waits, server.metric("solves_total")?))
}
