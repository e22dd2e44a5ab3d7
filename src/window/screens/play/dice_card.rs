//! The dice, and beside or below them the button that rolls them or what they gave.

use bevy::color::Color;

use super::Scene;
use crate::{
    record::Prompt,
    rules::{Dice, Face, Item, Outcome, Total},
    window::{
        art::Art,
        playback::{Beat, Stage},
        session::Controller,
        state::intent::{Look, Turn},
        ui::{Area, Motion, Plate, Sheet, Size, Style, lettering, theme::*},
    },
    words::{item_key, say},
};

pub(super) fn draw(sheet: &mut Sheet, mut area: Area, scene: &Scene, winning: &[Total]) {
    let (words, stage) = (&scene.view.words, &*scene.stage);
    let roomy = area.height > 150.0;
    let (tray, mut task) = if roomy {
        let heading = area.cut_top(26.0, 8.0);
        let text =
            lettering::naming(stage.name(stage.seat), heading.width, |name| match stage.dice {
                Some(dice) => say!(words, "play-rolled", name = name, total = dice.total().get()),
                None if winning.is_empty() => say!(words, "play-to-roll", name = name),
                None => words.would_win(winning),
            });
        let colour = if winning.is_empty() { INK } else { GREEN };
        sheet.text(heading, text, Style::bold(Size::Large).coloured(colour).centred());
        (area.cut_top(100.0, 9.0), area)
    } else {
        (area.cut_left(area.height * 2.0, 8.0), area)
    };
    dice_tray(sheet, tray, stage);

    let roll = match scene.awaited.from(Controller::Here) {
        Some(Prompt::Roll(_)) => Some(say!(words, "play-roll")),
        Some(Prompt::RealDice) => Some(say!(words, "play-enter-dice")),
        _ => None,
    };
    if scene.looking_at.0.is_some() {
        let back = say!(words, "play-look-back");
        sheet.button(task, Plate::GOLD, (Art::IconBack, &back, Look::Back)).primary();
    } else if let Some(label) = roll {
        let button = sheet.button(task, Plate::RED, (Art::IconDice, &label, Turn::Roll));
        button.primary().moving(Motion::Bounce);
    } else if let Some((art, headline, detail, colour)) = verdict(scene) {
        sheet.icon(task.cut_left(task.height.min(task.width * 0.2), 6.0), art);
        let headline = match stage.dice.filter(|_| !roomy) {
            Some(dice) => {
                say!(words, "play-total-and", total = dice.total().get(), what = headline)
            }
            None => headline,
        };
        let (upper, lower) =
            if roomy { (Size::Heading, Size::Large) } else { (Size::Large, Size::Small) };
        let detail = (&*detail, Style::bold(lower).coloured(colour));
        sheet.two_lines(task, (&headline, Style::bold(upper)), detail);
    } else if let Some(replaying) = &scene.replaying {
        let icon = task.cut_left(task.height.min(task.width * 0.27), 8.0);
        sheet.icon(icon.inset(8.0, 8.0), Art::IconFilm);
        let step = say!(words, "replay-step", step = replaying.step, steps = replaying.steps());
        let heading = (&*say!(words, "replay"), Style::bold(Size::Heading));
        sheet.two_lines(task, heading, (&step, Style::quiet(Size::Body)));
    }
}

fn dice_tray(sheet: &mut Sheet, tray: Area, stage: &Stage) {
    sheet.plate(tray, Plate::flat(PALE_GREEN));
    let pair = tray.inset(6.0, tray.height * 0.11).fitting(2.3);
    match (&stage.beat, stage.dice) {
        (Some(Beat::Tumble(dice)), _) => sheet.dice(pair, *dice, Some(0)),
        (_, Some(dice)) => {
            sheet.dice(pair, dice, None);
            sheet.text(
                pair.centred(pair.height * 0.3, pair.height),
                "+",
                Style::bold(Size::nearest(pair.height * 0.3)).centred(),
            );
        }
        (_, None) => {
            // The last roll lies there, faded, until the dice are picked up again.
            let last =
                stage.turns.last().map_or(Dice([Face::ALL[4], Face::ALL[2]]), |turn| turn.dice);
            let first_die = sheet.0.len();
            sheet.dice(pair, last, None);
            for die in &mut sheet.0[first_die..] {
                die.faded_if(true);
            }
        }
    }
}

/// A picture, a headline, and a detail in its colour.
fn verdict(scene: &Scene) -> Option<(Art, String, String, Color)> {
    let (words, stage) = (&scene.view.words, &scene.stage);
    let turn = stage.this_turn()?;
    if let Some((item, places)) = stage.offered {
        let art = scene.awaited.offer().map_or(Art::icon(item), |it| Art::plant(item, it.looks, 0));
        let headline = match (turn.outcome.items(), turn.planted.len(), turn.lost) {
            ([Item::Tree, Item::Flower], 0, None) => say!(words, "play-first-a-tree"),
            ([first, second], done, None) if first == second => {
                say!(words, "play-one-of-two", item = item_key(item), number = done + 1)
            }
            _ => say!(words, "play-plant-a", item = item_key(item)),
        };
        return Some((art, headline, say!(words, "play-places-fit", places = places), GREEN));
    }
    Some(match (turn.lost, turn.planted.last()) {
        _ if stage.winner.is_some() => {
            (Art::IconCrown, say!(words, "play-full"), say!(words, "play-well-grown"), GREEN)
        }
        _ if turn.outcome == Outcome::Rabbit => {
            (Art::IconRabbit, say!(words, "play-rabbit"), say!(words, "play-wants-a-bite"), QUIET)
        }
        (Some(item), _) => {
            let lost = say!(words, "play-item-lost", item = item_key(item));
            (Art::IconNoRoom, say!(words, "play-no-room"), lost, DARK_RED)
        }
        (None, Some(plant)) => {
            let to_go = say!(words, "play-to-go", left = stage.squares_left(stage.seat));
            (Art::icon(plant.item), say!(words, "play-planted"), to_go, GREEN)
        }
        (None, None) => return None,
    })
}
