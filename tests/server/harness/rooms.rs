//! Opening rooms and playing in them, over HTTP.

use serde_json::{Value, json};

use super::{Answer, Server};

/// Real dice that give one flower.
const FLOWER: [u8; 2] = [3, 4];
pub const RABBIT: [u8; 2] = [1, 4];

/// A phone or a script, which knows a room's code and has a token of its own.
#[derive(Clone)]
pub struct Device {
    pub room: String,
    pub token: String,
}

pub fn token() -> String {
    let mut bytes = [0; 16];
    getrandom::fill(&mut bytes).unwrap();
    format!("{:032x}", u128::from_be_bytes(bytes))
}

impl Device {
    /// In the same room.
    pub fn another(&self) -> Self {
        Self { room: self.room.clone(), token: token() }
    }

    pub fn path(&self, rest: &str) -> String {
        format!("/api/rooms/{}{rest}", self.room)
    }
}

/// What the match waits for, as a whole command.
pub fn next_move(state: &Value) -> Value {
    let (next, at) = (&state["next"], &state["at"]);
    match next["do"].as_str() {
        Some("plant") => {
            json!({"t": "plant", "id": token(), "at": at, "square": next["first_fit"]})
        }
        Some("roll") if state["settings"]["real_dice"] == true => {
            json!({"t": "roll", "id": token(), "at": at, "dice": FLOWER})
        }
        Some("roll") => json!({"t": "roll", "id": token(), "at": at}),
        _ => panic!("nothing is waited for in {state}"),
    }
}

/// Without each one's `who`, which is random.
#[track_caller]
pub fn plain_seats(seats: &Value) -> Value {
    let mut seats = seats.clone();
    for seat in seats.as_array_mut().unwrap() {
        assert!(seat.as_object_mut().unwrap().remove("who").is_some_and(|who| who.is_string()));
    }
    seats
}

/// A record's turns, cut up as the socket sends them.
pub fn steps_of(record: &Value) -> Vec<Value> {
    let list = |value: &Value| value.as_array().cloned().unwrap_or_default();
    let steps = |turn: Value| {
        let plantings = list(&turn["planted"]).into_iter().map(|at| json!([null, null, at]));
        [json!([turn["dice"], turn["eaten"], null])].into_iter().chain(plantings)
    };
    list(&record["turns"]).into_iter().flat_map(steps).collect()
}

impl Server {
    pub fn request_as(&self, token: &str, path: &str, body: Option<&[u8]>) -> Answer {
        self.request(path, &[("authorization", &format!("Bearer {token}"))], body)
    }

    pub fn try_to_open(&self, token: &str, settings: Value) -> Answer {
        self.request_as(token, "/api/rooms", Some(settings.to_string().as_bytes()))
    }

    /// Gives the host, who has no seat yet.
    pub fn open(&self, settings: Value) -> Device {
        let token = token();
        let state = self.try_to_open(&token, settings).ok();
        Device { room: state["room"].as_str().unwrap().to_owned(), token }
    }

    /// Gives Ann, who hosts, and Ben.
    pub fn lobby(&self, settings: Value) -> [Device; 2] {
        let ann = self.open(settings);
        self.send(&ann, json!({"t": "join", "name": "Ann"})).ok();
        let ben = self.join(&ann, "Ben");
        [ann, ben]
    }

    /// The same two, about to roll.
    pub fn game(&self, settings: Value) -> [Device; 2] {
        let players = self.lobby(settings);
        self.send(&players[0], json!({"t": "start"})).ok();
        players
    }

    pub fn join(&self, host: &Device, name: &str) -> Device {
        let guest = host.another();
        self.send(&guest, json!({"t": "join", "name": name})).ok();
        guest
    }

    #[track_caller]
    pub fn state(&self, device: &Device) -> Value {
        self.request_as(&device.token, &device.path(""), None).ok()
    }

    pub fn names(&self, device: &Device) -> Vec<String> {
        let name = |seat: &Value| seat["name"].as_str().unwrap().to_owned();
        self.state(device)["seats"].as_array().unwrap().iter().map(name).collect()
    }

    /// The seat in play.
    pub fn turn(&self, device: &Device) -> usize {
        self.state(device)["next"]["seat"].as_u64().unwrap() as usize
    }

    /// A command with no `id` gets a new one, and the room's `at`.
    pub fn send(&self, device: &Device, mut command: Value) -> Answer {
        if command["id"].is_null() {
            (command["id"], command["at"]) = (token().into(), self.state(device)["at"].take());
        }
        self.request_as(
            &device.token,
            &device.path("/commands"),
            Some(command.to_string().as_bytes()),
        )
    }

    /// Makes the next move, if `players` has its seat. False once the game is won.
    pub fn step(&self, players: &[Device]) -> bool {
        let state = self.state(&players[0]);
        let Some(seat) = state["next"]["seat"].as_u64() else { return false };
        match players.get(seat as usize) {
            Some(player) => _ = self.send(player, next_move(&state)).ok(),
            None => {
                super::wait_until("a bot moves", || self.state(&players[0])["at"] != state["at"])
            }
        }
        true
    }

    /// Plays to the end, and gives the winner, as `replay` has it.
    pub fn finish(&self, players: &[Device]) -> usize {
        while self.step(players) {}
        let record = self.get(&players[0].path("/record"));
        assert_eq!(record.ok(), self.state(&players[0])["record"]);
        self.replay(&record.text)["winner"].as_u64().expect("someone has won") as usize
    }
}
