//! A room with no server around it, in which people come and go at random while the test keeps its
//! own account of who is who.

use std::{collections::HashSet, num::NonZeroU32, time::Duration};

use bevy_rand::prelude::WyRand;
use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use serde_json::{Value, json};
use tokio::time::Instant;

use super::*;
use crate::{
    bots,
    game::Action,
    net::{Command, Presence, Task, Token},
    plan::{GameSettings, Who},
    server::{
        attendance::{Attendance, Connected},
        limits::{RESULTS, Timing},
    },
};

const MINUTE: Duration = Duration::from_secs(60);

/// What the test believes of one gardener.
#[derive(Clone, Debug, PartialEq)]
struct Person {
    who: Who,
    name: String,
    /// None once they have left a game.
    token: Option<TokenHash>,
    is_open: bool,
    has_stand_in: bool,
}

struct Party {
    room: Room,
    log: Vec<String>,
    attendance: Attendance,
    sockets: Vec<Option<TokenHash>>,
    now: Instant,
    chance: WyRand,
    seated: Vec<Person>,
    waiting: Vec<Person>,
    /// Everyone there has ever been, with the seat that a stale screen would show.
    seen: Vec<(Who, usize)>,
    accepted: HashSet<String>,
}

impl Party {
    fn new(seed: u64) -> Self {
        let now = Instant::now();
        let mut party = Self {
            room: Room::default(),
            log: Vec::new(),
            attendance: Attendance::new(Timing(NonZeroU32::MIN), now),
            sockets: Vec::new(),
            now,
            chance: WyRand::seed_from_u64(seed),
            seated: Vec::new(),
            waiting: Vec::new(),
            seen: Vec::new(),
            accepted: HashSet::new(),
        };
        let host = party.new_phone();
        let settings = GameSettings { at_once: seed.is_multiple_of(2), ..GameSettings::default() };
        party.store(None, Change::Arranged(Arrangement::opened(host, &settings).unwrap()));
        party
    }

    fn new_phone(&mut self) -> TokenHash {
        let token = TokenHash::of(Token::fresh());
        self.sockets.push(Some(token));
        token
    }

    fn presence(&mut self) -> Presence {
        let awaited = &self.room.awaited();
        let room = self.room.arrangement();
        self.attendance.presence(&Connected::of(&self.sockets, room), room, awaited, self.now)
    }

    fn store(&mut self, by: Option<TokenHash>, change: Change) {
        let command = by.map(|by| (by, CommandId::Number(self.log.len() as i64)));
        let event = Event { command, change };
        self.log.push(json!(event).to_string());
        self.room.apply(event).unwrap();
        self.attendance.note_change(self.room.at() == self.room.v(), self.now);
    }

    fn give_sign(&mut self, token: TokenHash) {
        self.attendance.note_own_sign(token, self.room.arrangement(), self.now);
        while let Some(back) =
            self.attendance.who_is_back(&self.sockets, self.room.arrangement(), self.now)
        {
            self.store(None, Change::Arranged(self.room.arrangement().welcoming(back)));
        }
        for person in self.seated.iter_mut().filter(|person| person.token == Some(token)) {
            person.is_open = false;
            person.has_stand_in = false;
        }
    }

    /// Says whether it was accepted, and then checks that it did only what it said.
    fn send(&mut self, by: TokenHash, mut sent: Value) -> bool {
        self.give_sign(by);
        sent["id"] = 0.into();
        if sent["at"].is_null() {
            sent["at"] = self.room.at().into();
        }
        let command: Command = serde_json::from_value(sent.clone()).unwrap();
        let (presence, had_game) = (self.presence(), self.room.record().is_some());
        let chance = WyRand::from_rng(&mut self.chance);
        let context =
            Context { by, presence: &presence, worked_out: &WorkedOut::default(), chance };
        let Ok(change) = self.room.decide(&command, context) else { return false };
        self.store(Some(by), change);
        self.accepted.insert(sent["t"].as_str().unwrap().to_owned());
        self.expect(by, &sent, had_game);
        let person = |held: &HeldSeat| Person {
            who: held.state.planned.who,
            name: held.state.planned.entrant.name.to_string(),
            token: held.holder,
            is_open: held.state.open,
            has_stand_in: held.state.stand_in,
        };
        let room = self.room.arrangement();
        assert_eq!(Vec::from_iter(room.seats.iter().map(person)), self.seated, "after {sent}");
        assert_eq!(Vec::from_iter(room.waiting.iter().map(person)), self.waiting, "after {sent}");
        true
    }

    fn expect(&mut self, by: TokenHash, sent: &Value, had_game: bool) {
        let named = self.seated.iter().position(|person| json!(person.who) == sent["who"]);
        let named = || named.expect("a command for someone who has gone is refused");
        match sent["t"].as_str().unwrap() {
            "join" | "wait" => {
                let room = self.room.arrangement();
                let who = room.seats.iter().chain(&room.waiting).last().unwrap().state.planned.who;
                assert!(self.seen.iter().all(|&(other, _)| other != who));
                self.seen.push((who, self.seated.len().min(9)));
                let name = sent["name"].as_str().unwrap().to_owned();
                let list = if had_game { &mut self.waiting } else { &mut self.seated };
                list.push(Person {
                    who,
                    name,
                    token: Some(by),
                    is_open: false,
                    has_stand_in: false,
                });
            }
            "edit" => self.seated[named()].name = sent["name"].as_str().unwrap().to_owned(),
            "remove" => drop(self.seated.remove(named())),
            "stand_in" => self.seated[named()].has_stand_in = true,
            "hand_over" => self.seated[named()].is_open = true,
            "claim" => {
                let person = &mut self.seated[named()];
                assert!(person.is_open);
                *person = Person {
                    token: Some(by),
                    is_open: false,
                    has_stand_in: false,
                    ..person.clone()
                };
            }
            "leave" => {
                self.waiting.retain(|person| person.token != Some(by));
                self.seated.retain(|person| had_game || person.token != Some(by));
                for person in self.seated.iter_mut().filter(|person| person.token == Some(by)) {
                    *person = Person { token: None, has_stand_in: true, ..person.clone() };
                }
            }
            "start" | "lobby" | "give_up" => {
                self.seated.retain(|person| person.token.is_some());
                self.seated.append(&mut self.waiting);
            }
            _ => {}
        }
    }

    /// By a stand-in, or by its person if they are one of `willing`. False if neither can.
    fn make_a_move(&mut self, willing: &[Option<TokenHash>]) -> bool {
        let awaited = self.room.progress().awaited;
        if let Some((seat, level)) = self.room.bot_in_play() {
            let action = match self.room.offer(seat) {
                Some(offer) => Action::Plant(bots::decide(level, &offer)),
                None => Action::RollWith { dice: None, chance: WyRand::from_rng(&mut self.chance) },
            };
            let change = self.room.play(seat, action).unwrap();
            self.store(None, change);
            return true;
        }
        let is_willing = |next: &&Next| willing.contains(&self.seated[next.seat.index()].token);
        let Some(&Next { seat, at, task }) = awaited.iter().rfind(is_willing) else { return false };
        let token = self.seated[seat.index()].token;
        let command = match task {
            Task::Roll => json!({"t": "roll", "seat": seat, "at": at}),
            Task::Plant { first_fit, .. } => {
                json!({"t": "plant", "square": first_fit, "seat": seat, "at": at})
            }
        };
        self.send(token.unwrap(), command)
    }

    fn do_anything(&mut self) {
        let Some(&Some(by)) = self.sockets.choose(&mut self.chance) else {
            self.new_phone();
            return;
        };
        let name = *["Ann", "Ben", "Cat", "Dan", "Eve", "Mia"].choose(&mut self.chance).unwrap();
        let recent = &self.seen[self.seen.len().saturating_sub(6)..];
        let (who, seat) = recent.choose(&mut self.chance).copied().unzip();
        let kinds = "join join wait edit edit remove leave stand_in hand_over hand_over claim claim \
            start start lobby give_up move move move idle idle vanish arrive arrive return";
        match *Vec::from_iter(kinds.split(' ')).choose(&mut self.chance).unwrap() {
            "move" => {
                for _ in 0..self.chance.random_range(1..40) {
                    self.make_a_move(&self.sockets.clone());
                }
            }
            "idle" => self.now += MINUTE,
            "vanish" => self.sockets.retain(|&token| token != Some(by)),
            "arrive" => drop(self.new_phone()),
            "return" => {
                if let Some(token) = self.seated.choose(&mut self.chance).and_then(|it| it.token) {
                    self.sockets.push(Some(token));
                    self.give_sign(token);
                }
            }
            _ if who.is_none() => drop(self.send(by, json!({"t": "join", "name": name}))),
            kind => drop(self.send(by, json!({"t": kind, "name": name, "seat": seat, "who": who}))),
        }
        self.presence();
    }

    /// Only one seated person, whoever it is, presses anything. The others' pages stay as they are.
    fn finish_alone(&mut self) {
        let tokens = Vec::from_iter(self.seated.iter().filter_map(|person| person.token));
        let last = tokens.choose(&mut self.chance).copied();
        self.sockets.extend(last.map(Some));
        while let Some(next) = self.room.progress().next {
            if !self.make_a_move(&[last]) {
                self.now += MINUTE;
                let stand_in = json!({"t": "stand_in", "seat": next.seat, "who": self.seated[next.seat.index()].who});
                assert!(self.send(last.unwrap(), stand_in), "stuck: {:?}", self.seated);
            }
        }
    }
}

#[test]
fn people_come_and_go_at_random_and_nobody_is_mistaken_or_stuck() {
    let (mut accepted, mut games_finished) = (HashSet::new(), 0);
    for seed in 0..40 {
        let mut party = Party::new(seed);
        for _ in 0..4 {
            for _ in 0..60 {
                party.do_anything();
            }
            games_finished += usize::from(party.room.progress().next.is_some());
            party.finish_alone();
        }
        let mut reloaded = Room::default();
        for event in &party.log {
            reloaded.apply(serde_json::from_str(event).unwrap()).unwrap();
        }
        assert_eq!(json!(reloaded), json!(party.room), "seed {seed}");
        let checkpoint: Room = serde_json::from_value(json!(reloaded)).unwrap();
        assert_eq!(json!(checkpoint), json!(party.room), "seed {seed}");
        accepted.extend(party.accepted);
    }
    assert!(accepted.len() == 13 && games_finished > 30, "{games_finished} games, {accepted:?}");
}

#[test]
fn a_result_is_kept_until_ten_other_peoples_last_games_have_followed_it() {
    let mut party = Party::new(1);
    let host = party.sockets[0].unwrap();
    party.send(host, json!({"t": "join", "name": "Ann"}));
    let mut guests = Vec::new();
    for games in 1..=RESULTS + 1 {
        let guest = party.new_phone();
        guests.push(guest);
        party.send(guest, json!({"t": "wait", "name": "Guest"}));
        party.send(host, json!({"t": "start"}));
        while party.make_a_move(&[Some(host), Some(guest)]) {}
        party.send(guest, json!({"t": "leave"}));
        let kept = guests.iter().map(|&guest| party.room.results.of(guest, 0).is_some());
        assert!(kept.eq((0..games).map(|game| games - game <= RESULTS)), "after {games}");
    }
}

#[test]
fn a_server_that_loads_a_room_late_learns_how_long_it_has_waited() {
    let mut party = Party::new(1);
    let host = party.sockets[0].unwrap();
    for name in ["Ann", "Ben"] {
        party.send(host, json!({"t": "join", "name": name}));
    }
    party.send(host, json!({"t": "start"}));
    let awaited = party.room.awaited()[0];
    party.now += MINUTE - Duration::from_secs(1);
    let waits = party.attendance.waits(party.room.arrangement(), &[awaited], party.now);
    party.attendance = Attendance::new(Timing(NonZeroU32::MIN), party.now);
    party.attendance.note_waits(waits, party.now);
    assert!(party.presence().idle.is_empty() && !party.presence().host_idle);

    party.now = party.attendance.next_change(party.now).unwrap();
    assert!(party.presence().idle == [awaited] && party.presence().host_idle);
}
