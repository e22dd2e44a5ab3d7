//! Three players and a watcher, who play game after game and keep their own list of what was
//! acknowledged.

use std::{mem, net::Ipv4Addr, sync::Arc};

use futures_util::future::try_join_all;
use serde_json::{Value, json};
use tokio::time::timeout;

use crate::{
    PATIENCE, Result,
    messages::{Next, Step},
    random,
    socket::{Command, Device, Socket, Venue, View},
};

const NAMES: [&str; 3] = ["Poppy", "Basil", "Fern"];
pub const SOCKETS: usize = NAMES.len() + 1;

pub struct Game {
    /// As the server gave it.
    pub record: Value,
    /// As the players heard them.
    pub steps: Vec<Step>,
}

pub struct Party {
    pub number: usize,
    venue: Arc<Venue>,
    /// By seat, and then the watchers.
    sockets: Vec<Socket>,
    /// Each acknowledged command's `v` and id.
    pub acknowledged: Vec<(u64, String)>,
    /// Of the game in play.
    pub steps: Vec<Step>,
    pub finished: Vec<Game>,
}

impl Party {
    /// With its first game started.
    pub async fn open(venue: Arc<Venue>, number: usize) -> Result<Self> {
        let (sockets, acknowledged, steps, finished) = Default::default();
        let mut party = Self { number, venue, sockets, acknowledged, steps, finished };
        for (seat, name) in NAMES.into_iter().enumerate() {
            party.admit(Some(format!("{:016x}{:016x}", random(), random()))).await?;
            party.command(seat, json!({"t": "join", "name": name})).await?;
        }
        party.admit(None).await?;
        party.advance().await?;
        Ok(party)
    }

    pub fn code(&self) -> &str {
        &self.sockets[0].code
    }

    pub fn bytes_heard(&self) -> usize {
        self.sockets.iter().map(|socket| socket.bytes_heard).sum()
    }

    /// Without a token, it is a watcher.
    pub async fn admit(&mut self, token: Option<String>) -> Result {
        let device = Device {
            venue: self.venue.clone(),
            // It is only named in a header.
            household: Ipv4Addr::from_bits(10 << 24 | self.number as u32),
            number: self.number + self.sockets.len(),
            token,
        };
        let code = self.sockets.first().map(|host| host.code.as_str());
        let socket = timeout(PATIENCE, Socket::enter(device, code)).await;
        self.sockets.push(socket.map_err(|_| "a hello had no answer")??);
        Ok(())
    }

    /// A roll, a planting or a rematch. It returns once every socket has heard.
    pub async fn advance(&mut self) -> Result {
        let View { at, next, .. } = self.sockets[0].view;
        let Some(Next { seat, first_fit }) = next else {
            let record = self.sockets[0].record.take();
            if !record.is_null() {
                self.finished.push(Game { record, steps: mem::take(&mut self.steps) });
            }
            return self.command(0, json!({"t": "start", "at": at})).await.map(drop);
        };
        let wish = match first_fit {
            Some(square) => json!({"t": "plant", "at": at, "square": square}),
            None => json!({"t": "roll", "at": at}),
        };
        let heard = self.command(seat, wish).await?.last_step;
        self.steps.push(first_fit.map(Step::Plant).or(heard).ok_or("a roll had no dice")?);
        Ok(())
    }

    /// Reads the sockets meanwhile, since the server drops one that leaves its pings unanswered.
    pub async fn wait_for(&mut self, event: impl Future) -> Result {
        let listening = self.sockets.iter_mut().map(|socket| socket.follow(u64::MAX, None));
        tokio::select! {
            _ = event => Ok(()),
            ended = try_join_all(listening) => ended.map(drop),
        }
    }

    async fn command(&mut self, seat: usize, mut wish: Value) -> Result<View> {
        let (v, id) = (self.sockets[0].view.v + 1, format!("{:016x}", random()));
        wish["id"] = json!(id);
        let command = Command { id, text: wish.to_string() };
        let sockets = self.sockets.iter_mut().enumerate();
        let all = sockets.map(|(index, it)| it.follow(v, (index == seat).then_some(&command)));
        let heard = timeout(PATIENCE, try_join_all(all)).await;
        heard.map_err(|_| format!("v {v} did not reach every socket"))??;
        self.acknowledged.push((v, command.id));
        let view = self.sockets[seat].view;
        match self.sockets.iter().find(|other| other.view != view || other.view.v != v) {
            Some(other) => Err(format!("v {v} left {view:?} and {:?}", other.view).into()),
            None => Ok(view),
        }
    }
}
