//! Wakes the window for a gamepad. Bevy reads pads only while it draws, so a thread waits on them too.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    thread,
};

use bevy::{gilrs::GilrsPlugin, prelude::*, window::PrimaryWindow};
use gilrs::{EventType, GilrsBuilder};

use crate::window::{input::STILL_HELD, platform::inbox::Inbox, ui::Stirred};

pub(super) fn plugin(app: &mut App) {
    let inbox: Inbox = app.add_plugins(GilrsPlugin).world().resource::<Inbox>().clone();
    let has_focus: Arc<AtomicBool> = Arc::default();
    let noted: Arc<AtomicBool> = has_focus.clone();
    app.add_systems(Last, move |window: Single<&Window, With<PrimaryWindow>>| {
        noted.store(window.focused, Relaxed);
    });
    thread::spawn(move || wake_for_pads(&inbox, &has_focus));
}

/// Without the focus, the pads may be playing another game.
fn wake_for_pads(inbox: &Inbox, has_focus: &AtomicBool) {
    // Bevy has reported why, if pads cannot be had.
    let Ok(mut pads) = GilrsBuilder::new().with_force_feedback(false).build() else { return };
    loop {
        match pads.next_event_blocking(None).map(|event: gilrs::Event| event.event) {
            // A stick at rest is never quite still.
            Some(EventType::AxisChanged(_, lean, _)) if lean.abs() < STILL_HELD => {}
            Some(_) if has_focus.load(Relaxed) => inbox.send(Stirred),
            _ => {}
        }
    }
}
