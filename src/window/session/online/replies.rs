//! What comes from the server, other than the match, and what goes to it.

use bevy::{prelude::*, window::RequestRedraw};

use super::{Nudge, SocketEvent, SocketOrder, Visit};
use crate::{
    album::FinishedGame,
    net::{CommandKind, Heard, RoomLink, RoomState, SeatState, Why},
    plan::{PlannedSeat, Who, Whom},
    record::{Record, Standing},
    rules::Seat,
    window::{
        session::{ChosenSeat, GameEnded},
        state::{Announcer, Dialog, Dialogs, Remembered, Rooms, Screen, WindowSystems},
    },
    words::{Words, say},
};

const REACTION_SECONDS: f32 = 3.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (receive, pass_on_result).chain().in_set(WindowSystems::CatchUp))
        .add_systems(Update, (send, fade_reactions).in_set(WindowSystems::Follow));
}

fn receive(
    mut commands: Commands,
    mut events: MessageReader<SocketEvent>,
    visit: Option<ResMut<Visit>>,
    words: Res<Words>,
    mut rooms: Remembered<Rooms>,
    mut dialogs: ResMut<Dialogs>,
    mut announcer: Announcer,
) {
    let Some(mut visit) = visit else { return events.clear() };
    for event in events.read() {
        let text: &str = match event {
            SocketEvent::Text(text) => text,
            &SocketEvent::Lost(outage) => {
                visit.lose_connection();
                visit.outage = Some(outage);
                continue;
            }
        };
        let (is_first, had_room): (bool, bool) = (visit.state().is_none(), visit.room.is_some());
        let ours: Vec<PlannedSeat> = own_gardeners(&visit);
        let heard: Option<Heard> = visit.receive(text);
        if visit.is_connected() {
            visit.outage = None;
        }
        if let Some(room) = visit.state().map(|state: &RoomState| state.room).filter(|_| is_first) {
            visit.room = Some(room);
            let visited = |rooms: &mut Rooms| {
                rooms.visit(&RoomLink { server: visit.server.clone(), room }, visit.token)
            };
            // A room that was joined has had its token stored, or has said that it could not.
            if had_room {
                rooms.change(visited)
            } else {
                rooms.enter(visited)
            }
            commands.write_message(SocketOrder::Greet(visit.hello(None, &words)));
        }
        for notice in
            ours.iter().filter_map(|gardener: &PlannedSeat| loss_of(gardener, &visit, &words))
        {
            dialogs.tell(notice);
        }
        match heard {
            Some(Heard::Done(CommandKind::Join { .. })) => {
                if let Some(&seat) = visit.own_seats().last() {
                    commands.insert_resource(ChosenSeat(visit.plan().whom(seat)));
                    dialogs.open(Dialog::Seat);
                }
            }
            Some(Heard::Done(CommandKind::Leave)) => {
                if let Some(link) = visit.link() {
                    rooms.change(|rooms: &mut Rooms| rooms.forget(&link));
                }
                commands.set_state(Screen::Home);
            }
            None | Some(Heard::Done(_)) => {}
            Some(Heard::Refused { text }) => dialogs.tell(text),
            Some(Heard::Reaction(seat, picture)) => {
                let Some(name) =
                    visit.seats().get(seat.index()).map(|it| it.planned.entrant.name.as_str())
                else {
                    continue;
                };
                announcer.say(|words| {
                    say!(
                        words,
                        "online-said-reaction",
                        name = name,
                        reaction = words.reaction(picture)
                    )
                });
                visit.reactions.retain(|&(other, ..)| other != seat);
                visit.reactions.push((seat, picture, REACTION_SECONDS));
                commands.write_message(Nudge::Reaction);
            }
            Some(Heard::Dismissed { why, text }) => {
                if let Some(link) = visit.link().filter(|_| why == Why::NoRoom) {
                    rooms.change(|rooms: &mut Rooms| rooms.note_missing(&link));
                }
                dialogs.tell(text);
                dialogs.close_all();
                commands.set_state(Screen::Online);
            }
        }
    }
}

fn own_gardeners(visit: &Visit) -> Vec<PlannedSeat> {
    let seats = visit.own_seats().iter().filter_map(|seat: &Seat| visit.seats().get(seat.index()));
    seats.map(|seat: &SeatState| seat.planned.clone()).collect()
}

/// What to say if somebody else has just taken this gardener from this device.
fn loss_of(gardener: &PlannedSeat, visit: &Visit, words: &Words) -> Option<String> {
    let (who, name): (Option<Who>, &str) = (Some(gardener.who), gardener.entrant.name.as_str());
    let gives_it_up = |command: &CommandKind| match command {
        CommandKind::Remove(whom) => whom.who == who,
        other => *other == CommandKind::Leave,
    };
    match visit.plan().seat_of(Whom { who, ..default() }) {
        _ if visit.commands().any(gives_it_up) => None,
        Some(seat) if visit.own_seats().contains(&seat) => None,
        Some(_) => Some(say!(words, "online-seat-claimed", name = name)),
        None => Some(say!(words, "online-seat-removed", name = name)),
    }
}

/// The room tells of our latest finished game with every state, so one that ended while this device slept is not missed.
fn pass_on_result(
    visit: If<Res<Visit>>,
    mut ends: MessageWriter<GameEnded>,
    mut last: Local<Option<Record>>,
) {
    let Some(RoomState { result: Some(result), record, .. }) = visit.state() else { return };
    let Some(record) =
        result.record.as_ref().or(record.as_ref()).filter(|&it| last.as_ref() != Some(it))
    else {
        return;
    };
    *last = Some(record.clone());
    let winner: Option<Seat> =
        record.judge().ok().and_then(|standing: Standing| standing.ending?.winner());
    let is_credited = |seat: &Seat| !(result.stand_in_won && winner == Some(*seat));
    let ours: Vec<Seat> = result.you.iter().copied().filter(is_credited).collect();
    if !ours.is_empty() {
        ends.write(GameEnded(FinishedGame { record: record.clone(), ours, is_at_home: false }));
    }
}

fn send(mut visit: If<ResMut<Visit>>, mut orders: MessageWriter<SocketOrder>) {
    orders.write_batch(
        visit.bypass_change_detection().take_outgoing().into_iter().map(SocketOrder::Send),
    );
}

fn fade_reactions(
    time: Res<Time>,
    mut visit: If<ResMut<Visit>>,
    mut redraws: MessageWriter<RequestRedraw>,
) {
    if !visit.reactions.is_empty() {
        for (.., left) in &mut visit.reactions {
            *left -= time.delta_secs();
        }
        visit.reactions.retain(|&(.., left)| left > 0.0);
        redraws.write(RequestRedraw);
    }
}
