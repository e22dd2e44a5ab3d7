//! Who is there: showing the room that this device is in use, and telling a screen reader of the others.

use std::time::Duration;

use bevy::{input::gamepad::GamepadButtonStateChangedEvent, prelude::*, window::WindowEvent};

use crate::{
    plan::Who,
    rules::{Name, Seat},
    window::{
        session::Visit,
        state::{Announcer, WindowSystems, is_press},
    },
    words::say,
};

/// Well within the minute after which a room takes a person to be idle.
const BETWEEN_SIGNS_OF_LIFE: Duration = Duration::from_secs(10);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (show_life.in_set(WindowSystems::Decide), read_out.in_set(WindowSystems::Follow)),
    );
}

fn show_life(
    mut events: MessageReader<WindowEvent>,
    mut pads: MessageReader<GamepadButtonStateChangedEvent>,
    time: Res<Time<Real>>,
    mut visit: If<ResMut<Visit>>,
    mut due: Local<Duration>,
) {
    if events.read().filter(|event: &&WindowEvent| is_press(event)).count() + pads.read().count()
        == 0
    {
        return;
    }
    let is_missed: bool = visit.own_seats().iter().any(|&seat: &Seat| visit.is_missing(seat));
    if is_missed || time.elapsed() >= *due {
        *due = time.elapsed() + BETWEEN_SIGNS_OF_LIFE;
        visit.show_life();
    }
}

#[derive(Default)]
struct Known {
    was_cut_off: bool,
    present: Vec<(Who, Name)>,
}

fn read_out(visit: If<Res<Visit>>, mut announcer: Announcer, mut known: Local<Known>) {
    match (known.was_cut_off, visit.outage.is_some()) {
        (false, true) => announcer.say(|words| say!(words, "online-reconnecting")),
        (true, false) => announcer.say(|words| say!(words, "online-said-connected")),
        _ => {}
    }
    let seats =
        Seat::all(visit.seats().len()).zip(visit.seats()).filter(|&(seat, _)| !visit.is_away(seat));
    let present: Vec<(Who, Name)> =
        seats.map(|(_, it)| (it.planned.who, it.planned.entrant.name.clone())).collect();
    let lacks = |people: &[(Who, Name)], who: Who| people.iter().all(|(other, _)| *other != who);
    for (_, name) in present.iter().filter(|(who, _)| lacks(&known.present, *who)) {
        announcer.say(|words| say!(words, "online-said-here", name = name.as_str()));
    }
    for (_, name) in known.present.iter().filter(|(who, _)| lacks(&present, *who)) {
        announcer.say(|words| say!(words, "online-away", name = name.as_str()));
    }
    *known = Known { was_cut_off: visit.outage.is_some(), present };
}
