//! Whose turn it is: their portrait, their name and their dice.

use super::Scene;
use crate::{
    record::Prompt,
    rules::{Dice, Face},
    window::{
        art::{Art, Mood},
        board::PlayLayout,
        playback::Beat,
        session::Controller,
        state::intent::Turn,
        ui::{Motion, Shape, Sheet, Toy, lettering},
    },
    words::say,
};

pub(super) fn draw(sheet: &mut Sheet, layout: &PlayLayout, scene: &Scene, shows_totals: bool) {
    let (view, stage, seat) = (&scene.view, &*scene.stage, scene.board.seat);
    let (name, livery) = (stage.name(seat), stage.livery(seat));
    if let Some(area) = layout.portrait {
        let mood = if view.poked.is(Toy::Face) { Mood::Delighted } else { stage.mood(seat) };
        sheet.icon(area, Art::portrait(stage.face(seat), mood)).moving(Motion::Toy(Toy::Face));
    }
    match view.viewport.shape {
        Shape::Wide => sheet.ribbon(layout.name, livery, |width| {
            lettering::naming(name, width, |name| match scene.looking_at.0 {
                _ if stage.winner() == Some(seat) => say!(view.words, "wins", name = name),
                None if layout.side_by_side && seat == stage.seat => {
                    say!(view.words, "play-turn-of", name = name)
                }
                _ => name.to_owned(),
            })
        }),
        _ => sheet.name_tag(layout.name, name, livery),
    }

    // The last roll lies there until the dice are picked up again, unless Nancy's totals would read as its sum.
    let last: Dice =
        stage.turns.last().map_or(Dice([Face::ALL[4], Face::ALL[2]]), |turn| turn.dice);
    let last: Option<Dice> = Some(last).filter(|_| !shows_totals);
    let livery = stage.livery(stage.featured());
    match (&stage.beat, scene.awaited.by(Controller::Here)) {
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
