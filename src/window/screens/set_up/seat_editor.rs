//! One seat of a new game: its name, its face, who plays it, and whether they are a little gardener.

use bevy::prelude::*;

use super::{picked, spoken};
use crate::{
    plan::Whom,
    rules::{Creature, Level, Seat},
    window::{
        art::{Art, Mood},
        session::Draft,
        state::{
            Dialog,
            intent::{Nav, SetUp},
        },
        ui::{Area, Plate, Sheet, Size, Style, theme::*},
    },
    words::{Words, say},
};

/// All of it, for a dialog.
pub(crate) fn draw(sheet: &mut Sheet, mut area: Area, words: &Words, game: &Draft, seat: Seat) {
    let (name, whom): (&str, Whom) =
        (game.seats[seat.index()].entrant.name.as_str(), game.control_of(seat));
    let mut top: Area = area.cut_top(48.0, 6.0);
    let remove: Area = top.cut_right(48.0, 6.0);
    let label: String = say!(words, "set-up-rename", name = name);
    sheet.control(top, SetUp::Rename(whom), label, |face: &mut Sheet| {
        let mut room: Area = face.plate(top, Plate::KEY).inset(12.0, 4.0);
        face.icon(room.cut_right(20.0, 6.0), Art::IconPencil);
        face.text(room, name, Style::bold(Size::Heading));
    });
    let label: String = say!(words, "set-up-remove", name = name);
    sheet.round_button(remove, (Art::IconTrash, &label, SetUp::RemoveSeat(whom)));

    let little: Area = area.cut_bottom((area.height * 0.36).min(104.0), 6.0);
    let players: Area = area.cut_bottom((area.height * 0.22).clamp(54.0, 66.0), 6.0);
    faces(sheet, area, words, game, seat);
    let choices = [None].into_iter().chain(Level::ALL.map(Some));
    for (cell, bot) in players.columns::<4>(5.0).into_iter().zip(choices) {
        player_choice(sheet, cell, words, game, seat, bot);
    }
    little_switch(sheet, little, words, game, seat);
}

/// Under the seats of a wide screen: a person's switch or a computer's level, and two small buttons.
pub(super) fn panel(sheet: &mut Sheet, mut area: Area, words: &Words, game: &Draft, seat: Seat) {
    let [face, player]: [Area; 2] = area.cut_right(124.0, 10.0).rows(6.0);
    let is_a_computer: bool = game.seats[seat.index()].entrant.bot.is_some();
    if is_a_computer {
        for (cell, level) in area.columns::<3>(6.0).into_iter().zip(Level::ALL) {
            player_choice(sheet, cell, words, game, seat, Some(level));
        }
    } else {
        little_switch(sheet, area, words, game, seat);
    }
    let label: String = say!(words, "set-up-face");
    sheet.control(face, Nav::Open(Dialog::Faces), label, |drawn: &mut Sheet| {
        let [head, arrows]: [Area; 2] =
            drawn.plate(face, Plate::CARD).inset(10.0, 4.0).columns(4.0);
        drawn.icon(head, Art::head(game.face(seat), Mood::Calm));
        drawn.icon(arrows.at_most(32.0, 32.0), Art::IconSwapFace);
    });

    let whom: Whom = game.control_of(seat);
    sheet.plate(player, Plate::KEY.rounded(18.0));
    let halves: [(Art, String, SetUp, bool); 2] = [
        (Art::IconHuman, say!(words, "person"), SetUp::Player(whom, None), !is_a_computer),
        (Art::IconComputer, say!(words, "online-add-bot"), SetUp::Computer(whom), is_a_computer),
    ];
    for (half, (art, name, intent, is_chosen)) in player.columns::<2>(0.0).into_iter().zip(halves) {
        sheet.control(half, intent, spoken(words, name, is_chosen), |drawn: &mut Sheet| {
            if is_chosen {
                drawn.plate(half.inset(5.0, 5.0), Plate::LIT);
            }
            drawn.icon(half.inset(10.0, 10.0).at_most(32.0, 32.0), art);
        });
    }
}

/// Its pictures say what it brings: a fence in a race, and a flower for a tree that has no room.
fn little_switch(sheet: &mut Sheet, area: Area, words: &Words, game: &Draft, seat: Seat) {
    let (is_on, name): (bool, String) = (game.advantage(seat).little, say!(words, "set-up-little"));
    let label: String = match game.is_team() {
        true => say!(words, "set-up-little-in-team", choice = spoken(words, name.clone(), is_on)),
        false => say!(words, "set-up-little-in-race", choice = spoken(words, name.clone(), is_on)),
    };
    let pictures: &[Art] = match game.is_team() {
        true => &[Art::LittleSeedling],
        false => &[Art::LittleFence, Art::LittleSeedling],
    };
    sheet.control(area, SetUp::Little(game.control_of(seat)), label, |face: &mut Sheet| {
        if is_on {
            picked(face, area);
        } else {
            face.plate(area, Plate::KEY.rounded(16.0));
        }
        let margin: f32 = (area.height * 0.09).round();
        let mut room: Area = area.inset(margin, margin);
        let count: f32 = pictures.len() as f32;
        let each: f32 = (room.height * Art::LittleFence.aspect()).min(room.width * 0.6 / count);
        let cards: Area = room.cut_right(each * count, 4.0);
        for (card, &art) in cards.grid(pictures.len(), 1, 4.0).zip(pictures) {
            face.picture(card.fitting(art.aspect()), art);
        }

        let style: Style = Style::bold(Size::nearest(area.height * 0.14).max(Size::Body)).centred();
        let lines: f32 = if style.width_of(&name) > room.width { 1.8 } else { 1.1 };
        face.text(room.cut_bottom(style.size.line_height() * lines, 2.0), name, style);
        let mut track: Area = room.at_most(132.0, 66.0).fitting(2.0);
        face.plate(track, Plate::flat(if is_on { GREEN } else { CREAM_LIP }).outlined().round());
        let side: f32 = track.height;
        let knob: Area = if is_on { track.cut_right(side, 0.0) } else { track.cut_left(side, 0.0) };
        face.icon(knob, Art::BadgeLittle);
        if is_on {
            face.icon(track.inset(side * 0.1, side * 0.1), Art::BadgeTick);
        }
    });
}

/// One that another seat has is faded. Choosing it swaps the two, except in a room.
pub(crate) fn faces(sheet: &mut Sheet, area: Area, words: &Words, game: &Draft, seat: Seat) {
    for (cell, creature) in area.best_grid(Creature::ALL.len(), 1.0, 2.0).zip(Creature::ALL) {
        let (cell, wearer): (Area, Option<Seat>) = (cell.square(), game.wearer(creature));
        let state: &str = match wearer {
            Some(wearer) if wearer == seat => "chosen",
            Some(_) => "taken",
            None => "free",
        };
        let label: String =
            say!(words, "set-up-choice", choice = words.creature(creature), state = state);
        let intent: SetUp = SetUp::Face(game.control_of(seat), creature);
        sheet.control(cell, intent, label, |face: &mut Sheet| {
            let portrait: Area = cell.inset(cell.width * 0.04, cell.width * 0.04);
            if wearer == Some(seat) {
                face.plate(cell, Plate::KEY.round());
                face.icon(portrait, Art::portrait(creature, Mood::Delighted));
                let side: f32 = cell.width * 0.32;
                face.icon(Area::around(cell.at(0.84, 0.84), side, side), Art::BadgeTick);
            } else {
                face.icon(portrait, Art::portrait(creature, Mood::Calm)).faded_if(wearer.is_some());
            }
        });
    }
}

fn player_choice(
    sheet: &mut Sheet,
    cell: Area,
    words: &Words,
    game: &Draft,
    seat: Seat,
    bot: Option<Level>,
) {
    let is_chosen: bool = game.seats[seat.index()].entrant.bot == bot;
    let (short, long): (String, String) = match bot {
        Some(level) => (words.level(level), say!(words, "set-up-computer", level = level.key())),
        None => (say!(words, "person"), say!(words, "person")),
    };
    let intent: SetUp = SetUp::Player(game.control_of(seat), bot);
    sheet.control(cell, intent, spoken(words, long, is_chosen), |face: &mut Sheet| {
        let plate: Plate = if is_chosen { Plate::LIT } else { Plate::flat(WHITE) };
        let mut room: Area = face.plate(cell, plate).inset(4.0, 5.0).at_most(cell.width, 84.0);
        let style: Style = Style::bold(Size::nearest(cell.height * 0.17).max(Size::Body)).centred();
        face.text(room.cut_bottom(style.size.line_height(), 1.0).inset(-2.0, 0.0), short, style);
        let mut arts: Vec<Art> = vec![Art::IconHuman];
        if let Some(level) = bot {
            arts = [vec![Art::IconComputer], vec![Art::IconLeafFull; level as usize + 1]].concat();
        }
        face.icons(room.at_most(room.width, 40.0), &arts);
    });
}
