//! Some players and a watcher, who play game after game and keep their own list of what was
//! acknowledged.

use std::{mem, net::Ipv4Addr, sync::Arc};

use futures_util::future::try_join_all;
use serde_json::{Value, json};
use tokio::time::timeout;

use crate::{
    PATIENCE, Result,
    messages::{Move, Next, Reply, Step},
    random,
    socket::{Command, Device, Socket, Venue, View},
};

/// Three devices and a watcher.
pub const SOCKETS: usize = 4;

/// What a room plays, and on how many devices.
#[derive(Clone)]
pub struct Table {
    pub settings: Value,
    pub seats: usize,
    /// They share the seats out in turn.
    pub devices: usize,
}

impl Table {
    /// Three people at 4 x 4. Every other room plays at once.
    pub fn usual(number: usize) -> Self {
        let settings: Value = json!({"size": 4, "at_once": number % 2 == 1});
        Self { settings, seats: 3, devices: SOCKETS - 1 }
    }
}

pub struct Game {
    /// As the server gave it.
    pub state: Reply,
    /// As the players heard them.
    pub steps: Vec<Move>,
}

pub struct Party {
    pub number: usize,
    venue: Arc<Venue>,
    table: Table,
    /// The players' devices, and then the watchers.
    pub sockets: Vec<Socket>,
    /// Each acknowledged command's `v` and id.
    pub acknowledged: Vec<(u64, String)>,
    /// Of the game in play.
    pub steps: Vec<Move>,
    pub finished: Vec<Game>,
}

impl Party {
    /// With its first game started.
    pub async fn open(venue: Arc<Venue>, number: usize, table: Table) -> Result<Self> {
        let mut party: Self = Self::in_the_lobby(venue, number, table).await?;
        party.advance().await?;
        Ok(party)
    }

    pub async fn in_the_lobby(venue: Arc<Venue>, number: usize, table: Table) -> Result<Self> {
        let Table { seats, devices, .. } = table;
        let mut party: Self = Self::outside(venue, number, table);
        for _ in 0..devices {
            party.admit(Some(format!("{:016x}{:016x}", random(), random()))).await?;
        }
        for seat in 0..seats {
            party.command(seat, json!({"t": "join", "name": format!("Seat {seat}")})).await?;
        }
        party.admit(None).await?;
        Ok(party)
    }

    /// The same people, in a copy of this room.
    pub async fn again_at(&self, venue: Arc<Venue>, number: usize, code: &str) -> Result<Self> {
        let mut party: Self = Self::outside(venue, number, self.table.clone());
        for socket in &self.sockets {
            party.enter(socket.device.token.clone(), Some(code.to_owned())).await?;
        }
        Ok(party)
    }

    fn outside(venue: Arc<Venue>, number: usize, table: Table) -> Self {
        let (sockets, acknowledged, steps, finished) = Default::default();
        Self { number, venue, table, sockets, acknowledged, steps, finished }
    }

    pub fn code(&self) -> &str {
        &self.sockets[0].code
    }

    pub fn bytes_heard(&self) -> usize {
        self.sockets.iter().map(|socket| socket.bytes_heard).sum()
    }

    /// Without a token, it is a watcher.
    pub async fn admit(&mut self, token: Option<String>) -> Result {
        self.enter(token, self.sockets.first().map(|host: &Socket| host.code.clone())).await
    }

    async fn enter(&mut self, token: Option<String>, code: Option<String>) -> Result {
        let device = Device {
            venue: self.venue.clone(),
            // It is only named in a header.
            household: Ipv4Addr::from_bits(10 << 24 | self.number as u32),
            number: self.number + self.sockets.len(),
            token,
            settings: self.table.settings.clone(),
        };
        let socket = timeout(PATIENCE, Socket::enter(device, code.as_deref())).await;
        self.sockets.push(socket.map_err(|_| "a hello had no answer")??);
        Ok(())
    }

    /// A roll, a planting or a rematch. It returns once every socket has heard.
    pub async fn advance(&mut self) -> Result {
        let View { at, next, .. } = self.sockets[0].view;
        let Some(Next { seat, at, first_fit }) = next else {
            if let Some(state) = self.sockets[0].ending.take() {
                self.finished.push(Game { state, steps: mem::take(&mut self.steps) });
            }
            return self.command(0, json!({"t": "start", "at": at})).await;
        };
        let wish = match first_fit {
            Some(square) => json!({"t": "plant", "seat": seat, "at": at, "square": square}),
            None => json!({"t": "roll", "seat": seat, "at": at}),
        };
        self.command(seat, wish).await?;
        let heard: Option<Step> = self.sockets[0].last_steps.get(&seat).copied();
        self.steps.push((seat, first_fit.map(Step::Plant).or(heard).ok_or("a roll had no dice")?));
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

    pub async fn command(&mut self, seat: usize, mut wish: Value) -> Result {
        let sender: usize = seat % self.table.devices;
        let (v, id) = (self.sockets[0].view.v + 1, format!("{:016x}", random()));
        wish["id"] = json!(id);
        let command = Command { id, text: wish.to_string() };
        let sockets = self.sockets.iter_mut().enumerate();
        let all = sockets.map(|(index, it)| it.follow(v, (index == sender).then_some(&command)));
        let heard = timeout(PATIENCE, try_join_all(all)).await;
        heard.map_err(|_| format!("v {v} did not reach every socket"))??;
        self.acknowledged.push((v, command.id));
        let view = self.sockets[sender].view;
        match self.sockets.iter().find(|other| other.view != view || other.view.v != v) {
            Some(other) => Err(format!("v {v} left {view:?} and {:?}", other.view).into()),
            None => Ok(()),
        }
    }
}
