//! Playing on, by mouse.

use serde_json::Value;

use super::{FRAME, Player, control, point};
use crate::{
    bots::decide,
    rules::Level,
    window::{art::Art, session::Awaited, state::Speed, ui::Prop},
    words::Words,
};

impl Player {
    pub(crate) fn makes_moves(&mut self, count: usize) {
        for _ in 0..count {
            self.make_a_move();
        }
    }

    /// Rolls or plants in the first place, by mouse. False once the results show.
    pub(crate) fn make_a_move(&mut self) -> bool {
        let seen = self.wait_for_a_turn();
        match seen["awaiting"].as_str() {
            Some("roll") => self.press("roll"),
            Some(_) => self.click(point(&seen["places"][0]["at"])),
            None => return false,
        }
        true
    }

    /// With the places that `level` would choose.
    pub(crate) fn play_as(&mut self, level: Level) {
        self.prefers().speed = Speed::Instant;
        while !self.wait_for_a_turn()["awaiting"].is_null() {
            match self.app.world().resource::<Awaited>().persons_offer() {
                Some(offer) => {
                    self.click(self.board().area_of(offer.item, decide(level, offer)).centre())
                }
                None => self.press("roll"),
            }
        }
    }

    pub(crate) fn play_to_the_end(&mut self) {
        while self.make_a_move() {}
    }

    pub(crate) fn cannot_read(&mut self) {
        self.app.insert_resource(Words::pseudo(|_| "".into()));
    }

    /// Presses a marker on the soil, or else the lowest dice. Gives the picture that tells how a
    /// team's game has ended, once there is one.
    pub(crate) fn follows_the_pictures(&mut self) -> Option<Art> {
        self.wait(2.0 * FRAME);
        self.pause();
        if self.picture(Art::RabbitWithCarrot).is_some() {
            return Some(Art::RabbitWithCarrot);
        }
        if self.picture(Art::Moon).is_some() {
            return Some(Art::Moon);
        }
        let world = self.app.world_mut();
        let markers =
            [Art::TargetTree, Art::TargetFlower, Art::GhostTreeLegal, Art::GhostFlowerLegal];
        let is_marker = |prop: &&Prop| markers.contains(&prop.art);
        let marker = world.query::<&Prop>().iter(world).find(is_marker).map(|it| it.area.centre());
        let dice = self.pictures(Art::IconDice).into_iter().max_by(|a, b| a.y.total_cmp(&b.y));
        if let Some(at) = marker.or(dice) {
            self.click(at);
        }
        None
    }

    /// Until a notice comes up.
    pub(crate) fn play_until_told(&mut self) {
        let is_told = |seen: &Value| control(seen, "close").is_some();
        loop {
            self.wait_until(|seen| is_told(seen) || !seen["awaiting"].is_null());
            if is_told(&self.sees()) {
                return;
            }
            self.make_a_move();
        }
    }
}
