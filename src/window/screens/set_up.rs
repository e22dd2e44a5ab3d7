//! Who is playing, and in which garden.

use bevy::prelude::*;

use super::{View, seat_editor};
use crate::{
    rules::{GardenSize, Level, Roster, Seat},
    window::{
        art::{Art, Mood, Thumbnail},
        session::{ChosenSeat, Invitation, minutes, resized},
        state::{
            Screen, UsualGame,
            intent::{Nav, SetUp, Start},
        },
        ui::{Area, Plate, Shape, Sheet, Size, Style, theme::*},
    },
    words::{Words, say},
};

pub(super) fn draw(view: View, invitation: Res<Invitation>, chosen: Res<ChosenSeat>) -> Sheet {
    let (mut drawn, words) = (Sheet::default(), &*view.words);
    let sheet = &mut drawn;
    let game = invitation.over(&view.settings.usual);
    let (shape, roster) = (view.viewport.shape, &game.gardeners);
    let (margin, band) = if shape == Shape::Wide { (20.0, 72.0) } else { (6.0, FINGER + 4.0) };
    let widest = if shape == Shape::Upright { 560.0 } else { 1320.0 };
    let mut card = view.viewport.area.at_most(widest, 920.0).inset(margin, margin);
    let mut top = card.cut_top(band, -band * 0.55);
    let mut room =
        sheet.plate(card, Plate::CARD.rounded(26.0)).inset(margin + 6.0, margin / 2.0 + 3.0);
    room.cut_top(band * 0.45, 0.0);
    let ribbon = top.at_most((band * 6.0).min(top.width - 2.0 * band), band);
    sheet.ribbon(ribbon, Livery::RED, |_| say!(words, "home-together"));
    sheet.round_button(
        top.cut_left(band, 0.0),
        (Art::IconBack, &say!(words, "back"), Nav::GoTo(Screen::Title)),
    );

    let mut who = match shape {
        Shape::Wide => room.cut_left(room.width * 0.58, 28.0),
        Shape::Sideways => room.cut_left(room.width * 0.5, 10.0),
        Shape::Upright => room.cut_top(if roster.len() < 4 { 150.0 } else { 226.0 }, 6.0),
    };
    let (line, heading) =
        if shape == Shape::Wide { (38.0, Size::Heading) } else { (26.0, Size::Large) };
    sheet.text(who.cut_top(line, 2.0), say!(words, "set-up-who"), Style::bold(heading));
    sheet.text(room.cut_top(line, 4.0), say!(words, "set-up-which"), Style::bold(heading));
    let chosen = (shape == Shape::Wide).then(|| chosen.among(roster));
    if let Some(seat) = chosen {
        let seats = if roster.len() < 6 { 160.0 } else { who.height * 0.41 };
        let editor = who.cut_bottom(who.height - seats - 6.0, 6.0);
        sheet.plate(editor, Plate::flat(Livery::of(roster.face(seat)).pale).rounded(20.0));
        seats_row(sheet, who, words, roster, chosen);
        seat_editor::draw(sheet, editor.inset(16.0, 14.0), words, roster, seat);
    } else {
        seats_row(sheet, who, words, roster, None);
    }

    let play = room.cut_bottom(if shape == Shape::Wide { 88.0 } else { 56.0 }, 8.0);
    garden_chooser(sheet, room, words, &game);
    sheet.main_button(
        play,
        Livery::RED,
        (Art::IconPlayLight, &say!(words, "set-up-play"), Start::Play),
    );
    drawn
}

fn seats_row(sheet: &mut Sheet, area: Area, words: &Words, roster: &Roster, chosen: Option<Seat>) {
    let count = (roster.len() + 1).min(Roster::MOST);
    let mut cells = area
        .best_grid(count, 0.78, 4.0)
        .map(|cell| cell.at_most(cell.width.min(130.0), cell.width.min(130.0) + 34.0));
    for ((seat, entrant), cell) in roster.seats().zip(&mut cells) {
        let (creature, level) = (roster.face(seat), entrant.bot.map_or("none", Level::key));
        let label = say!(
            words,
            "set-up-seat",
            name = entrant.name.as_str(),
            creature = words.creature(creature),
            level = level
        );
        sheet.control(cell, SetUp::Choose(seat), label, |face| {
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
            face.badge(
                portrait,
                0.85,
                if entrant.bot.is_some() { Art::IconComputer } else { Art::IconHuman },
            );
        });
    }
    if let Some(cell) = cells.next() {
        sheet.round_button(cell, (Art::IconPlus, &say!(words, "set-up-add"), SetUp::AddSeat));
    }
}

fn garden_chooser(sheet: &mut Sheet, mut area: Area, words: &Words, game: &UsualGame) {
    let presets =
        area.cut_top((area.height - 56.0).min((area.height * 0.3).clamp(104.0, 136.0)), 6.0);
    for (cell, (side, key)) in
        presets.columns::<3>(6.0).into_iter().zip([(3, "quick"), (4, "family"), (6, "long")])
    {
        preset(sheet, cell, words, game, side.try_into().expect("a legal size"), key);
    }
    let mut row = area.cut_bottom(50.0, 8.0);
    let (plate, label) = match game.real_dice {
        true => (Plate::LIT, say!(words, "set-up-real-dice-on")),
        false => (Plate::KEY, say!(words, "set-up-real-dice-off")),
    };
    let dice = row.cut_right(row.width * 0.42, 8.0);
    let step = |icon, label, by: i8| {
        (icon, label, SetUp::Resize(by).into(), resized(game.size, by).is_some())
    };
    let (smaller, larger) = (say!(words, "set-up-smaller"), say!(words, "set-up-larger"));
    let between =
        sheet.stepper(row, [step(Art::IconMinus, &*smaller, -1), step(Art::IconPlus, &*larger, 1)]);
    sheet.text(between, game.size, Style::bold(Size::Heading).centred());
    sheet.button(dice, plate, (Art::IconDice, &label, SetUp::RealDice));
    if area.height > 70.0 {
        sheet.garden(area, Thumbnail::example(game.size, 0.2), WOOD);
    }
}

fn preset(
    sheet: &mut Sheet,
    cell: Area,
    words: &Words,
    game: &UsualGame,
    size: GardenSize,
    key: &str,
) {
    let name = say!(words, "set-up-preset", preset = key);
    let minutes = minutes(size, &game.gardeners).expect("every preset has been measured");
    let is_chosen = game.size == size;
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
