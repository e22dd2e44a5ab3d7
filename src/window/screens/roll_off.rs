//! Who goes first: the first restarts, how many there were in all, and the attempt that stood.

use bevy::prelude::*;

use super::View;
use crate::{
    rules::{Dice, Seat, roll_off},
    window::{
        art::{Art, Mood},
        playback::{Beat, Stage},
        ui::{Area, Plate, Shape, Sheet, Size, Style, theme::*},
    },
    words::say,
};

pub(super) fn draw(view: View, stage: Res<Stage>) -> Sheet {
    let (mut sheet, words) = (Sheet::default(), &view.words);
    let Some(result) = &stage.roll_off else { return sheet };
    let restarts = result.restarts;
    let (failure, landed) = match stage.beat {
        Some(Beat::Attempt { failure, landed }) => (failure, landed),
        Some(Beat::MoreAttempts) => (None, false),
        _ => (None, true),
    };
    let attempt: &[Dice] = failure.map_or(&result.dice, |index| &result.first_failures[index]);
    let clash =
        roll_off::repeated(attempt).zip(roll_off::by_seat(attempt).last()).filter(|_| landed);
    let starter = (landed && failure.is_none()).then(|| result.starter());

    let name = |seat: Seat| stage.name(seat).as_str();
    let (headline, detail) = match (clash, starter, &stage.beat) {
        (Some((first, (second, dice))), ..) => (
            say!(words, "roll-off-clash", total = dice.total().get()),
            say!(words, "roll-off-same", name = name(second), other = name(first)),
        ),
        (_, Some(seat), _) => (
            say!(words, "roll-off-first", name = name(seat)),
            say!(words, "roll-off-highest", restarts = restarts),
        ),
        (.., Some(Beat::MoreAttempts)) => {
            (say!(words, "roll-off-again"), say!(words, "roll-off-restarts", restarts = restarts))
        }
        _ => (say!(words, "roll-off-everyone"), say!(words, "roll-off-rule")),
    };

    let wide = view.viewport.shape == Shape::Wide;
    let seats = stage.setup.roster.len();
    let mut area =
        view.viewport.area.inset(8.0, 8.0).at_most(1100.0, if seats > 4 { 760.0 } else { 560.0 });
    let (sign, gap) = if wide { (64.0, 16.0) } else { (44.0, 6.0) };
    sheet.ribbon(
        area.cut_top(sign * 1.15, gap).at_most(sign * 7.4, sign * 1.15),
        Livery::RED,
        |_| say!(words, "roll-off-title"),
    );
    let verdict = area.cut_bottom(sign + 34.0, gap).at_most(640.0, sign + 34.0);
    let [upper, lower] = sheet.plate(verdict, Plate::CARD).inset(14.0, 3.0).rows(0.0);
    let colour = if starter.is_some() { GREEN } else { INK };
    sheet.text(upper, headline, Style::bold(Size::nearest(sign * 0.5)).coloured(colour).centred());
    sheet.text(lower, detail, Style::plain(Size::Large).centred());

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
        seat_card(&mut sheet, card, &stage, seat, dice.map(|&dice| (dice, landed)), mark);
    }
    sheet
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
    let mood = match mark {
        Some(Art::BadgeTick) => Mood::Delighted,
        Some(_) => Mood::Dismayed,
        None => Mood::Calm,
    };
    let head = heading.cut_left(line * 1.25, line * 0.15);
    sheet.icon(head.centred(line * 1.5, line * 1.5), Art::head(stage.face(seat), mood));
    sheet.name_tag(heading, stage.name(seat), stage.livery(seat));
    let total = room.cut_bottom(line, 2.0);
    let Some((dice, landed)) = roll else {
        sheet.icon(room, Art::IconDice).faded_if(true);
        return;
    };
    let pair = room.inset(room.width * 0.04, room.height * 0.06);
    sheet.dice(pair, dice, stage.livery(seat), (!landed).then_some(seat.index() as u8));
    if landed {
        let mut total = total.at_most(line * 2.6, line);
        if let Some(mark) = mark {
            sheet.icon(total.cut_left(line, 0.0), mark);
        }
        sheet.text(total, dice.total(), Style::bold(Size::nearest(line * 0.78)).centred());
    }
}
