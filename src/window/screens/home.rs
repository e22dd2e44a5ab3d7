//! The first screen: a door for each way to play, and the game that waits.

use bevy::prelude::*;

use super::View;
use crate::{
    game::Told,
    rules::Item,
    window::{
        art::{Art, Mood, Thumbnail},
        session::Library,
        state::{
            Dialog, Screen,
            intent::{Nav, Start},
        },
        ui::{Area, Plate, Shape, Sheet, Size, Style, Toy, lettering, theme::*},
    },
    words::{Words, say},
};

pub(super) fn draw(view: View, library: Res<Library>) -> Sheet {
    let (mut drawn, words) = (Sheet::default(), &*view.words);
    let sheet = &mut drawn;
    let (shape, window) = (view.viewport.shape, view.viewport.area);
    let margin = if shape == Shape::Wide { 16.0 } else { 6.0 };
    let mut rest = window.at_most(window.height * 2.3, 1000.0).inset(margin, margin);

    let side = if shape == Shape::Wide { 56.0 } else { FINGER };
    let mut corner = Area { height: side, ..window.inset(margin, margin) };
    let menu = (Art::IconMenu, &*say!(words, "menu"), Nav::Open(Dialog::Menu));
    sheet.round_button(corner.cut_right(side, 4.0), menu);
    let help = if shape == Shape::Upright {
        corner.cut_left(side, 0.0)
    } else {
        corner.cut_right(side, 0.0)
    };
    sheet.round_button(help, (Art::IconHelp, &say!(words, "help"), Nav::Open(Dialog::Help)));

    let card = if library.games.is_empty() && !library.has_any_to_list() { 0.0 } else { 1.0 };
    let (logo, card) = match shape {
        Shape::Wide => {
            (rest.cut_top(rest.height * 0.31, 8.0), rest.cut_bottom(40.0 + 88.0 * card, 14.0))
        }
        Shape::Upright => {
            rest.cut_top(FINGER * 0.7, 0.0);
            (rest.cut_top(rest.height * 0.23, 10.0), rest.cut_bottom(24.0 + 80.0 * card, 12.0))
        }
        Shape::Sideways => {
            let mut left = rest.cut_left(rest.width * 0.52, 4.0);
            rest.cut_top(side, 0.0);
            let card = left.cut_bottom(104.0 * card, 4.0);
            (left, card)
        }
    };
    sheet.picture(logo.at_most(600.0, logo.height).fitting(Art::Logo.aspect()), Art::Logo);

    let door = rest.at_most(rest.width * 0.56, 420.0).fitting(Art::DoorTogether.aspect());
    lawn(sheet, rest, door, &view);
    let label = say!(words, "home-together");
    let door = sheet.control(door, Nav::GoTo(Screen::SetUp), &label, |face| {
        face.picture(door, Art::DoorTogether);
        play_disc(face, Area::around(door.at(0.5, 0.68), door.width * 0.22, door.width * 0.22));
        let board =
            Area::around(door.at(0.5, 0.855), door.width * 0.8, (door.height * 0.17).max(33.0));
        face.text(
            board,
            &label,
            Style::bold(Size::nearest(door.width * 0.12)).coloured(WHITE).centred(),
        );
    });
    if library.games.first().is_none_or(|game| game.finished) {
        door.primary();
    }
    waiting_games(sheet, card.at_most(640.0, card.height), words, &library);
    drawn
}

fn play_disc(sheet: &mut Sheet, disc: Area) {
    sheet.plate(disc, Plate::flat(GREEN).outlined().round());
    sheet.icon(disc.inset(disc.width * 0.25, 0.0), Art::IconPlayLight);
}

/// What stands on either side of the door.
fn lawn(sheet: &mut Sheet, area: Area, door: Area, view: &View) {
    let flank = (door.x - area.x).min(door.width * 1.7);
    let stand = |across: f32, side: f32| {
        Area::standing_on(door.at(0.5, 1.0) + Vec2::X * across, side, side)
    };
    let beside = |share: f32| share.signum() * door.width / 2.0 + share * flank;
    let tall = (flank * 1.5).min(door.height * 1.05);
    if flank > 250.0 {
        sheet.figure(
            stand(beside(0.68), flank * 0.62).shifted(0.0, -door.height * 0.1),
            Art::plant(Item::Tree, 1, 0),
        );
        sheet.toy(stand(beside(1.0) - 30.0, 46.0), Art::Toadstool, Toy::Toadstool);
        sheet.toy(stand(beside(-1.0) + 50.0, 96.0), Art::WateringCan, Toy::WateringCan);
    }
    let rabbit = if view.poked.is(Toy::Rabbit) { Art::RabbitAlert } else { Art::RabbitMunch };
    let small = (flank * 1.1).min(door.height * 0.55);
    sheet.toy(stand(door.width / 2.0 + small * 0.4, small), rabbit, Toy::Rabbit);
    let nancy =
        stand(-(door.width / 2.0 + tall * 0.44).min(door.width / 2.0 + flank - tall * 0.42), tall);
    sheet.nancy(nancy, Art::Nancy, view);
    let butterfly = stand(beside(0.3), (small * 0.3).max(28.0)).shifted(0.0, -door.height * 0.75);
    sheet.toy(butterfly, Art::Butterfly, Toy::Butterfly);
}

fn waiting_games(sheet: &mut Sheet, mut area: Area, words: &Words, library: &Library) {
    if library.has_any_to_list() {
        let list = (Art::IconList, &*say!(words, "saved-games"), Nav::Open(Dialog::SavedGames));
        sheet.round_button(area.cut_right((area.width * 0.09).max(FINGER), 4.0), list);
    }
    let Some(latest) = library.games.first() else { return };
    let title =
        if latest.finished { say!(words, "home-last-game") } else { say!(words, "continue") };
    let label = say!(
        words,
        "home-game-of",
        title = title.as_str(),
        names = words.line_up(&latest.record.setup().roster)
    );
    let card = sheet.control(area, Start::Continue, label, |face| {
        let mut room = face
            .plate(area, Plate::CARD.rounded(24.0))
            .inset(area.height * 0.1, area.height * 0.07);
        play_disc(face, room.cut_right((area.width * 0.13).min(80.0), 6.0).square());
        match &library.latest {
            Some(told) => game(face, room, words, &title, told),
            None => _ = face.text(room, &title, Style::bold(Size::Title)),
        }
    });
    if !latest.finished {
        card.primary();
    }
}

fn game(sheet: &mut Sheet, mut room: Area, words: &Words, title: &str, told: &Told) {
    let garden = room.cut_left(room.height.min(room.width * 0.27), 10.0);
    sheet.garden(
        garden,
        Thumbnail::plain(told.garden(told.seat).clone()),
        Livery::of(told.face(told.seat)).colour,
    );
    let faces: Vec<Art> = told.seats().map(|seat| Art::head(told.face(seat), Mood::Calm)).collect();
    let mut row = room.cut_bottom(room.height * 0.42, 0.0);
    sheet.icons(row.cut_left(row.width.min(row.height * faces.len() as f32), 0.0), &faces);
    let state = lettering::naming(told.name(told.seat), room.width, |name| match told.winner {
        Some(_) => say!(words, "wins", name = name),
        None => say!(words, "home-turn-of", name = name, round = told.round),
    });
    sheet.two_lines(room, (title, Style::bold(Size::Title)), (&state, Style::quiet(Size::Body)));
}
