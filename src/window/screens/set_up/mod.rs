//! Who is playing, and in which garden.

pub(super) mod digging;
pub(super) mod seat_editor;

use bevy::prelude::*;

use super::View;
use crate::{
    plan::PlannedSeat,
    rules::{AdvantageRequest, Creature, GardenSize, Level, Roster, Seat, Square},
    window::{
        art::{Art, Mood, Thumbnail},
        session::{ChosenSeat, Draft, Planned, Solving, minutes},
        state::{
            Dialog, Intent, UsualGame,
            intent::{Nav, SetUp, Start},
        },
        ui::{Area, Plate, Shape, Sheet, Size, Style, theme::*},
    },
    words::{Words, say},
};

pub(super) fn draw(
    view: View,
    planned: Planned,
    chosen: Res<ChosenSeat>,
    solving: Res<Solving>,
) -> Sheet {
    let (mut drawn, words) = (Sheet::default(), &*view.words);
    let sheet = &mut drawn;
    let (game, shape) = (planned.draft(), view.viewport.shape);
    let size = vec2(if shape == Shape::Upright { 560.0 } else { 1320.0 }, 920.0);
    let mut room = sheet.headed_card(&view, size, say!(words, "home-together"));
    let roster: &[PlannedSeat] = &game.seats;

    let mut who = match shape {
        Shape::Wide => room.cut_left(room.width * 0.58, 28.0),
        Shape::Sideways => room.cut_left(room.width * 0.5, 10.0),
        Shape::Upright => room.cut_top(if roster.len() < 4 { 150.0 } else { 226.0 }, 6.0),
    };
    let (line, heading) =
        if shape == Shape::Wide { (38.0, Size::Heading) } else { (26.0, Size::Large) };
    sheet.text(who.cut_top(line, 2.0), say!(words, "set-up-who"), Style::bold(heading));
    sheet.text(room.cut_top(line, 4.0), say!(words, "set-up-which"), Style::bold(heading));
    let chosen = chosen.among(&game).filter(|_| shape == Shape::Wide);
    let add = (&*say!(words, "set-up-add"), SetUp::AddSeat.into());
    if let Some(seat) = chosen {
        let seats =
            if roster.len() < 6 { 160.0 } else { (who.height * 0.41).min(who.height - 310.0) };
        let editor = who.cut_bottom(who.height - seats - 6.0, 6.0);
        sheet.plate(editor, Plate::flat(Livery::of(game.face(seat)).pale).rounded(20.0));
        seats_row(sheet, who, words, &game, chosen, |_| None, add);
        seat_editor::draw(sheet, editor.inset(16.0, 12.0), words, &game, &solving, seat);
    } else {
        seats_row(sheet, who, words, &game, None, |_| None, add);
    }

    let play = room.cut_bottom(if shape == Shape::Wide { 88.0 } else { 56.0 }, 8.0);
    garden_chooser(sheet, room, words, &game);
    sheet.main_button(
        play,
        Livery::RED,
        (Art::IconPlayLight, &say!(words, "set-up-play"), Start::Play),
    );
    sheet.allow_only(&game);
    drawn
}

/// A seat's `mark` takes the place of the badge that says who plays it. `add` is the button after them.
pub(super) fn seats_row(
    sheet: &mut Sheet,
    area: Area,
    words: &Words,
    game: &Draft,
    chosen: Option<Seat>,
    mark: impl Fn(Seat) -> Option<Art>,
    add: (&str, Intent),
) {
    let count = (game.seats.len() + 1).min(Roster::MOST);
    let mut cells = area
        .best_grid(count, 0.78, 4.0)
        .map(|cell| cell.at_most(cell.width.min(130.0), cell.width.min(130.0) + 34.0));
    for ((seat, PlannedSeat { entrant, .. }), cell) in game.seats().zip(&mut cells) {
        let (creature, level) = (game.face(seat), entrant.bot.map_or("none", Level::key));
        let label = say!(
            words,
            "set-up-seat",
            name = entrant.name.as_str(),
            creature = words.creature(creature),
            level = level
        );
        sheet.control(cell, SetUp::Choose(game.control_of(seat)), label, |face| {
            let (livery, is_chosen) = (Livery::of(creature), chosen == Some(seat));
            if is_chosen {
                face.plate(cell, Plate::flat(livery.pale).rounded(16.0));
            }
            let mut room = cell.inset(1.0, 3.0);
            face.name_tag(
                room.cut_bottom((cell.height * 0.22).clamp(22.0, 34.0), 0.0),
                &entrant.name,
                livery,
            );
            let portrait = room.square();
            face.icon(
                portrait,
                Art::portrait(creature, if is_chosen { Mood::Delighted } else { Mood::Calm }),
            );
            let AdvantageRequest { fence, head_start, .. } = game.advantage(seat);
            let helps = [(head_start > 0, Art::IconFlower), (fence, Art::IconFence)];
            for ((_, art), up) in helps.into_iter().filter(|(has, _)| *has).zip([0.0, -0.38]) {
                face.badge(portrait.shifted(0.0, up * portrait.height), 0.15, art);
            }
            face.badge(
                portrait,
                0.85,
                mark(seat).unwrap_or(if entrant.bot.is_some() {
                    Art::IconComputer
                } else {
                    Art::IconHuman
                }),
            );
        });
    }
    if let Some(cell) = cells.next() {
        sheet.round_button(cell, (Art::IconPlus, add.0, add.1));
    }
}

pub(super) fn garden_chooser(sheet: &mut Sheet, mut area: Area, words: &Words, game: &Draft) {
    let presets =
        area.cut_top((area.height - 56.0).min((area.height * 0.3).clamp(104.0, 136.0)), 6.0);
    for (cell, (side, key)) in
        presets.columns::<3>(6.0).into_iter().zip([(3, "quick"), (4, "family"), (6, "long")])
    {
        preset(sheet, cell, words, game, side.try_into().expect("a legal size"), key);
    }
    let mut row = area.cut_bottom(50.0, 8.0);
    let (plate, label) = match game.settings.real_dice {
        true => (Plate::LIT, say!(words, "set-up-real-dice-on")),
        false => (Plate::KEY, say!(words, "set-up-real-dice-off")),
    };
    let (plot, side) = (game.plot(), game.plot().size().side());
    let can_dig_here = digging::squares_that_fit(area) >= side;
    let dice = row.cut_right(row.width * if can_dig_here { 0.42 } else { 0.3 }, 5.0);
    let ponds = (!can_dig_here).then(|| row.cut_right(row.width * 0.25, 5.0));
    let step = |icon, label, by: i8| (icon, label, SetUp::Resize(by).into(), true);
    let (smaller, larger) = (say!(words, "set-up-smaller"), say!(words, "set-up-larger"));
    let between =
        sheet.stepper(row, [step(Art::IconMinus, &*smaller, -1), step(Art::IconPlus, &*larger, 1)]);
    sheet.text(between, game.plot().size(), Style::bold(Size::Heading).centred());
    sheet.button(dice, plate, (Art::IconDice, &label, SetUp::RealDice));
    if let Some(button) = ponds {
        sheet.button(
            button,
            Plate::KEY,
            (Art::IconPond, &say!(words, "set-up-ponds"), Nav::Open(Dialog::Ponds)),
        );
        if area.height > 70.0 {
            sheet.garden(area, Thumbnail::example(plot, 0.0), WOOD);
        }
        return;
    }
    if area.width > area.height + 90.0 {
        area = area.at_most(area.height + 130.0, area.height);
        let mut flank =
            area.cut_right(area.width - area.height - 8.0, 8.0).at_most(f32::MAX, 220.0);
        sheet.icon(
            flank.cut_bottom(flank.height * 0.4, 2.0),
            Art::portrait(Creature::Nancy, Mood::Calm),
        );
        digging::tip(sheet, flank, words);
    }
    digging::draw(sheet, area, words, &plot, Square::new(0, 0), side);
}

fn preset(sheet: &mut Sheet, cell: Area, words: &Words, game: &Draft, size: GardenSize, key: &str) {
    let name = say!(words, "set-up-preset", preset = key);
    // A room that is still filling up is reckoned as the first game at home would be.
    let minutes =
        minutes(size, &game.entrants()).or_else(|| minutes(size, &UsualGame::default().gardeners));
    let minutes = minutes.expect("every preset has been measured");
    let is_chosen = game.plot() == size.into();
    let state = if is_chosen { "chosen" } else { "other" };
    let label = say!(
        words,
        "set-up-preset-spoken",
        preset = name.as_str(),
        side = size.side(),
        minutes = minutes,
        state = state
    );
    sheet.control(cell, SetUp::Size(size), label, |face| {
        let mut room =
            face.plate(cell, if is_chosen { Plate::LIT } else { Plate::WELL }).inset(4.0, 6.0);
        let (time, style) =
            (say!(words, "set-up-minutes", minutes = minutes), Style::plain(Size::Body));
        let mut line = room.cut_bottom(19.0, 0.0).at_most(style.width_of(&time) + 20.0, 19.0);
        face.icon(line.cut_left(16.0, 4.0), Art::IconClock);
        face.text(line, time, style);
        face.text(room.cut_bottom(23.0, 2.0), name, Style::bold(Size::Large).centred());
        face.garden(room, Thumbnail::example(size, 0.0), WOOD);
        if is_chosen {
            face.icon(
                Area::around(cell.at(1.0, 0.0) + vec2(-10.0, 8.0), 26.0, 26.0),
                Art::BadgeTick,
            );
        }
    });
}
