//! What stands round the big garden.

mod bubble;
mod buttons;
mod diary;
mod gallery;
mod gift;
mod lesson;
mod picnic;
mod rival;
mod room_marks;
mod rulers;
mod seats;
mod track;
mod turn;

use bevy::{ecs::system::SystemParam, input_focus::InputFocusVisible, prelude::*};

use super::{View, roll_table};
use crate::{
    bots,
    rules::{Seat, Total},
    window::{
        art::Art,
        board::{Board, Layouts, PlayLayout},
        playback::{Sideshows, Stage},
        session::{
            Aim, Awaited, Controller, Controllers, Hand, Lesson, Little, LookingAt, Replaying,
            RoomWait, TakeBacks, Visit,
        },
        ui::{Area, Plate, Sheet, Toy, theme::CREAM},
    },
};

#[derive(SystemParam)]
pub(super) struct Scene<'w> {
    view: View<'w>,
    stage: Res<'w, Stage>,
    board: Res<'w, Board>,
    aim: Res<'w, Aim>,
    awaited: Res<'w, Awaited>,
    controllers: Res<'w, Controllers>,
    looking_at: Res<'w, LookingAt>,
    take_backs: Res<'w, TakeBacks>,
    lesson: Res<'w, Lesson>,
    hand: Res<'w, Hand>,
    little: Little<'w>,
    keyboard: Res<'w, InputFocusVisible>,
    replaying: Option<Res<'w, Replaying>>,
    visit: Option<Res<'w, Visit>>,
    sideshows: Option<Res<'w, Sideshows>>,
    wait: RoomWait<'w>,
}

impl Scene<'_> {
    /// Only the keyboard and a hint name squares.
    fn shows_rulers(&self) -> bool {
        (self.keyboard.0 || self.aim.hint.is_some()) && !self.little.has_the_turn()
    }

    /// Whose portrait shows: the owner of the big garden, unless the roller is only visiting it.
    fn in_the_limelight(&self) -> Seat {
        let is_visiting: bool = self.stage.host != self.stage.seat && self.looking_at.0.is_none();
        if is_visiting { self.stage.seat } else { self.board.seat }
    }

    /// The seats' own stages, if this one's turns are told on one and not on the big board.
    fn sideshow_of(&self, seat: Seat) -> Option<&Sideshows> {
        self.sideshows.as_deref().filter(|it: &&Sideshows| it.on_board != Some(seat))
    }

    /// The one that knows this seat's turns.
    fn stage_of(&self, seat: Seat) -> &Stage {
        self.sideshow_of(seat).map_or(&self.stage, |it: &Sideshows| it.stage(seat))
    }

    /// In a round played at once, whether this seat has had its turn.
    fn is_done(&self, seat: Seat) -> Option<bool> {
        let is_told: bool = self.sideshows.as_ref()?.has_caught_up(seat);
        Some(is_told && !self.wait.room()?.progress.awaits(seat))
    }

    /// Whether it is this device's, in a room that has others.
    fn is_ours(&self, seat: Seat) -> bool {
        let is_here = |seat: Seat| self.controllers.of(seat) == Controller::Here;
        self.wait.room().is_some() && is_here(seat) && !self.stage.seats().all(is_here)
    }
}

pub(super) fn draw(scene: Scene, layouts: Layouts) -> Sheet {
    let (mut drawn, words, stage) = (Sheet::default(), &*scene.view.words, &*scene.stage);
    let sheet = &mut drawn;
    let layout: PlayLayout = layouts.of(&stage.setup, scene.board.seat);
    if layout.is_a_gallery {
        gallery::draw(sheet, &layout, &scene);
        return drawn;
    }
    let winning: Vec<Total> = match stage.dice {
        None if stage.aside().is_none() => bots::totals_that_win(stage),
        _ => Vec::new(),
    };

    if scene.board.is_resting {
        room_marks::veil(sheet, &scene);
    } else if scene.shows_rulers() {
        rulers::draw(sheet, &scene);
    }
    if let Some(lawn) = layout.lawn {
        toys(sheet, lawn);
    }
    turn::draw(sheet, &layout, &scene, !winning.is_empty());
    bubble::draw(sheet, &layout, &scene, &winning);
    let mut track = layout.track;
    buttons::draw(sheet, &layout, &mut track, &scene);
    seats::draw(sheet, &layout, &scene);
    rival::draw(sheet, &scene);
    room_marks::draw(sheet, &layout, &mut track, &scene);
    match stage.setup.kind.bites() {
        Some(bites) => picnic::draw(sheet, track, &scene, bites.get().into()),
        None => track::draw(sheet, track, stage),
    }
    if scene.in_the_limelight() != scene.board.seat && !layout.side_by_side {
        gift::owners_tag(sheet, &scene);
    }
    gift::wrapping(sheet, &scene);
    if let Some(area) = layout.roll_table {
        let room = sheet.plate(area, Plate::flat(CREAM).outlined()).inset(5.0, 5.0);
        roll_table::draw(sheet, room, words, stage.dice.map(|dice| dice.total()), &winning);
    }
    if let Some(area) = layout.diary {
        diary::draw(sheet, area, words, stage);
    }
    lesson::draw(sheet, &layout, &scene);
    drawn
}

fn toys(sheet: &mut Sheet, lawn: Area) {
    for (art, toy, across, down, width) in [
        (Art::Butterfly, Toy::Butterfly, 0.55, 0.34, 0.34),
        (Art::WateringCan, Toy::WateringCan, 0.68, 0.8, 0.68),
        (Art::Toadstool, Toy::Toadstool, 0.22, 0.92, 0.3),
    ] {
        let width = width * lawn.width;
        sheet.toy(Area::standing_on(lawn.at(across, down), width, width), art, toy);
    }
}
