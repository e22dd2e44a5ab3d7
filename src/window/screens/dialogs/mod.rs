//! The dialog on top, drawn over the screen, and read out as it opens.

mod album;
mod challenge;
mod even_up;
mod figures;
mod help;
mod languages;
mod lists;
mod menu;
mod ponds;
mod questions;
mod real_dice;
mod room;
mod saved_games;

use bevy::prelude::*;

use super::{View, seat_editor, set_up, show};
use crate::{
    album::Album,
    window::{
        art::Art,
        playback::Stage,
        session::{
            Challenger, Chart, ChosenSeat, Draft, Evening, Library, Planned, Questions, Reviewing,
            Solving, TextRefused, Visit,
        },
        state::{Announcer, Dialog, Dialogs, Notice, Page, WindowSystems, intent::Nav},
        ui::{Area, DialogLayer, Kind, Plate, Sheet, Size, Style, theme::*},
    },
    words::say,
};

/// The height of those at a dialog's foot.
const BUTTON: f32 = 54.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (draw.pipe(show::<DialogLayer>), read_out).in_set(WindowSystems::Draw));
}

fn draw(
    view: View,
    dialogs: Res<Dialogs>,
    library: Res<Library>,
    refused: Res<TextRefused>,
    (questions, planned, visit): (Questions, Planned, Option<Res<Visit>>),
    chosen: Res<ChosenSeat>,

    solving: Res<Solving>,
    challenger: Res<Challenger>,
    evening: Res<Evening>,
    album: Res<Album>,
    stage: Option<Res<Stage>>,
    reviewing: Option<Res<Reviewing>>,
    chart: Option<Res<Chart>>,
) -> Sheet {
    let mut drawn = Sheet::default();
    let (sheet, view) = (&mut drawn, &view);
    match dialogs.top() {
        None => {}
        Some(Dialog::Menu) => menu::draw(sheet, view, stage.as_deref(), visit.is_some()),
        Some(Dialog::Figures) => {
            if let Some(((stage, reviewing), chart)) = stage.zip(reviewing).zip(chart) {
                figures::draw(sheet, view, &stage, &reviewing, &chart);
            }
        }
        Some(Dialog::Seat) => {
            seat(sheet, view, &planned.draft(), &solving, &chosen, visit.as_deref())
        }
        Some(Dialog::Ponds) => ponds::draw(sheet, view, &planned.draft().plot, dialogs.page),
        Some(Dialog::Garden) => {
            let room = frame(sheet, view, vec2(500.0, 620.0), &say!(view.words, "set-up-which"));
            set_up::garden_chooser(sheet, room, &view.words, &planned.draft());
        }
        Some(Dialog::Room) => {
            visit.iter().for_each(|it| room::draw(sheet, view, it, &planned.draft()))
        }
        Some(Dialog::Absence(seat)) => {
            visit.iter().for_each(|it| room::absence_of(sheet, view, it, seat))
        }
        Some(Dialog::Challenge(it)) => challenge::draw(sheet, view, it, &challenger),
        Some(Dialog::EvenUp) => {
            stage.iter().for_each(|stage| even_up::draw(sheet, view, stage, &evening))
        }
        Some(Dialog::Awards(member)) => album::awards(sheet, view, &album, member, dialogs.page),
        Some(Dialog::PastGames) => album::past_games(sheet, view, &album, dialogs.page),
        Some(Dialog::Language) => languages::draw(sheet, view),
        Some(Dialog::Help) => help::draw(sheet, view, dialogs.page),
        Some(Dialog::SavedGames) => saved_games::list(sheet, view, &library, dialogs.page),
        Some(Dialog::Delete(id)) => saved_games::delete(sheet, view, &library, id),
        Some(Dialog::MakeRoom(id)) => saved_games::make_room(sheet, view, &library, id),
        Some(asking @ (Dialog::Rename(_) | Dialog::Join | Dialog::Code | Dialog::Server)) => {
            questions
                .of(asking)
                .into_iter()
                .for_each(|it| questions::ask(sheet, view, it, &refused));
        }
        Some(Dialog::RealDice(faces)) => real_dice::draw(sheet, view, faces),
        Some(Dialog::Notice) => {
            dialogs
                .notice()
                .into_iter()
                .for_each(|it| questions::notice(sheet, view, it, &library));
        }
    }
    sheet.allow_only(&planned.draft());
    drawn
}

fn seat(
    sheet: &mut Sheet,
    view: &View,
    game: &Draft,
    solving: &Solving,
    chosen: &ChosenSeat,
    visit: Option<&Visit>,
) {
    let seat = chosen.among(game);
    if let Some((visit, seat)) =
        visit.zip(seat).filter(|&(visit, seat)| visit.is_away(seat) && !visit.may_host())
    {
        return room::absence_of(sheet, view, visit, seat);
    }
    let room = frame(sheet, view, vec2(620.0, 540.0), &say!(view.words, "set-up-who-is-this"));
    seat.into_iter()
        .for_each(|seat| seat_editor::draw(sheet, room, &view.words, game, solving, seat));
}

/// Dims the screen and draws a card of at most `size`. Gives back the room under its title.
fn frame(sheet: &mut Sheet, view: &View, size: Vec2, title: &str) -> Area {
    let card = view.viewport.area.inset(6.0, 6.0).at_most(size.x, size.y);
    sheet.add(view.viewport.area, Kind::Backdrop(card));
    let margin = (card.width * 0.035).clamp(12.0, 22.0);
    let mut room = sheet.plate(card, Plate::CARD.rounded(22.0)).inset(margin, 10.0);
    let mut heading = room.cut_top(FINGER, 6.0);
    let close = (Art::IconClose, &*say!(view.words, "close"), Nav::Close);
    sheet.round_button(heading.cut_right(FINGER, 6.0), close);
    sheet.text(heading, title, Style::bold(Size::Heading));
    room
}

fn read_out(
    dialogs: Res<Dialogs>,
    library: Res<Library>,
    reviewing: Option<Res<Reviewing>>,
    page: Res<Page>,
    challenger: Res<Challenger>,
    album: Res<Album>,
    visit: Option<Res<Visit>>,
    mut announcer: Announcer,
    mut last: Local<(Option<Dialog>, Option<Notice>)>,
) {
    if (last.0, last.1.as_ref()) == (dialogs.top(), dialogs.notice()) {
        return;
    }
    *last = (dialogs.top(), dialogs.notice().cloned());
    announcer.say(|words| match dialogs.top()? {
        Dialog::Notice => Some(dialogs.notice()?.text.clone()),
        Dialog::Help => Some(help::spoken(words)),
        Dialog::Delete(id) => Some(saved_games::delete_question(words, library.find(id)?)),
        Dialog::MakeRoom(id) => Some(saved_games::room_question(words, library.find(id)?)),
        Dialog::Figures => figures::spoken(words, reviewing.as_deref()?, *page),
        Dialog::Seat => Some(say!(words, "set-up-who-is-this")),
        Dialog::Ponds => Some(say!(words, "set-up-dig")),
        Dialog::Challenge(it) => Some(challenge::spoken(words, it, &challenger)),
        Dialog::EvenUp => Some(say!(words, "even-up-rule")),
        Dialog::Awards(member) => Some(album::spoken_awards(words, album.members().nth(member)?.1)),
        Dialog::Language => Some(say!(words, "language-title")),
        Dialog::Garden => Some(say!(words, "set-up-which")),
        Dialog::Room => Some(say!(words, "online-room")),
        Dialog::Absence(seat) => Some(room::whereabouts(words, visit.as_deref()?, seat)),
        Dialog::Menu
        | Dialog::Code
        | Dialog::Server
        | Dialog::Join
        | Dialog::PastGames
        | Dialog::SavedGames
        | Dialog::Rename(_)
        | Dialog::RealDice(_) => None,
    });
}
