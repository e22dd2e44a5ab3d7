//! Holds the database and every game's record to the players' own lists.

use std::{
    collections::{HashMap, HashSet},
    io::Write,
    mem,
    process::{Command, Stdio},
};

use serde_json::Value;
use sqlx::query_as;

use crate::{
    Error, Result,
    messages::Move,
    party::{Game, Party},
    report::Report,
    server::{Database, PROGRAM, Server},
};

const LOG: &str = "SELECT v, body FROM events JOIN rooms ON room = id WHERE code = $1";

pub async fn audit(
    report: &mut Report,
    parties: Vec<Party>,
    server: &Server,
    database: &Database,
) -> Result {
    let mut connection = database.connect().await?;
    let (mut lost, mut doubled, mut games) = (0, 0, Vec::new());
    for mut party in parties {
        let log = query_as(LOG).bind(party.code().to_owned()).fetch_all(&mut connection).await?;
        let stored = commands_in(log)?;
        lost += party.acknowledged.iter().filter(|(v, id)| stored.get(v) != Some(id)).count();
        doubled += stored.len() - stored.values().collect::<HashSet<_>>().len();
        let state: String = server.get(&format!("/api/rooms/{}", party.code()))?;
        let steps = mem::take(&mut party.steps);
        games.push(Game { state: serde_json::from_str(&state)?, steps });
        games.append(&mut party.finished);
    }
    report.faults("Acknowledged and lost", lost);
    report.faults("Stored twice", doubled);
    report.count("Records", games.len());
    let failing = |check: fn(&Game) -> Result| -> Vec<Error> {
        games.iter().filter_map(|game| check(game).err()).collect()
    };
    report.errors("Records unlike the players' lists", &failing(compare));
    report.errors("Records that `replay` refuses", &failing(replay));
    Ok(())
}

/// The id of each event's command, by `v`.
fn commands_in(log: Vec<(i64, String)>) -> Result<HashMap<u64, String>> {
    let mut commands = HashMap::new();
    for (v, body) in log {
        let event: Value = serde_json::from_str(&body)?;
        commands.extend(event["command"][1].as_str().map(|id| (v as u64, id.to_owned())));
    }
    Ok(commands)
}

/// Seat by seat, since a round played at once is heard in any order.
fn compare(game: &Game) -> Result {
    let [recorded, steps]: [Vec<Move>; 2] =
        [game.state.moves()?, game.steps.clone()].map(|mut it| {
            it.sort_by_key(|&(seat, _): &Move| seat);
            it
        });
    if recorded == steps {
        return Ok(());
    }
    let alike = recorded.iter().zip(&steps).take_while(|(one, other)| one == other).count();
    Err(format!("{} steps recorded, {} heard, {alike} alike", recorded.len(), steps.len()).into())
}

fn replay(game: &Game) -> Result {
    let mut command = Command::new(PROGRAM);
    command.args(["replay", "-"]).stdin(Stdio::piped());
    let mut child = command.stdout(Stdio::null()).stderr(Stdio::piped()).spawn()?;
    let sent = child
        .stdin
        .take()
        .expect("it is piped")
        .write_all(game.state.record.to_string().as_bytes());
    let output = child.wait_with_output()?;
    match output.status.success() {
        true => Ok(sent?),
        false => Err(String::from_utf8_lossy(&output.stderr).trim().into()),
    }
}
