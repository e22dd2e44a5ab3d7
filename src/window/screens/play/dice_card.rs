//! The dice, and beside or below them the button that rolls them or what they gave.

use crate::{
    rules::{Dice, Face, Item, Outcome, Total, any_of, counted},
    window::{
        Intent,
        art::Art,
        playback::{Beat, Prompt, Stage},
        screens::View,
        theme::*,
        ui::{Area, Motion, Plate, Sheet, Style, lettering},
        words::capitalised,
    },
};

pub(super) fn draw(
    sheet: &mut Sheet,
    mut area: Area,
    view: &View,
    stage: &Stage,
    winning: &[Total],
) {
    let roomy = area.height > 150.0;
    let (tray, mut task) = if roomy {
        let heading = area.cut_top(26.0, 8.0);
        let name = stage.name(stage.seat);
        let (text, colour) = match stage.dice {
            Some(dice) => (
                lettering::name_then(name, &format!(" rolled {}", dice.total()), heading.width),
                INK,
            ),
            None if winning.is_empty() => (format!("{name} to roll"), INK),
            None => (format!("{} would win!", any_of(winning.iter().copied())), GREEN),
        };
        sheet.text(heading, text, Style::bold(20.0).coloured(colour).centred());
        (area.cut_top(100.0, 9.0), area)
    } else {
        (area.cut_left(area.height * 2.0, 8.0), area)
    };
    dice_tray(sheet, tray, stage);

    let may_roll =
        stage.is_persons_turn() && matches!(stage.prompt, Prompt::Roll(_) | Prompt::RealDice);
    if stage.looking_at.is_some() {
        sheet
            .button(task, Plate::GOLD, (Art::IconBack, "Back to the game", Intent::LookBack))
            .primary();
    } else if may_roll && view.replaying.is_none() {
        let label = if matches!(stage.prompt, Prompt::RealDice) { "Enter dice" } else { "Roll" };
        sheet
            .button(task, Plate::RED, (Art::IconDice, label, Intent::Roll))
            .primary()
            .moving(Motion::Bounce);
    } else if let Some((art, headline, detail, colour)) = verdict(stage) {
        sheet.icon(task.cut_left(task.height.min(task.width * 0.27), 8.0), art);
        let total = stage.dice.filter(|_| !roomy).map(|dice| format!("{}: ", dice.total()));
        let headline = total.unwrap_or_default() + &headline;
        let size = if roomy { 24.0 } else { 19.0 };
        sheet.two_lines(
            task,
            (&headline, Style::bold(size)),
            (&detail, Style::bold(size - 6.0).coloured(colour)),
        );
    } else if let Some(replaying) = view.replaying {
        sheet.icon(
            task.cut_left(task.height.min(task.width * 0.27), 8.0).inset(8.0, 8.0),
            Art::IconFilm,
        );
        let step = format!("Step {} of {}", replaying.step, replaying.steps());
        sheet.two_lines(task, ("Replay", Style::bold(22.0)), (&step, Style::quiet(15.0)));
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
                Style::bold((pair.height * 0.3).round().max(13.0)).centred(),
            );
        }
        (_, None) => {
            // The last roll lies there, faded, until the dice are picked up again.
            let last =
                stage.diary.back().map_or(Dice([Face::ALL[4], Face::ALL[2]]), |turn| turn.dice);
            let first_die = sheet.0.len();
            sheet.dice(pair, last, None);
            for die in &mut sheet.0[first_die..] {
                die.faded_if(true);
            }
        }
    }
}

fn verdict(stage: &Stage) -> Option<(Art, String, String, bevy::color::Color)> {
    let turn = stage.this_turn()?;
    if let Some((item, places)) = stage.offered {
        let art = match &stage.prompt {
            Prompt::Place(offer) => Art::plant(item, offer.looks, 0),
            _ => Art::icon(item),
        };
        let fit =
            format!("{} {}", counted(places, "place"), if places == 1 { "fits" } else { "fit" });
        let headline = match (turn.outcome().items(), turn.planted.len(), turn.lost) {
            ([Item::Tree, Item::Flower], 0, None) => "First, a tree".to_owned(),
            ([first, second], done, None) if first == second => {
                format!("{} {} of 2", capitalised(item), done + 1)
            }
            _ => format!("Plant a {item}"),
        };
        return Some((art, headline, fit, GREEN));
    }
    let (art, headline, detail, colour) = match (turn.lost, turn.planted.last()) {
        _ if stage.winner.is_some() => {
            (Art::IconCrown, "Garden full!", "Well grown".to_owned(), GREEN)
        }
        _ if turn.outcome() == Outcome::Rabbit => {
            (Art::IconRabbit, "The rabbit!", "It wants a bite".to_owned(), QUIET)
        }
        (Some(item), _) => (Art::IconNoRoom, "No room", format!("The {item} is lost"), DARK_RED),
        (None, Some(&item)) => (
            Art::icon(item),
            "Planted!",
            format!("{} to go", stage.squares_left(stage.seat)),
            GREEN,
        ),
        (None, None) => return None,
    };
    Some((art, headline.to_owned(), detail, colour))
}
