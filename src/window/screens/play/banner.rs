//! Whose turn it is, and what they should do now.

use super::Scene;
use crate::{
    game::Fact,
    record::Prompt,
    window::{
        art::Art,
        playback::Beat,
        session::Controller,
        ui::{Area, Plate, Shape, Sheet, Size, Style, lettering, theme::*},
    },
    words::{item_key, say},
};

pub(super) fn draw(sheet: &mut Sheet, area: Area, scene: &Scene) {
    let (words, stage, seat) = (&scene.view.words, &scene.stage, scene.board.seat);
    let won = stage.winner == Some(seat);
    let margin = (area.height * 0.07).round();
    let mut room = sheet
        .plate(area, if won { Plate::GOLD } else { Plate::CARD }.round())
        .inset(margin + 5.0, margin);
    let emblem = room.cut_left(room.height, margin + 4.0);
    sheet.icon(emblem, Art::emblem(seat));
    if stage.leads(seat) {
        let side = emblem.width * 0.6;
        sheet.icon(Area::around(emblem.at(0.1, 0.12), side, side), Art::IconCrown).tilted(-24.0);
    }

    let left = stage.squares_left(seat);
    let count = Style::bold(Size::nearest(area.height * 0.36));
    let (caption, small) = (say!(words, "play-left"), Style::bold(Size::Small).coloured(QUIET));
    let (advice, style) = advice(scene);
    let width = count.width_of(&left.to_string()) + small.width_of(&caption) + 22.0;
    // The tally gives way to a long reason.
    if small.width_of(&advice) <= room.width - width - 6.0 {
        let tally = room.cut_right(width, 6.0).inset(0.0, margin / 2.0);
        let mut tally = sheet.plate(tally, Plate::WELL.round()).inset(9.0, 0.0);
        sheet.text(tally.cut_right(small.width_of(&caption), 2.0), caption, small);
        sheet.text(tally, left, count);
    }

    let heading =
        lettering::naming(stage.name(seat), room.width, |name| match scene.looking_at.0 {
            _ if won => say!(words, "wins", name = name),
            Some(_) => say!(words, "play-garden-of", name = name),
            None if scene.replaying.is_some() => say!(words, "play-replay-of", name = name),
            None => say!(words, "play-turn-of", name = name),
        });
    sheet.two_lines(room, (&heading, count), (&advice, style));
}

fn advice(scene: &Scene) -> (String, Style) {
    let Scene { view, stage, aim, awaited, .. } = scene;
    let words = &view.words;
    let quiet = |text: String| (text, Style::quiet(Size::Body));
    let alarm = |text: String| (text, Style::bold(Size::Body).coloured(DARK_RED));
    if let Some(offer) = awaited.persons_offer() {
        let hint = aim.hint.filter(|hint| aim.cursor == Some(hint.at));
        let item = item_key(offer.item);
        return match (aim.misfit(offer), hint) {
            (Some(misfit), _) => alarm(words.misfit(misfit)),
            (None, Some(hint)) => {
                let reason = hint.reason.map(|reason| words.hint_reason(reason));
                let text = reason.unwrap_or_else(|| say!(words, "play-good-place"));
                (text, Style::bold(Size::Body).coloured(GREEN))
            }
            _ if aim.tapped => quiet(say!(words, "play-tap-again")),
            _ if stage.this_turn().is_some_and(|turn| turn.lost.is_some()) => {
                alarm(say!(words, "play-flower-only"))
            }
            _ if view.viewport.shape == Shape::Wide => {
                quiet(say!(words, "play-choose", item = item))
            }
            _ => quiet(say!(words, "play-place", item = item)),
        };
    }
    let is_here = scene.controllers.of(stage.seat) == Controller::Here;
    match (&stage.beat, stage.this_turn()) {
        _ if scene.looking_at.0.is_some() => quiet(say!(words, "play-closer-look")),
        _ if stage.winner.is_some() => quiet(say!(words, "play-full-in", rounds = stage.round)),
        (_, Some(turn)) if turn.turn_lost => alarm(say!(words, "play-turn-lost")),
        _ if awaited.offer().is_some() && scene.replaying.is_none() => {
            quiet(say!(words, "play-thinking"))
        }
        (_, Some(turn)) => quiet(words.summary(turn)),
        (None | Some(Beat::Fact(Fact::TurnBegan { .. })), _) if is_here => {
            let is_known = matches!(awaited.from(Controller::Here), Some(Prompt::Roll(_)));
            quiet(match stage.setup.real_dice && !is_known {
                true => say!(words, "play-roll-your-own"),
                false => say!(words, "play-roll-the-dice"),
            })
        }
        _ if scene.replaying.is_some() => quiet(say!(words, "replay-press-next")),
        _ => quiet(say!(words, "round", round = stage.round)),
    }
}
