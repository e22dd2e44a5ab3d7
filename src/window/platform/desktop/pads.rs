//! Wakes the window for a gamepad. Bevy reads pads only while it draws, so a thread waits on them too.

use std::thread;

use bevy::{gilrs::GilrsPlugin, prelude::*};
use gilrs::{EventType, GilrsBuilder};

use crate::window::{platform::inbox::Inbox, ui::Stirred};

/// A stick at rest is never quite still.
const LEANING: f32 = 0.4;

pub(super) fn plugin(app: &mut App) {
    let inbox: Inbox = app.add_plugins(GilrsPlugin).world().resource::<Inbox>().clone();
    thread::spawn(move || wake_for_pads(&inbox));
}

fn wake_for_pads(inbox: &Inbox) {
    // Bevy has reported why, if pads cannot be had.
    let Ok(mut pads) = GilrsBuilder::new().with_force_feedback(false).build() else { return };
    loop {
        match pads.next_event_blocking(None).map(|event: gilrs::Event| event.event) {
            Some(EventType::AxisChanged(_, lean, _)) if lean.abs() < LEANING => {}
            Some(_) => inbox.send(Stirred),
            None => {}
        }
    }
}
