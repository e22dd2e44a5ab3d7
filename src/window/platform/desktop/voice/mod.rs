//! The system's voices, on a thread of their own, since a speech service may be slow to start.

#[cfg(target_os = "linux")]
mod dispatcher;
#[cfg(not(target_os = "linux"))]
mod system;

use std::{
    sync::mpsc::{self, Receiver},
    thread,
};

use bevy::prelude::*;
#[cfg(target_os = "linux")]
use dispatcher::Service;
#[cfg(not(target_os = "linux"))]
use system::Service;

use crate::window::{
    audio::{VoiceNews, VoiceOrder},
    platform::inbox::Inbox,
};

pub(super) fn plugin(app: &mut App) {
    let (to_thread, orders) = mpsc::channel::<VoiceOrder>();
    let inbox: Inbox = app.world().resource::<Inbox>().clone();
    thread::spawn(move || obey(orders, &inbox));
    app.add_systems(PostUpdate, move |mut orders: MessageReader<VoiceOrder>| {
        for order in orders.read() {
            // Without its thread she is silent, as she is without a voice.
            let _ = to_thread.send(order.clone());
        }
    });
}

/// Tells the game that a line is over when it is dropped, so that no failure leaves the next one waiting.
struct Ending {
    line: u32,
    inbox: Inbox,
}

impl Drop for Ending {
    fn drop(&mut self) {
        self.inbox.send(VoiceNews::Said(self.line));
    }
}

fn obey(orders: Receiver<VoiceOrder>, inbox: &Inbox) {
    let mut service: Option<Service> = None;
    for order in orders {
        if service.is_none() && order != VoiceOrder::Hush {
            service = Service::connect().ok();
        }
        let has_failed: bool = match order {
            VoiceOrder::List => {
                let voices = service.as_mut().and_then(|it: &mut Service| it.voices().ok());
                inbox.send(VoiceNews::Listed(voices.clone().unwrap_or_default()));
                voices.is_none()
            }
            VoiceOrder::Say { line, voice, text } => {
                let ending: Ending = Ending { line, inbox: inbox.clone() };
                service
                    .as_mut()
                    .is_none_or(|it: &mut Service| it.say(&voice, &text, ending).is_err())
            }
            VoiceOrder::Hush => service.as_mut().is_none_or(|it: &mut Service| it.hush().is_err()),
        };
        // The next order connects afresh, in case the service was restarted.
        service.take_if(|_| has_failed);
    }
}
