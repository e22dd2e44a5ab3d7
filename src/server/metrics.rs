//! What `--metrics` shows. Nothing is labelled by room.

use prometheus_client::{
    encoding::text::encode,
    metrics::{counter::Counter, family::Family, gauge::Gauge},
    registry::Registry,
};

use crate::net::Rejection;

#[derive(Default)]
pub(super) struct Metrics {
    pub(super) sockets: Gauge,
    pub(super) rooms_opened: Counter,
    pub(super) events: Counter,
    pub(super) solves: Counter,
    refusals: Family<[(&'static str, String); 1], Counter>,
}

impl Metrics {
    pub(super) fn count_refusal(&self, rejection: &Rejection) {
        let why = serde_json::json!(rejection.why()).as_str().unwrap_or_default().to_owned();
        self.refusals.get_or_create(&[("why", why)]).inc();
    }

    pub(super) fn text(&self, rooms_in_memory: usize) -> String {
        let (mut registry, rooms) = (Registry::with_prefix("garden"), <Gauge>::default());
        rooms.set(rooms_in_memory as i64);
        registry.register("rooms", "Rooms in memory", rooms);
        registry.register("sockets", "Open WebSockets", self.sockets.clone());
        registry.register("rooms_opened", "Rooms opened", self.rooms_opened.clone());
        registry.register("events", "Changes stored", self.events.clone());
        registry.register("solves", "Gardens solved", self.solves.clone());
        registry.register("refusals", "Commands and connections refused", self.refusals.clone());
        let mut text = String::new();
        encode(&mut text, &registry).expect("a string takes any text");
        text
    }
}
