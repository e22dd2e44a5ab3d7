//! What a move costs early and late in the largest game. One room is played that far, and its rows
//! are copied, since playing thousands would take an hour.

use std::sync::Arc;

use futures_util::{StreamExt, TryStreamExt, stream};
use serde_json::json;
use sqlx::{AnyConnection, query};

use crate::{
    Result, Scale,
    crowd::{Played, Playing},
    party::{Party, SOCKETS, Table},
    report::{Budget, Report},
    server::{Database, Kind, Server, UNLIMITED},
    socket::Venue,
    usage::{Spent, peak_megabytes},
};

const ROOMS: [usize; 2] = [400, 2000];
const AGES: [usize; 2] = [10, 2000];
/// A room is stored whole once in so many steps, so that is part of their cost.
const STEPS: usize = 100;
const LETTERS: &[u8] = b"BCDFGHJKLMNPQRSTVWXZ";
const GAME: Kind = Kind::Game { pace: UNLIMITED };

struct Run {
    /// In microseconds of the server's CPU.
    step: f64,
    coming_back: f64,
    megabytes: f64,
}

pub async fn run(scale: Scale) -> Result<Report> {
    let title: String = format!("Late: ten seats at 16 x 16, at step {}", AGES[1]);
    let mut report: Report = Report::new(title, &format!("At step {}", AGES[0]));
    for rooms in ROOMS.map(|rooms: usize| scale.of(rooms)) {
        let early: Run = measure(rooms, AGES[0]).await?;
        let late: Run = measure(rooms, AGES[1]).await?;
        let mut compare = |what: &str, figure: fn(&Run) -> f64, budget: Budget| {
            report.figure(
                &format!("{rooms} rooms: {what}"),
                figure(&late),
                Some(figure(&early)),
                budget,
            );
        };
        compare("CPU a step, µs", |run: &Run| run.step, Budget::RatioAtMost(1.5));
        compare(
            "CPU to load one and tell four sockets, µs",
            |run: &Run| run.coming_back,
            Budget::None,
        );
        compare("peak memory, MB", |run: &Run| run.megabytes, Budget::None);
    }
    Ok(report)
}

async fn measure(rooms: usize, age: usize) -> Result<Run> {
    let database: Database = Database::sqlite()?;
    let first: Party = played_for(age, &database).await?;
    copy(&mut database.connect().await?, first.code(), rooms).await?;

    let server: Server = Server::start(GAME, &database)?;
    let venue: Arc<Venue> = Venue::at(&[server.address]);
    let entering = stream::iter(0..rooms)
        .map(async |number: usize| first.again_at(venue.clone(), number, &code_of(number)).await)
        .buffer_unordered(8)
        .try_collect::<Vec<Party>>();
    let (returned, parties): (Spent, Result<Vec<Party>>) =
        Spent::during(server.id(), entering).await?;
    let playing: Playing<()> = Playing::start(parties?, |mut party: Party| async move {
        let outcome: Result = play(&mut party, STEPS).await;
        (party, outcome)
    });
    let (spent, mut played): (Spent, Played<()>) =
        Spent::during(server.id(), playing.finish()).await?;
    if let Some(error) = played.errors.pop() {
        return Err(error);
    }
    Ok(Run {
        step: 1e6 * spent.server / (rooms * STEPS) as f64,
        coming_back: 1e6 * returned.server / rooms as f64,
        megabytes: peak_megabytes(server.id())?,
    })
}

async fn played_for(steps: usize, database: &Database) -> Result<Party> {
    let server: Server = Server::start(GAME, database)?;
    let table: Table = Table { settings: json!({"size": 16}), seats: 10, devices: SOCKETS - 1 };
    let mut party: Party = Party::open(Venue::at(&[server.address]), 0, table).await?;
    play(&mut party, steps).await?;
    if party.finished.is_empty() { Ok(party) } else { Err("the game ended too soon".into()) }
}

async fn play(party: &mut Party, steps: usize) -> Result {
    for _ in 0..steps {
        party.advance().await?;
    }
    Ok(())
}

async fn copy(database: &mut AnyConnection, code: &str, copies: usize) -> Result {
    const ROOM: &str = "INSERT INTO rooms SELECT $1, $2, $2, checkpoint FROM rooms WHERE code = $3";
    const LOG: &str = "INSERT INTO events SELECT $1, v, body, expires, stamp, log_bytes FROM events
        WHERE room = (SELECT id FROM rooms WHERE code = $2)";
    for number in 0..copies {
        let id: i64 = number as i64;
        query(ROOM)
            .bind(id)
            .bind(code_of(number))
            .bind(code.to_owned())
            .execute(&mut *database)
            .await?;
        query(LOG).bind(id).bind(code.to_owned()).execute(&mut *database).await?;
    }
    Ok(())
}

fn code_of(number: usize) -> String {
    let letter =
        |place: u32| char::from(LETTERS[number / LETTERS.len().pow(place) % LETTERS.len()]);
    (0..6).map(letter).collect()
}
