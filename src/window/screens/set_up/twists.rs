//! What is behind More: any size, ponds, real dice, each seat's helps, and how long a game takes.

use std::sync::Arc;

use bevy::prelude::*;

use super::{digging, seats, sizes, spoken};
use crate::{
    bots::{Step, Steps},
    game::GardenView,
    plan::Whom,
    rules::{AdvantageRequest, Plot, Position, Seat, Square},
    window::{
        art::{Art, Mood, Thumbnail},
        session::{Draft, Solving, minutes},
        state::{
            Dialog, Intent,
            intent::{Nav, SetUp},
        },
        ui::{Area, Plate, Sheet, Size, Style, theme::*},
    },
    words::{Words, say},
};

const GAP: f32 = 5.0;

/// The pictures and keys of a seat's helps, other than what being little brings.
pub(super) fn helps(game: &Draft, seat: Seat) -> impl Iterator<Item = (Art, &'static str)> {
    let asked: AdvantageRequest = game.seats[seat.index()].advantage;
    let all: [(bool, Art, &str); 3] = [
        (asked.head_start > 0, Art::IconFlower, "head-start"),
        (asked.fence, Art::IconFence, "fence"),
        (asked.seedlings, Art::Sprout, "seedlings"),
    ];
    all.into_iter().filter_map(|(has, art, key): (bool, Art, &str)| has.then_some((art, key)))
}

/// It lights up, and shows them, when any of its twists is on.
pub(crate) fn button(sheet: &mut Sheet, area: Area, words: &Words, game: &Draft) {
    let (plot, more): (Plot, String) = (game.plot(), say!(words, "more"));
    let is_odd: bool = !sizes::is_a_preset(plot.size());
    let (mut arts, mut said): (Vec<Art>, Vec<String>) = (Vec::new(), vec![more.clone()]);
    if plot.has_ponds() {
        arts.push(Art::IconPond);
    }
    if game.settings.real_dice {
        arts.push(Art::IconDice);
        said.push(say!(words, "set-up-real-dice-on"));
    }
    for (art, help) in Seat::all(game.seats.len()).flat_map(|seat: Seat| helps(game, seat)) {
        if !arts.contains(&art) {
            arts.push(art);
            said.push(say!(words, "set-up-help", help = help));
        }
    }
    if is_odd || plot.has_ponds() {
        said.push(words.plot(&plot));
    }
    let is_lit: bool = said.len() > 1;
    arts.push(Art::IconMore);
    let label: String = words.list(said.into_iter());
    sheet.control(area, Nav::Open(Dialog::Twists), label, |face: &mut Sheet| {
        let plate: Plate = if is_lit { Plate::GOLD } else { Plate::CARD };
        let mut room: Area = face.plate(area, plate).inset(6.0, area.height * 0.08);
        let style: Style = Style::bold(Size::nearest(area.height * 0.24).max(Size::Body)).centred();
        let text: String = if is_odd { plot.size().to_string() } else { more };
        face.text(room.cut_bottom(style.size.line_height(), 0.0), text, style);
        face.icons(room, &arts);
    });
}

/// The garden beside the rest, or over it. `chosen` is the seat whose helps are shown.
pub(crate) fn draw(
    sheet: &mut Sheet,
    mut area: Area,
    words: &Words,
    game: &Draft,
    solving: &Solving,
    chosen: Option<Seat>,
) {
    let bed: Area = match area.width > area.height {
        true => area.cut_left(area.width * 0.44, 12.0),
        false => area.cut_top(area.height - 276.0, GAP),
    };
    garden(sheet, bed, words, game);

    let line: f32 = (area.height * 0.15).clamp(FINGER, 66.0);
    let [dice, length]: [Area; 2] = area.cut_top(line, GAP).columns(GAP);
    let label: String = match game.settings.real_dice {
        true => say!(words, "set-up-real-dice-on"),
        false => say!(words, "set-up-real-dice-off"),
    };
    sheet.button(dice, switch(game.settings.real_dice), (Art::IconDice, &label, SetUp::RealDice));
    // Only races have been measured.
    if let Some(minutes) = minutes(game.settings.size, &game.entrants()).filter(|_| !game.is_team())
    {
        let time: String = say!(words, "set-up-minutes", minutes = minutes);
        sheet.tally(length.at_most(length.width, 28.0), Art::IconClock, time);
    }

    let Some(seat) = chosen else { return };
    let pale: Plate = Plate::flat(Livery::of(game.face(seat)).pale).rounded(16.0);
    let mut panel: Area = area.cut_bottom(2.0 * line + 3.0 * GAP, GAP);
    sheet.plate(panel, pale);
    for (other, cell) in Seat::all(game.seats.len()).zip(area.best_grid(game.seats.len(), 1.0, 2.0))
    {
        let cell: Area = cell.at_most(110.0, 120.0);
        let label: String = spoken(words, seats::described(words, game, other), other == seat);
        sheet.control(cell, SetUp::Choose(game.control_of(other)), label, |face: &mut Sheet| {
            let mut room: Area = cell.inset(3.0, 3.0);
            if other == seat {
                face.plate(cell, pale.outlined());
            }
            if room.height > 70.0 {
                let livery: Livery = Livery::of(game.face(other));
                face.name_tag(
                    room.cut_bottom(24.0, 0.0),
                    &game.seats[other.index()].entrant.name,
                    livery,
                );
            }
            let mood: Mood = if other == seat { Mood::Delighted } else { Mood::Calm };
            face.icon(room, Art::head(game.face(other), mood));
        });
    }
    panel = panel.inset(GAP, GAP);
    head_start(sheet, panel.cut_top(line, GAP), words, game, solving, seat);
    let (has, whom): (AdvantageRequest, Whom) = (game.advantage(seat), game.control_of(seat));
    let [fence, seedlings]: [Area; 2] = panel.columns(GAP);
    let label: String = match has.fence {
        true => say!(words, "set-up-fence-on"),
        false => say!(words, "set-up-fence-off"),
    };
    sheet.button(fence, switch(has.fence), (Art::IconFence, &label, SetUp::Fence(whom)));
    let label: String = match has.seedlings {
        true => say!(words, "set-up-seedlings-on"),
        false => say!(words, "set-up-seedlings-off"),
    };
    sheet.button(seedlings, switch(has.seedlings), (Art::Sprout, &label, SetUp::Seedlings(whom)));
}

fn switch(is_on: bool) -> Plate {
    if is_on { Plate::LIT } else { Plate::KEY }
}

fn garden(sheet: &mut Sheet, mut area: Area, words: &Words, game: &Draft) {
    let mut row: Area = area.cut_bottom(48.0, GAP);
    let plot: Plot = game.plot();
    let side: u8 = plot.size().side();
    let mut bed: Area = area;
    let mut tip: Area = bed.cut_top(24.0, 2.0);
    if digging::squares_that_fit(bed) >= side {
        let (text, style): (String, Style) = (say!(words, "set-up-dig"), Style::bold(Size::Body));
        tip = tip.at_most(style.width_of(&text) + 54.0, tip.height);
        sheet.icons(tip.cut_left(48.0, 4.0), &[Art::IconTrowel, Art::IconPond]);
        sheet.text(tip, text, style);
        digging::draw(sheet, bed, words, &plot, Square::new(0, 0), side);
    } else {
        sheet.garden(area, Thumbnail::example(plot, 0.0), WOOD);
        let ponds: (Art, &str, Nav) =
            (Art::IconPond, &say!(words, "set-up-ponds"), Nav::Open(Dialog::Ponds));
        sheet.button(row.cut_right(row.width * 0.33, GAP), Plate::KEY, ponds);
    }
    let (smaller, larger): (String, String) =
        (say!(words, "set-up-smaller"), say!(words, "set-up-larger"));
    let steps: [(Art, &str, Intent, bool); 2] = [
        (Art::IconMinus, &smaller, SetUp::Resize(-1).into(), true),
        (Art::IconPlus, &larger, SetUp::Resize(1).into(), true),
    ];
    let between: Area = sheet.stepper(row.at_most(260.0, row.height), steps);
    sheet.text(between, plot.size(), Style::bold(Size::Heading).centred());
}

fn head_start(
    sheet: &mut Sheet,
    row: Area,
    words: &Words,
    game: &Draft,
    solving: &Solving,
    seat: Seat,
) {
    let (asked, bare): (u8, Position) = (game.advantage(seat).head_start, game.bare_garden(seat));
    let steps: Option<&Steps> = solving.steps(&bare);
    let step: Option<&Step> = steps.filter(|_| asked > 0).map(|it: &Steps| it.at_most(asked));
    let worth: String = match step {
        Some(step) => words.head_start(step),
        None if asked > 0 => say!(words, "head-start-working"),
        None => say!(words, "head-start-none"),
    };
    let less: String = say!(words, "head-start-less", now = worth.as_str());
    let more: String = say!(words, "head-start-more", now = worth.as_str());
    let (whom, has_more): (Whom, bool) =
        (game.control_of(seat), steps.is_none_or(|it: &Steps| asked < it.most()));
    let buttons: [(Art, &str, Intent, bool); 2] = [
        (Art::IconMinus, &less, SetUp::HeadStart(whom, -1).into(), asked > 0),
        (Art::IconPlus, &more, SetUp::HeadStart(whom, 1).into(), has_more),
    ];
    let mut between: Area = sheet.stepper(row, buttons);
    if let Some(step) = step.filter(|_| between.width > 200.0) {
        let garden: Thumbnail = Thumbnail::plain(Arc::new(GardenView::new(bare, &step.head_start)));
        sheet.garden(between.cut_left(between.height, 4.0).inset(1.0, 1.0), garden, WOOD);
    }
    sheet.text(between, worth, Style::bold(Size::Body).centred());
}
