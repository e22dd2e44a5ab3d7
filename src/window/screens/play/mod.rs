//! What stands round the big garden.

mod bubble;
mod buttons;
mod diary;
mod gift;
mod lesson;
mod picnic;
mod rival;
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
        board::{Board, PlayLayout, wants_wide_view},
        playback::Stage,
        session::{
            Aim, Awaited, Controller, Controllers, Hand, Lesson, Little, LookingAt, Replaying,
            TakeBacks, Visit,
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

    /// Whether the game waits for someone who is away or idle.
    fn is_held_up(&self) -> bool {
        let is_absent = |visit: &Res<Visit>| {
            let seat = self.stage.seat;
            visit.is_missing(seat) && visit.seats().get(seat.index()).is_some_and(|it| !it.stand_in)
        };
        self.awaited.by(Controller::Remote).is_some() && self.visit.as_ref().is_some_and(is_absent)
    }
}

pub(super) fn draw(scene: Scene) -> Sheet {
    let (mut drawn, words, stage) = (Sheet::default(), &*scene.view.words, &*scene.stage);
    let sheet = &mut drawn;
    let wide_view =
        wants_wide_view(&scene.view.settings, scene.visit.as_deref()).then_some(scene.board.seat);
    let layout = PlayLayout::new(&scene.view.viewport, &stage.setup, wide_view);
    let winning: Vec<Total> = match stage.dice {
        None if stage.aside().is_none() => bots::totals_that_win(stage),
        _ => Vec::new(),
    };

    if scene.shows_rulers() {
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
