//! Who goes first: the first restarts, how many there were in all, and the attempt that stood.

use super::View;
use crate::{
    rules::{Dice, Seat, counted, roll_off},
    window::{
        art::Art,
        playback::{Beat, Stage},
        theme::*,
        ui::{Area, Plate, Shape, Sheet, Style},
    },
};

pub(super) fn draw(sheet: &mut Sheet, view: &View, stage: &Stage) {
    let Some(result) = &stage.roll_off else { return };
    let restarts = result.restarts as usize;
    let (failure, landed) = match stage.beat {
        Some(Beat::Attempt { failure, landed }) => (failure, landed),
        Some(Beat::MoreAttempts) => (None, false),
        _ => (None, true),
    };
    let attempt: &[Dice] = failure.map_or(&result.dice, |index| &result.first_failures[index]);
    let clash =
        roll_off::repeated(attempt).zip(roll_off::by_seat(attempt).last()).filter(|_| landed);
    let starter = (landed && failure.is_none()).then(|| result.starter());

    let (headline, detail) = match (clash, starter, &stage.beat) {
        (Some((first, (second, dice))), ..) => (
            format!("Two {}s! Start over", dice.total()),
            format!("{} rolled the same as {}", stage.name(second), stage.name(first)),
        ),
        (_, Some(seat), _) => (
            format!("{} goes first!", stage.name(seat)),
            match restarts {
                0 => "The highest roll starts".to_owned(),
                _ => format!("The highest roll, after {}", counted(restarts, "restart")),
            },
        ),
        (.., Some(Beat::MoreAttempts)) => {
            ("And again, and again…".to_owned(), format!("{} in all", counted(restarts, "restart")))
        }
        _ => {
            ("Everyone rolls…".to_owned(), "Any two totals the same, and we start over".to_owned())
        }
    };

    let wide = view.viewport.shape == Shape::Wide;
    let seats = stage.setup.roster.len();
    let mut area =
        view.viewport.area.inset(8.0, 8.0).at_most(1100.0, if seats > 4 { 760.0 } else { 560.0 });
    let (sign, gap) = if wide { (64.0, 16.0) } else { (44.0, 6.0) };
    sheet.sign(area.cut_top(sign, gap).at_most(sign * 5.6, sign), "Who goes first?");
    let verdict = area.cut_bottom(sign + 30.0, gap).at_most(640.0, sign + 30.0);
    let room = sheet.plate(verdict, Plate::CARD).inset(14.0, 4.0);
    sheet.two_lines(
        room,
        (
            &headline,
            Style::bold(sign * 0.5).coloured(if starter.is_some() { GREEN } else { INK }).centred(),
        ),
        (&detail, Style::plain(17.0).centred()),
    );

    for (cell, seat) in area.best_grid(seats, 1.15, gap).zip(stage.seats()) {
        let card = cell.at_most(cell.height * 1.7, cell.width).at_most(300.0, 250.0);
        let clashes = clash.is_some_and(|(first, (second, _))| seat == first || seat == second);
        let mark = if clashes {
            Some(Art::IconUndo)
        } else {
            (starter == Some(seat)).then_some(Art::BadgeTick)
        };
        // In the air, every seat's dice tumble, which gives away nothing of where the attempt ends.
        let dice = attempt.get(seat.index()).or(result.dice.get(seat.index()).filter(|_| !landed));
        seat_card(sheet, card, stage, seat, dice.map(|&dice| (dice, landed)), mark);
    }
}

fn seat_card(
    sheet: &mut Sheet,
    area: Area,
    stage: &Stage,
    seat: Seat,
    roll: Option<(Dice, bool)>,
    mark: Option<Art>,
) {
    let plate = match mark {
        Some(Art::BadgeTick) => Plate::GOLD,
        Some(_) => Plate { fill: BLOSSOM, ..Plate::CARD },
        None => Plate::CARD,
    };
    let margin = (area.height * 0.06).max(6.0);
    let mut room = sheet.plate(area, plate).inset(margin + 2.0, margin);
    let line = (room.height * 0.27).round().min(46.0);
    let mut heading = room.cut_top(line, 2.0);
    sheet.icon(heading.cut_left(line, 5.0), Art::emblem(seat));
    sheet.text(heading, stage.name(seat), Style::bold((line * 0.55).round().max(14.0)));
    let total = room.cut_bottom(line, 2.0);
    sheet.plate(room, Plate::flat(PALE_GREEN));
    let Some((dice, landed)) = roll else { return };
    let pair = room.inset(room.width * 0.08, room.height * 0.1).fitting(2.15);
    sheet.dice(pair, dice, (!landed).then_some(seat.index() as u8));
    if landed {
        let mut total = total.at_most(line * 2.6, line);
        if let Some(mark) = mark {
            sheet.icon(total.cut_left(line, 0.0), mark);
        }
        sheet.text(total, dice.total(), Style::bold((line * 0.78).floor()).centred());
    }
}
