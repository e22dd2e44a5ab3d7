//! Whose turn it is: their portrait, their name and their dice.

use super::{Scene, View, gift, room_marks, seats};
use crate::{
    record::Prompt,
    rules::{Dice, Face, Seat},
    window::{
        art::{Art, Mood},
        board::PlayLayout,
        playback::{Beat, Stage},
        session::Controller,
        state::intent::Turn,
        ui::{Area, Motion, Shape, Sheet, Size, Toy, lettering},
    },
    words::say,
};

pub(super) fn draw(sheet: &mut Sheet, layout: &PlayLayout, scene: &Scene, shows_totals: bool) {
    let (view, stage): (&View, &Stage) = (&scene.view, &scene.stage);
    match (stage.receiver().filter(|_| scene.looking_at.0.is_none()), view.viewport.shape) {
        (Some(receiver), Shape::Upright | Shape::Sideways) => {
            gift::face_to_face(sheet, layout.giving, scene, receiver);
        }
        (receiver, _) => gardener(sheet, layout, scene, receiver.is_some()),
    }

    // The last roll lies there until the dice are picked up again, unless Nancy's totals would read as its sum.
    let last: Dice =
        stage.turns.last().map_or(Dice([Face::ALL[4], Face::ALL[2]]), |turn| turn.dice);
    let last: Option<Dice> = Some(last).filter(|_| !shows_totals);
    let livery = stage.livery(stage.stays_on_board.unwrap_or(scene.wait.mover()));
    match (&stage.beat, scene.awaited.by(Controller::Here)) {
        _ if scene.board.is_resting => room_marks::resting(sheet, layout.dice, scene),
        (Some(Beat::Tumble(dice)), _) if stage.aside().is_none() => {
            sheet.dice(layout.dice, Some(*dice), livery, Some(0))
        }
        (_, Some(Prompt::Roll(_) | Prompt::RealDice)) => {
            let (pair, label) = (layout.dice.fitting(2.15), say!(view.words, "play-roll-the-dice"));
            sheet
                .control(pair, Turn::ShakeDice, label, |face| face.dice(pair, last, livery, None))
                .moving(Motion::Bounce);
        }
        _ => sheet.dice(layout.dice, last, livery, None),
    }
}

fn gardener(sheet: &mut Sheet, layout: &PlayLayout, scene: &Scene, is_giving: bool) {
    let (view, stage): (&View, &Stage) = (&scene.view, &scene.stage);
    let seat: Seat = scene.in_the_limelight();
    let (name, livery) = (stage.name(seat), stage.livery(seat));
    match layout.portrait {
        Some(_) if is_giving => gift::beside_the_board(sheet, layout, scene),
        Some(area) => {
            let mood = if view.poked.is(Toy::Face) { Mood::Delighted } else { stage.mood(seat) };
            sheet.icon(area, Art::portrait(stage.face(seat), mood)).moving(Motion::Toy(Toy::Face));
            if scene.little.sits_at(seat) {
                seats::little_badge(sheet, area.square());
            }
        }
        None => {}
    }
    match view.viewport.shape {
        Shape::Wide => sheet.ribbon(layout.name, livery, |width| {
            lettering::naming(name, width, |name| match scene.looking_at.0 {
                _ if stage.winner() == Some(seat) => say!(view.words, "wins", name = name),
                None if layout.side_by_side && seat == stage.seat && stage.ending.is_none() => {
                    say!(view.words, "play-turn-of", name = name)
                }
                _ => name.to_owned(),
            })
        }),
        _ => {
            let mut tag: Area = layout.name;
            if scene.is_ours(seat) {
                let line: Area = tag.at_most(tag.width, Size::Body.line_height() + 3.0);
                tag.cut_right(room_marks::flag(sheet, line, Size::Body, scene), 3.0);
            }
            sheet.name_tag(tag, name, livery);
        }
    }
    let is_marked: bool = view.viewport.shape == Shape::Wide && scene.is_ours(seat) && !is_giving;
    if let Some(portrait) = layout.portrait.filter(|_| is_marked) {
        room_marks::flag(sheet, portrait.shifted(portrait.width * 0.2, 8.0), Size::Large, scene);
    }
}
