//! Whose turn it is, and what they should do now.

use crate::{
    game::Fact,
    rules::counted,
    window::{
        art::Art,
        playback::{Beat, Prompt, Stage},
        screens::View,
        theme::*,
        ui::{Area, Plate, Shape, Sheet, Style, lettering},
        words::capitalised,
    },
};

pub(super) fn draw(sheet: &mut Sheet, area: Area, view: &View, stage: &Stage) {
    let seat = stage.on_board();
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
    let count = Style::bold((area.height * 0.36).round());
    let tally =
        room.cut_right(count.width_of(&left.to_string()) + 46.0, 6.0).inset(0.0, margin / 2.0);
    let mut tally = sheet.plate(tally, Plate::WELL.round()).inset(9.0, 0.0);
    sheet.text(tally.cut_right(24.0, 2.0), "left", Style::bold(13.0).coloured(QUIET).right());
    sheet.text(tally, left, count);

    let name = stage.name(seat);
    let ending = match stage.looking_at {
        _ if won => " wins!",
        Some(_) => "’s garden",
        None if view.replaying.is_some() => " (replay)",
        None => "’s turn",
    };
    let (advice, style) = advice(view, stage);
    sheet.two_lines(
        room,
        (&lettering::name_then(name, ending, room.width), count),
        (&advice, style),
    );
}

fn advice(view: &View, stage: &Stage) -> (String, Style) {
    let quiet = |text: &str| (text.to_owned(), Style::quiet(15.0));
    let alarm = |text: String| (text, Style::bold(15.0).coloured(DARK_RED));
    if let Some(offer) = stage.persons_offer() {
        let hint = view.aim.hint.as_ref().filter(|hint| view.aim.cursor == Some(hint.at));
        return match (view.aim.misfit(offer), hint) {
            (Some(misfit), _) => alarm(capitalised(misfit)),
            (None, Some(hint)) => (capitalised(&hint.reason), Style::bold(15.0).coloured(GREEN)),
            _ if view.aim.tapped => quiet("Tap it again to plant"),
            _ if stage.this_turn().is_some_and(|turn| turn.lost.is_some()) => {
                alarm("No tree fits: flower only".to_owned())
            }
            _ if view.viewport.shape == Shape::Wide => {
                quiet(&format!("Choose a place for your {}", offer.item))
            }
            _ => quiet(&format!("Place your {}", offer.item)),
        };
    }
    match (&stage.beat, &stage.prompt, stage.this_turn()) {
        _ if stage.looking_at.is_some() => quiet("A closer look"),
        _ if stage.winner.is_some() => {
            quiet(&format!("Full in {}", counted(stage.round as usize, "round")))
        }
        (.., Some(turn)) if turn.turn_lost => alarm("No room: turn lost".to_owned()),
        (_, Prompt::Place(_), _) => quiet("Thinking…"),
        (.., Some(turn)) => quiet(&turn.summary()),
        (None | Some(Beat::Fact(Fact::TurnBegan { .. })), ..)
            if stage.is_persons_turn() && view.replaying.is_none() =>
        {
            quiet(if stage.setup.real_dice && !matches!(stage.prompt, Prompt::Roll(_)) {
                "Roll your own two dice"
            } else {
                "Roll the dice"
            })
        }
        _ if view.replaying.is_some() => quiet("Press Next to step through"),
        _ => quiet(&format!("Round {}", stage.round)),
    }
}
