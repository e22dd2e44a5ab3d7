//! The first screen: a door for each way to play, and the game that waits.

use bevy::prelude::*;

use super::View;
use crate::{
    game::Told,
    rules::{Challenge, Ending},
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

/// With room for its name in any language.
const NARROWEST_DOOR: f32 = 116.0;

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

    let globe = (Art::IconGlobe, &*say!(words, "language-title"), Nav::Open(Dialog::Language));
    sheet.round_button(
        match shape {
            // Under the help, since the logo is between the corners.
            Shape::Upright => help.shifted(0.0, side + 4.0),
            Shape::Wide => corner.cut_right(side, 0.0).shifted(-4.0, 0.0),
            Shape::Sideways => help.shifted(side + 4.0, side + 4.0),
        },
        globe,
    );

    let has_card = !library.games.is_empty() || library.has_any_to_list();
    let (logo, card, rows) = match shape {
        Shape::Wide => {
            let (logo, mut foot) =
                (rest.cut_top(rest.height * 0.31, 8.0), rest.cut_bottom(128.0, 14.0));
            let mut flank = rest.cut_left(rest.width * 0.23, 0.0);
            foot.cut_left(flank.width, 0.0);
            flank.height += foot.height * 0.8;
            on_the_lawn(sheet, flank, foot, &view);
            (logo, foot.inset(foot.width * 0.16, 0.0), 1)
        }
        Shape::Upright => {
            rest.cut_top(FINGER * 0.6, 0.0);
            let logo: Area = rest.cut_top(rest.height * 0.17, 8.0).inset(side, 0.0);
            let card: Area = rest.cut_bottom(if has_card { 104.0 } else { 0.0 }, 6.0);
            let two_rows: f32 = 2.0 * rest.width / 3.0 / Art::DoorTogether.aspect();
            let lawn: f32 = match rest.width / 3.0 > NARROWEST_DOOR * 1.3 {
                true => rest.height * 0.36,
                false => rest.height - two_rows,
            };
            if lawn > 100.0 {
                in_front(sheet, rest.cut_bottom(lawn, 0.0), &view);
            }
            (logo, card, 2)
        }
        Shape::Sideways => {
            let mut top = rest.cut_top((rest.height * 0.3).max(104.0), 6.0);
            top.cut_right(2.0 * side, 8.0);
            let logo = if has_card {
                top.cut_left(top.width * 0.32, 4.0)
            } else {
                top.shifted(side + 4.0, 0.0)
            };
            let spare: f32 = rest.width - 5.0 * NARROWEST_DOOR;
            if spare > 100.0 {
                sheet.nancy(rest.cut_left(spare.min(rest.width * 0.23), 0.0), Art::Nancy, &view);
            }
            (logo, top.at_most(top.width, 104.0), 1)
        }
    };
    sheet.picture(logo.at_most(600.0, logo.height).fitting(Art::Logo.aspect()), Art::Logo);
    let is_waiting = library.games.first().is_some_and(|game| !game.finished);
    doors(sheet, rest, rows, &view, !is_waiting);
    waiting_games(sheet, card.at_most(640.0, card.height), &view, &library);
    drawn
}

/// With `leads`, the first takes the keyboard's focus.
fn doors(sheet: &mut Sheet, area: Area, rows: usize, view: &View, leads: bool) {
    let (words, today) = (&view.words, view.today.0);
    let doors = [
        (Art::DoorTogether, say!(words, "home-together"), Nav::GoTo(Screen::SetUp)),
        (Art::DoorOnline, say!(words, "online-title"), Nav::GoTo(Screen::Online)),
        (Art::DoorTour, say!(words, "tour-title"), Nav::GoTo(Screen::Tour)),
        (
            Art::DoorDaily,
            say!(words, "daily-title"),
            Nav::Open(Dialog::Challenge(Challenge::Daily(today))),
        ),
        (Art::DoorAlbum, say!(words, "album-title"), Nav::GoTo(Screen::Album)),
    ];
    let (columns, aspect) = (doors.len().div_ceil(rows), Art::DoorTogether.aspect());
    let block = area
        .at_most(area.width, 420.0 * rows as f32)
        .fitting(aspect * columns as f32 / rows as f32);
    for (door, (art, label, intent)) in block.rows_of(doors.len(), rows, 0.0).zip(doors) {
        let piece = sheet.control(door, intent, &label, |face| {
            face.picture(door, art);
            let board =
                Area::around(door.at(0.5, 0.84), door.width * 0.86, (door.height * 0.21).max(33.0));
            let colour = if art == Art::DoorDaily { INK } else { WHITE };
            face.text(
                board,
                &label,
                Style::bold(Size::nearest(door.width * 0.12)).coloured(colour).centred(),
            );
            if art == Art::DoorDaily {
                let page = Area::around(
                    door.at(0.755, 0.62),
                    (door.width * 0.18).max(18.0),
                    (door.width * 0.14).max(17.0),
                );
                face.text(
                    page,
                    today.year_month_day().2,
                    Style::bold(Size::nearest(door.width * 0.1)).centred(),
                )
                .tilted(8.0);
            }
        });
        if leads && art == Art::DoorTogether {
            piece.primary();
        }
    }
}

fn play_disc(sheet: &mut Sheet, disc: Area) {
    sheet.plate(disc, Plate::flat(GREEN).outlined().round());
    sheet.icon(disc.inset(disc.width * 0.25, 0.0), Art::IconPlayLight);
}

/// Nancy stands beside the doors, and the small things in front of them.
fn on_the_lawn(sheet: &mut Sheet, mut flank: Area, mut foot: Area, view: &View) {
    let butterfly = Area::around(flank.at(0.72, 0.02), 44.0, 44.0);
    sheet.toy(butterfly, Art::Butterfly, Toy::Butterfly);
    sheet.nancy(flank.cut_bottom(flank.height * 0.85, 0.0), Art::Nancy, view);
    let mut left = foot.cut_left(foot.width * 0.15, 0.0);
    rabbit(sheet, foot.cut_right(left.width, 0.0), view);
    let mut ground = left.cut_bottom(left.width * 0.6, 0.0).shifted(0.0, -10.0);
    sheet.toy(ground.cut_right(ground.width * 0.3, 0.0), Art::Toadstool, Toy::Toadstool);
    sheet.toy(ground, Art::WateringCan, Toy::WateringCan);
}

/// On an upright screen she has all the lawn under the doors.
fn in_front(sheet: &mut Sheet, lawn: Area, view: &View) {
    let hers: f32 = (lawn.height * Art::Nancy.aspect()).min(lawn.width * 0.68);
    let mut lawn: Area = lawn.at_most(hers * 1.9, lawn.height);
    let nancy: Area = lawn.cut_left(hers, 0.0);
    sheet.nancy(nancy, Art::Nancy, view);
    sheet.toy(Area::around(lawn.at(0.45, 0.25), 40.0, 40.0), Art::Butterfly, Toy::Butterfly);
    rabbit(sheet, lawn.cut_bottom(hers * 0.5, 0.0), view);
}

fn rabbit(sheet: &mut Sheet, area: Area, view: &View) {
    let pose = if view.poked.is(Toy::Rabbit) { Art::RabbitAlert } else { Art::RabbitMunch };
    sheet.toy(area, pose, Toy::Rabbit);
}

fn waiting_games(sheet: &mut Sheet, mut area: Area, view: &View, library: &Library) {
    let words: &Words = &view.words;
    if library.has_any_to_list() {
        let list = (Art::IconList, &*say!(words, "saved-games"), Nav::Open(Dialog::SavedGames));
        sheet.round_button(area.cut_right((area.width * 0.09).max(FINGER), 4.0), list);
    }
    let Some(latest) = library.games.first() else { return };
    let title = match latest
        .record
        .setup()
        .kind
        .challenge()
        .and_then(|it: Challenge| it.other_day(view.today.0))
    {
        Some(day) => words.day(day),
        None if latest.finished => say!(words, "home-last-game"),
        None => say!(words, "continue"),
    };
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
            None => {
                face.text(room, &title, Style::bold(Size::Title));
            }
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
    let state = lettering::naming(told.name(told.seat), room.width, |name| match told.ending {
        Some(Ending::Won(_)) => say!(words, "wins", name = name),
        Some(Ending::TeamWon) => say!(words, "team-won"),
        Some(Ending::RabbitWon) => say!(words, "rabbit-won"),
        None => say!(words, "home-turn-of", name = name, round = told.round),
    });
    sheet.two_lines(room, (title, Style::bold(Size::Title)), (&state, Style::quiet(Size::Body)));
}
