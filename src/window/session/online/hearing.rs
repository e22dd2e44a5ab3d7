//! What comes from the server, other than the match, and what goes to it.

use bevy::{prelude::*, window::RequestRedraw};

use super::{LineEvent, LineOrder, Nudge, Visit};
use crate::{
    net::{CommandKind, Heard, Why},
    rules::Seat,
    window::{
        session::ChosenSeat,
        state::{Announcer, Dialog, Remembered, Rooms, Screen, WindowSystems},
    },
    words::say,
};

const REACTION_SECONDS: f32 = 3.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, hear.in_set(WindowSystems::CatchUp))
        .add_systems(Update, (send, fade_reactions, read_out).in_set(WindowSystems::Follow));
}

fn hear(
    mut commands: Commands,
    mut events: MessageReader<LineEvent>,
    visit: Option<ResMut<Visit>>,
    mut rooms: Remembered<Rooms>,
    mut announcer: Announcer,
) {
    let Some(mut visit) = visit else { return events.clear() };
    for event in events.read() {
        let LineEvent::Text(text) = event else {
            visit.lose_connection();
            visit.is_cut_off = true;
            continue;
        };
        let heard = visit.receive(text);
        visit.is_cut_off &= !visit.is_connected();
        if let (None, Some(state)) = (visit.room, visit.state()) {
            visit.room = Some(state.room);
            rooms.change(|rooms| _ = visit.link().map(|link| rooms.visit(&link, visit.token)));
            commands.write_message(LineOrder::Greet(visit.hello(None, &rooms.storage.words)));
        }
        match heard {
            Some(Heard::Done(CommandKind::Join { .. })) => {
                commands.insert_resource(ChosenSeat(
                    visit.own_seats().last().copied().unwrap_or_default(),
                ));
                rooms.storage.dialogs.open(Dialog::Seat);
            }
            Some(Heard::Done(CommandKind::Leave)) => {
                rooms.change(|rooms| visit.link().iter().for_each(|link| rooms.forget(link)));
                commands.set_state(Screen::Title);
            }
            // The steps that outdated it are being shown already.
            None | Some(Heard::Done(_) | Heard::Refused { why: Why::Stale, .. }) => {}
            Some(Heard::Refused { text, .. }) => rooms.storage.dialogs.tell(text),
            Some(Heard::Reaction(seat, picture)) => {
                let Some(name) = visit.seats().get(seat.index()).map(|it| &it.entrant.name) else {
                    continue;
                };
                announcer.say(|words| {
                    say!(
                        words,
                        "online-said-reaction",
                        name = name.as_str(),
                        reaction = words.reaction(picture)
                    )
                });
                visit.reactions.retain(|&(other, ..)| other != seat);
                visit.reactions.push((seat, picture, REACTION_SECONDS));
                commands.write_message(Nudge::Reaction);
            }
            Some(Heard::Dismissed { why, text }) => {
                if why == Why::NoRoom {
                    rooms.change(|rooms| visit.link().iter().for_each(|it| rooms.note_missing(it)));
                }
                rooms.storage.dialogs.tell(text);
                rooms.storage.dialogs.close_all();
                commands.set_state(Screen::Online);
            }
        }
    }
}

fn send(mut visit: If<ResMut<Visit>>, mut orders: MessageWriter<LineOrder>) {
    orders.write_batch(
        visit.bypass_change_detection().take_outgoing().into_iter().map(LineOrder::Send),
    );
}

fn fade_reactions(
    time: Res<Time>,
    mut visit: If<ResMut<Visit>>,
    mut redraws: MessageWriter<RequestRedraw>,
) {
    if !visit.reactions.is_empty() {
        visit.reactions.iter_mut().for_each(|(.., left)| *left -= time.delta_secs());
        visit.reactions.retain(|&(.., left)| left > 0.0);
        redraws.write(RequestRedraw);
    }
}

/// Tells a screen reader of the connection, and of who comes and goes.
fn read_out(
    visit: If<Res<Visit>>,
    mut announcer: Announcer,
    mut known: Local<(bool, Vec<String>)>,
) {
    let seats = Seat::all(visit.seats().len()).zip(visit.seats());
    let present = seats.filter(|&(seat, _)| !visit.is_away(seat));
    let present: Vec<String> = present.map(|(_, it)| it.entrant.name.to_string()).collect();
    let (was_cut_off, before) = std::mem::replace(&mut *known, (visit.is_cut_off, present.clone()));
    match (was_cut_off, visit.is_cut_off) {
        (false, true) => announcer.say(|words| say!(words, "online-reconnecting")),
        (true, false) => announcer.say(|words| say!(words, "online-said-connected")),
        _ => {}
    }
    for name in present.iter().filter(|name| !before.contains(name)) {
        announcer.say(|words| say!(words, "online-said-here", name = name.as_str()));
    }
    for name in before.iter().filter(|name| !present.contains(name)) {
        announcer.say(|words| say!(words, "online-away", name = name.as_str()));
    }
}
