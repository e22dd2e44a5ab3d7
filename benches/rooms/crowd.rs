//! Many parties at once, each in a task of its own.

use std::{ops::Range, sync::Arc, time::Duration};

use tokio::{
    sync::{Barrier, Semaphore},
    task::JoinSet,
    time::sleep,
};
use tokio_util::sync::CancellationToken;

use crate::{
    Error, Result,
    party::{Party, Table},
    socket::Venue,
};

const OPENING_AT_ONCE: usize = 32;
/// Within the server's limit on a socket's messages.
const WARM_UP_PAUSE: Duration = Duration::from_millis(100);

/// Opens a room for each number, and plays as many steps in it as `age` gives for that number.
pub async fn gather(
    venue: &Arc<Venue>,
    numbers: Range<usize>,
    age: fn(usize) -> usize,
) -> Result<Vec<Party>> {
    gather_at(venue, numbers, age, Table::usual).await
}

pub async fn gather_at(
    venue: &Arc<Venue>,
    numbers: Range<usize>,
    age: fn(usize) -> usize,
    table: impl Fn(usize) -> Table,
) -> Result<Vec<Party>> {
    let door = Arc::new(Semaphore::new(OPENING_AT_ONCE));
    let everyone = Arc::new(Barrier::new(numbers.len()));
    let mut tasks = JoinSet::<Result<Party>>::new();
    for number in numbers {
        let (venue, door, everyone) = (venue.clone(), door.clone(), everyone.clone());
        let table: Table = table(number);
        tasks.spawn(async move {
            let turn = door.acquire().await?;
            let mut party = Party::open(venue, number, table).await?;
            drop(turn);
            for _ in 0..age(number) {
                sleep(WARM_UP_PAUSE).await;
                party.advance().await?;
            }
            party.wait_for(everyone.wait()).await?;
            Ok(party)
        });
    }
    let mut parties = Vec::new();
    while let Some(party) = tasks.join_next().await {
        parties.push(party??);
    }
    Ok(parties)
}

/// Parties at play. One stops at its first error.
pub struct Playing<T>(JoinSet<(Party, Result<T>)>);

pub struct Played<T> {
    pub parties: Vec<Party>,
    pub results: Vec<T>,
    pub errors: Vec<Error>,
}

impl<T: Send + 'static> Playing<T> {
    pub fn start<F>(parties: Vec<Party>, play: impl Fn(Party) -> F) -> Self
    where
        F: Future<Output = (Party, Result<T>)> + Send + 'static,
    {
        Self(parties.into_iter().map(play).collect())
    }

    pub async fn finish(self) -> Played<T> {
        let mut played = Played { parties: Vec::new(), results: Vec::new(), errors: Vec::new() };
        for (party, outcome) in self.0.join_all().await {
            match outcome {
                Ok(result) => played.results.push(result),
                Err(error) => played.errors.push(format!("{}: {error}", party.code()).into()),
            }
            played.parties.push(party);
        }
        played
    }
}

impl Playing<()> {
    /// Each room moves as soon as all its sockets have heard the last move.
    pub fn flat_out(parties: Vec<Party>, stop: &CancellationToken) -> Self {
        Self::start(parties, |mut party| {
            let stop = stop.clone();
            async move {
                let mut outcome = Ok(());
                while outcome.is_ok() && !stop.is_cancelled() {
                    outcome = party.advance().await;
                }
                (party, outcome)
            }
        })
    }
}
