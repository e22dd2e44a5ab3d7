//! A client's copy of a room. Its state is what the server has confirmed, and it has one command
//! on its way at a time.

use std::collections::VecDeque;

use serde::Serialize;

use super::{
    Command, CommandId, CommandKind, Mover, Presence, Progress, Reaction, Reply, Request,
    RoomState, Token, Why,
};
use crate::{plan::GameSettings, rules::Seat};

#[derive(Default)]
pub(crate) struct Follower {
    state: Option<RoomState>,
    presence: Option<Presence>,
    /// The state has come on the socket that is open now.
    is_connected: bool,
    is_syncing: bool,
    /// The first has been sent. It is sent again on each new socket, until it is answered.
    commands: VecDeque<Command>,
    outgoing: Vec<String>,
}

/// What a front end may want to tell of.
#[derive(Debug, PartialEq)]
pub(crate) enum Heard {
    Done(CommandKind),
    Refused {
        text: String,
    },
    Reaction(Seat, Reaction),
    /// For good.
    Dismissed {
        why: Why,
        text: String,
    },
}

impl Follower {
    pub(crate) fn state(&self) -> Option<&RoomState> {
        self.state.as_ref()
    }

    /// As they will be once our own changes have arrived, so that quick presses add up.
    pub(crate) fn settings(&self) -> Option<&GameSettings> {
        let asked = self.commands.iter().rev().find_map(|command| match &command.kind {
            CommandKind::Set(settings) => Some(settings),
            _ => None,
        });
        asked.or(self.state.as_ref().map(|state| &state.settings))
    }

    pub(crate) fn presence(&self) -> Option<&Presence> {
        self.presence.as_ref()
    }

    pub(crate) fn is_connected(&self) -> bool {
        self.is_connected
    }

    pub(crate) fn is_under_way(&self) -> bool {
        self.state().is_some_and(|state: &RoomState| state.progress.next.is_some())
    }

    pub(crate) fn is_waiting(&self) -> bool {
        !self.commands.is_empty()
    }

    /// Sent or not, and still unanswered.
    pub(crate) fn commands(&self) -> impl Iterator<Item = &CommandKind> {
        self.commands.iter().map(|command: &Command| &command.kind)
    }

    /// Each is for the socket that is open now.
    pub(crate) fn take_outgoing(&mut self) -> Vec<String> {
        std::mem::take(&mut self.outgoing)
    }

    pub(crate) fn command(&mut self, kind: CommandKind) {
        let seat: Option<Seat> = kind.mover().and_then(|mover: Mover| mover.seat);
        let at = self.state.as_ref().map(|state| state.at(seat)).filter(|_| kind.needs_at());
        let id = CommandId::Text(Token::fresh().into());
        self.commands.push_back(Command { id, at, kind });
        if self.commands.len() == 1 {
            self.send_command();
        }
    }

    pub(crate) fn react(&mut self, picture: Reaction) {
        self.send(&Request::React { picture });
    }

    pub(crate) fn show_life(&mut self) {
        self.send(&Request::Active);
    }

    pub(crate) fn sync(&mut self) {
        if !std::mem::replace(&mut self.is_syncing, true) {
            self.send(&Request::Sync);
        }
    }

    pub(crate) fn lose_connection(&mut self) {
        self.is_connected = false;
        self.outgoing = Vec::new();
    }

    /// A message that it does not know is ignored, and any step missed that way is asked for.
    pub(crate) fn receive(&mut self, text: &str) -> Option<Heard> {
        match serde_json::from_str(text).ok()? {
            Reply::State(state) => {
                self.state = Some(*state);
                self.is_syncing = false;
                if !std::mem::replace(&mut self.is_connected, true) {
                    self.send_command();
                }
            }
            Reply::Step { progress, step } => {
                self.advance(progress, step.seat, |state: &mut RoomState| state.add_step(step));
            }
            Reply::Undone { progress, seat } => {
                self.advance(progress, seat, |state: &mut RoomState| state.take_back(seat));
            }
            Reply::Here(presence) => self.presence = Some(presence),
            Reply::Reaction { seat, picture } => return Some(Heard::Reaction(seat, picture)),
            Reply::Pong { v } if v > self.state.as_ref()?.progress.v => self.sync(),
            Reply::Pong { .. } | Reply::Bye { retry: true, .. } => {}
            Reply::Ok { id, .. } => return self.answered(&id).map(Heard::Done),
            // The server then closes the socket, and the command goes again on the next.
            Reply::No { why: Why::Unavailable, .. } => {}
            Reply::No { id: None, .. } => self.is_syncing = false,
            Reply::No { id: Some(id), why, text } => match self.answered(&id)? {
                // It crossed the start, so it asks for a seat in the next game.
                CommandKind::Join { name, face } if why == Why::Started => {
                    self.command(CommandKind::Wait { name, face });
                }
                command if self.is_overtaken(&command, why) => {}
                _ => return Some(Heard::Refused { text }),
            },
            Reply::Bye { why, text, .. } => return Some(Heard::Dismissed { why, text }),
        }
        None
    }

    /// Whether a step, a start or a win that has come already explains the refusal.
    fn is_overtaken(&self, refused: &CommandKind, why: Why) -> bool {
        match why {
            Why::Stale => true,
            Why::Started => self.is_under_way(),
            _ => refused.mover().is_some() && !self.is_under_way(),
        }
    }

    fn advance(&mut self, progress: Progress, seat: Seat, change: impl FnOnce(&mut RoomState)) {
        let Some(state) = self.state.as_mut().filter(|it| progress.v > it.progress.v) else {
            return;
        };
        if state.record.is_none() || progress.v != state.progress.v + 1 {
            return self.sync();
        }
        change(state);
        if let Some(at) = state.seats_at.get_mut(seat.index()) {
            *at = progress.at;
        }
        state.progress = progress;
    }

    fn answered(&mut self, id: &CommandId) -> Option<CommandKind> {
        let command = self.commands.pop_front_if(|command| command.id == *id)?;
        self.send_command();
        Some(command.kind)
    }

    fn send_command(&mut self) {
        if let Some(command) = self.commands.front().cloned() {
            self.send(&command);
        }
    }

    fn send(&mut self, message: &impl Serialize) {
        if self.is_connected {
            self.outgoing.push(serde_json::to_string(message).expect("a message is plain data"));
        }
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;

    fn state(v: u64) -> String {
        let record: Value = include_str!("../../tests/fixtures/format-1.json").parse().unwrap();
        let state = json!({"t": "state", "room": "KTRWBX", "v": v, "at": v, "link": "", "qr": [],
            "you": [0], "hosting": true, "settings": {}, "seats": [], "record": record});
        state.to_string()
    }

    fn step(v: u64) -> String {
        json!({"t": "step", "v": v, "at": v, "seat": 0, "planted": [0, 0]}).to_string()
    }

    fn steps(follower: &Follower) -> usize {
        follower.state().unwrap().record.as_ref().unwrap().step_count()
    }

    #[test]
    fn a_step_counts_once_and_a_gap_asks_for_the_state_once() {
        let mut follower = Follower::default();
        follower.receive(&state(5));
        let before = steps(&follower);
        for v in [6, 6, 5, 8, 9] {
            follower.receive(&step(v));
        }
        assert_eq!(steps(&follower), before + 1);
        assert_eq!(follower.take_outgoing(), [r#"{"t":"sync"}"#]);
        follower.receive(&state(9));
        follower.receive(r#"{"t": "pong", "v": 10}"#);
        assert_eq!(follower.take_outgoing(), [r#"{"t":"sync"}"#]);
    }

    #[test]
    fn a_refusal_is_told_unless_steps_have_overtaken_the_command() {
        let is_told = |kind: CommandKind, why: &str, is_won: bool| {
            let mut follower = Follower::default();
            follower.receive(&state(5));
            follower.command(kind);
            let sent: Command = serde_json::from_str(&follower.take_outgoing()[0]).unwrap();
            let next = (!is_won).then(|| json!({"seat": 0, "at": 5, "do": "roll"}));
            let step =
                json!({"t": "step", "v": 6, "at": 6, "seat": 1, "planted": [0, 0], "next": next});
            follower.receive(&step.to_string());
            assert_eq!(follower.state().unwrap().progress.v, 6);
            let no = json!({"t": "no", "id": sent.id, "why": why, "text": "No."});
            let heard = follower.receive(&no.to_string());
            assert!(!follower.is_waiting());
            heard == Some(Heard::Refused { text: "No.".into() })
        };
        let mover = Mover::default();
        for a_move in [CommandKind::Roll { mover, dice: None }, CommandKind::Undo(mover)] {
            assert!(!is_told(a_move.clone(), "illegal", true));
            assert!(!is_told(a_move.clone(), "stale", false));
            assert!(is_told(a_move, "illegal", false));
        }
        assert!(is_told(CommandKind::Start, "not_allowed", true));
        let edit = CommandKind::Set(GameSettings::default());
        assert!(!is_told(edit.clone(), "started", false) && is_told(edit, "started", true));
    }

    #[test]
    fn a_join_that_crosses_the_start_waits_for_the_next_game() {
        let mut follower = Follower::default();
        follower.receive(&state(5));
        follower.command(CommandKind::Join { name: "Tom".into(), face: None });
        let sent: Command = serde_json::from_str(&follower.take_outgoing()[0]).unwrap();
        let no = json!({"t": "no", "id": sent.id, "why": "started", "text": "No."});
        assert_eq!(follower.receive(&no.to_string()), None);
        let again: Command = serde_json::from_str(&follower.take_outgoing()[0]).unwrap();
        assert_eq!(again.kind, CommandKind::Wait { name: "Tom".into(), face: None });
    }

    #[test]
    fn a_command_made_offline_shows_nothing_and_goes_again_until_it_is_answered() {
        let mut follower = Follower::default();
        follower.receive(&state(5));
        let before = steps(&follower);
        follower.lose_connection();
        follower.command(CommandKind::Undo(Mover::default()));
        follower.command(CommandKind::Leave);
        assert_eq!((follower.take_outgoing().len(), steps(&follower)), (0, before));

        let mut sent: Vec<String> = Vec::new();
        for v in [5, 6] {
            follower.lose_connection();
            follower.receive(&state(v));
            sent.extend(follower.take_outgoing());
        }
        let command: Command = serde_json::from_str(&sent[0]).unwrap();
        assert_eq!((sent.len(), &sent[1], command.at), (2, &sent[0], Some(5)));
        let ok = json!({"t": "ok", "id": command.id, "v": 6}).to_string();
        assert_eq!(
            [(); 2].map(|()| follower.receive(&ok)),
            [Some(Heard::Done(CommandKind::Undo(Mover::default()))), None]
        );
        assert!(follower.take_outgoing()[0].contains("leave"));
    }
}
