//! Nancy, and what she says: in pictures, with a few words under them.

use bevy::math::vec2;

use super::Scene;
use crate::{
    bots::CostlyMove,
    game::{Meal, Offer, TurnLog},
    record::Prompt,
    rules::{Outcome, Total},
    window::{
        art::{Art, Mood},
        board::PlayLayout,
        screens::signs::Sign::{self, Arrow, Done, Picture, Places},
        session::{Controller, Lesson},
        ui::{Area, Plate, Sheet, Size, Style, lettering, theme::*},
    },
    words::say,
};

struct Saying {
    signs: Vec<Sign>,
    caption: String,
    tone: Tone,
}

#[derive(Clone, Copy, PartialEq)]
enum Tone {
    Plain,
    Praise,
    Warning,
    Pity,
}

fn saying(tone: Tone, signs: Vec<Sign>, caption: String) -> Saying {
    Saying { signs, caption, tone }
}

pub(super) fn draw(sheet: &mut Sheet, layout: &PlayLayout, scene: &Scene, winning: &[Total]) {
    let bubble = layout.bubble;
    let margin = bubble.height * 0.06;
    let mut room = bubble.inset(margin + 4.0, margin);
    let Saying { signs, caption, tone } = what_to_say(scene, winning, room.width);
    let (pose, colour) = match tone {
        Tone::Plain => (Art::NancyPoint, INK),
        Tone::Praise => (Art::NancyCheer, GREEN),
        Tone::Warning => (Art::NancyWarn, DARK_RED),
        Tone::Pity => (Art::NancyShrug, DARK_RED),
    };
    sheet.nancy(layout.nancy, pose, &scene.view);

    sheet.plate(bubble, Plate::flat(WHITE).outlined().rounded(bubble.height * 0.25));
    let side = bubble.height * 0.26;
    let (tail, tilt) = match layout.nancy.y > bubble.centre().y {
        true => (Area::around(bubble.at(0.58, 1.0) + vec2(0.0, side / 2.0 - 2.5), side, side), 0.0),
        false => {
            (Area::around(bubble.at(0.0, 0.5) - vec2(side / 2.0 - 2.5, 0.0), side, side), 90.0)
        }
    };
    sheet.picture(tail, Art::BubbleTail).tilted(tilt);

    let style = Style::bold(if bubble.height > 90.0 { Size::Body } else { Size::Small })
        .coloured(colour)
        .centred();
    let lines =
        lettering::fit(&caption, style, vec2(room.width, 2.0 * Size::Small.line_height())).size.y;
    sheet.text(room.cut_bottom(lines, 0.0), caption, style);
    sheet.signs(room, signs);
}

fn what_to_say(scene: &Scene, winning: &[Total], width: f32) -> Saying {
    let (words, stage) = (&scene.view.words, &*scene.stage);
    let head = |seat, mood| Picture(Art::head(stage.face(seat), mood));
    if let Some(seat) = scene.looking_at.0 {
        let caption = lettering::naming(stage.name(seat), width, |name| {
            say!(words, "play-garden-of", name = name)
        });
        return saying(
            Tone::Plain,
            vec![Picture(Art::IconZoomIn), head(seat, Mood::Calm)],
            caption,
        );
    }
    if scene.is_held_up() {
        let is_away: bool = scene.visit.as_ref().is_some_and(|visit| visit.is_away(stage.seat));
        let caption = lettering::naming(stage.name(stage.seat), width, |name| match is_away {
            true => say!(words, "online-away", name = name),
            false => say!(words, "online-idle", name = name),
        });
        return saying(
            Tone::Plain,
            vec![head(stage.seat, Mood::Calm), Picture(Art::IconAway)],
            caption,
        );
    }
    let tried = scene.replaying.as_ref().and_then(|replay| replay.tried(stage));
    match (stage.this_turn(), tried) {
        (_, Some(costly)) => verdict(scene, costly),
        _ if stage.ending.is_some() => {
            let signs = vec![head(stage.seat, Mood::Delighted), Arrow, Picture(Art::IconCrown)];
            saying(Tone::Praise, signs, say!(words, "play-full-in", rounds = stage.round))
        }
        (Some(turn), _) if stage.aside().is_none() => about_the_roll(scene, turn),
        _ if matches!(*scene.lesson, Lesson::Goal(_)) => saying(
            Tone::Plain,
            Sign::goal(super::lesson::shown_plot(stage)),
            say!(words, "lesson-goal"),
        ),
        _ if !winning.is_empty() => saying(
            Tone::Praise,
            winning
                .iter()
                .map(|&total| Sign::Total(total, stage.livery(stage.seat)))
                .take(4)
                .chain([Arrow, Picture(Art::IconCrown)])
                .collect(),
            words.would_win(winning),
        ),
        _ if scene.controllers.of(stage.seat) == Controller::Here => {
            let is_known = matches!(scene.awaited.by(Controller::Here), Some(Prompt::Roll(_)));
            let caption = match stage.setup.real_dice && !is_known {
                true => say!(words, "play-roll-your-own"),
                false => say!(words, "play-roll-the-dice"),
            };
            saying(Tone::Plain, vec![Picture(Art::Pointer), Arrow, Picture(Art::IconDice)], caption)
        }
        _ => saying(
            Tone::Plain,
            vec![head(stage.seat, Mood::Calm), Picture(Art::IconDice)],
            say!(words, "round", round = stage.round),
        ),
    }
}

/// The total, what it gives, and what has become of that.
fn about_the_roll(scene: &Scene, turn: &TurnLog) -> Saying {
    let (words, stage) = (&scene.view.words, &*scene.stage);
    let mut signs = vec![Sign::Total(turn.dice.total(), stage.livery(turn.seat)), Arrow];
    if turn.outcome == Outcome::Rabbit {
        let is_fenced = stage.setup.advantages[turn.seat].fence;
        let goes_hungry = is_fenced || turn.meal == Some(Meal::Nothing);
        signs.push(Picture(if goes_hungry { Art::RabbitPuzzled } else { Art::RabbitMunch }));
        signs.extend(is_fenced.then_some(Done(Art::IconFence)));
        let has_eaten = matches!(turn.meal, Some(Meal::Ate { .. }));
        return saying(
            if has_eaten { Tone::Pity } else { Tone::Plain },
            signs,
            words.summary(turn),
        );
    }
    let (mut planted, mut lost) = (turn.planted.iter().peekable(), turn.lost);
    for &item in turn.outcome.items() {
        signs.push(match planted.next_if(|plant| plant.item == item) {
            Some(plant) => Done(scene.view.varieties.plant(item, plant.looks, 0)),
            None if lost.take_if(|lost| *lost == item).is_some() || turn.turn_lost => {
                Picture(Art::IconNoRoom)
            }
            None => {
                let offered = scene.awaited.offer().filter(|offer| offer.item == item);
                Picture(scene.view.varieties.plant(item, offered.map_or(0, |offer| offer.looks), 0))
            }
        });
    }
    match (stage.offered, turn.lost) {
        (Some((item, places)), _) => {
            signs.extend([Arrow, Places(item, places)]);
            let fits = || (Tone::Plain, say!(words, "play-places-fit", places = places));
            let (tone, caption) = scene
                .awaited
                .persons_offer()
                .and_then(|offer| advice(scene, offer))
                .unwrap_or_else(fits);
            if scene.awaited.persons_offer().is_some_and(|offer| scene.aim.is_unwise(offer)) {
                signs.pop();
                signs.extend([Picture(Art::TreeShrug), Picture(Art::IconNoRoom)]);
            }
            saying(tone, signs, caption)
        }
        (None, Some(item)) if turn.planted.is_empty() => {
            signs.extend([Arrow, Places(item, 0)]);
            saying(
                Tone::Pity,
                signs,
                if turn.turn_lost { say!(words, "play-turn-lost") } else { words.summary(turn) },
            )
        }
        (None, _) => saying(Tone::Plain, signs, words.summary(turn)),
    }
}

fn advice(Scene { view, aim, .. }: &Scene, offer: &Offer) -> Option<(Tone, String)> {
    let words = &view.words;
    Some(match (aim.misfit(offer), aim.hint.filter(|hint| aim.cursor == Some(hint.at))) {
        (Some(misfit), _) => (Tone::Warning, words.misfit(misfit)),
        _ if aim.is_unwise(offer) => (Tone::Warning, say!(words, "play-warning")),
        (None, Some(hint)) => (
            Tone::Praise,
            hint.reason
                .map_or_else(|| say!(words, "play-good-place"), |reason| words.hint_reason(reason)),
        ),
        _ if aim.tapped => (Tone::Plain, say!(words, "play-tap-again")),
        _ => return None,
    })
}

/// On a second try at the costliest move.
fn verdict(Scene { view, stage, .. }: &Scene, costly: &CostlyMove) -> Saying {
    let is_mended = costly.is_mended_by(&stage.garden(stage.seat).position);
    let caption = view.words.second_try(costly, is_mended);
    match is_mended {
        true => saying(Tone::Praise, Vec::from([Art::StarWon; 3].map(Picture)), caption),
        false => saying(Tone::Pity, vec![Picture(Art::IconUndo), Picture(Art::IconHint)], caption),
    }
}
