//! A browser's line to a room. The page owns the socket, since a hidden tab gets no frames.

use bevy::prelude::*;
use serde_json::json;

use super::page;
use crate::{
    window::{
        session::{SocketOrder, Visit},
        state::{Screen, Settings, WindowSystems},
    },
    words::{Words, say},
};

pub(super) fn plugin(app: &mut App) {
    let set_chime =
        |settings: Res<Settings>| page::set_chime(settings.preferences.effects_volume() > 0.0);
    let keep = (obey, show_room, set_chime.run_if(resource_changed::<Settings>));
    app.add_systems(OnEnter(Screen::Online), page::find_server)
        .add_systems(Update, keep.in_set(WindowSystems::Spawn));
}

fn obey(mut orders: MessageReader<SocketOrder>, words: Res<Words>) {
    for order in orders.read() {
        match order {
            SocketOrder::Connect { hello, .. } => {
                page::connect(
                    hello,
                    &json!({"yourTurn": say!(words, "online-your-turn")}).to_string(),
                );
            }
            SocketOrder::Greet(hello) => page::greet(hello),
            SocketOrder::Send(text) => page::send_to_room(text),
            SocketOrder::Disconnect => page::disconnect(),
            SocketOrder::Browse(url) => page::visit(url),
        }
    }
}

/// In the address, so that each tab comes back to its own room.
fn show_room(visit: Option<Res<Visit>>, mut shown: Local<String>) {
    let link = visit.and_then(|visit| visit.link());
    let query = link.map(|link| format!("room={}", link.room)).unwrap_or_default();
    if *shown != query {
        page::show_query(&query);
        *shown = query;
    }
}
