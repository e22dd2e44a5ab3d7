//! The dialog on top, drawn over the screen, and read out as it opens.

mod album;
mod challenge;
mod choices;
mod even_up;
mod family;
mod figures;
mod help;
mod languages;
mod lists;
mod menu;
mod ponds;
mod questions;
mod real_dice;
mod results;
mod room;
mod saved_games;
mod speech;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    View, overlays,
    results::NextSteps,
    set_up::{seat_editor, sizes, twists, ways},
    show,
};
use crate::{
    album::Album,
    rules::Seat,
    window::{
        art::Art,
        playback::Stage,
        session::{
            Challenger, Chart, ChosenSeat, Draft, EvenUpOffers, Library, Planned, Plates,
            Questions, Reviewing, Solving, TextRefused, Visit,
        },
        state::{
            Announcer, Dialog, Dialogs, Hands, Notice, Page, Today, Voices, WindowSystems,
            intent::Nav,
        },
        ui::{Area, DialogLayer, Kind, Plate, Shape, Sheet, Size, Style, theme::*},
    },
    words::{Words, say},
};

/// The height of those at a dialog's foot.
const BUTTON: f32 = 54.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (draw.pipe(overlays::pad_prompts).pipe(show::<DialogLayer>), read_out)
            .in_set(WindowSystems::Draw),
    );
}

/// What the dialogs are about.
#[derive(SystemParam)]
struct Subjects<'w> {
    library: Res<'w, Library>,
    album: Res<'w, Album>,
    challenger: Res<'w, Challenger>,
    visit: Option<Res<'w, Visit>>,
    reviewing: Option<Res<'w, Reviewing>>,
    sharing: family::Sharing<'w>,
}

fn draw(
    view: View,
    dialogs: Res<Dialogs>,
    Subjects { library, album, challenger, visit, reviewing, sharing }: Subjects,
    questions: Questions,
    refused: Res<TextRefused>,
    planned: Planned,
    chosen: Res<ChosenSeat>,
    (solving, plates): (Res<Solving>, Res<Plates>),
    even_up: Res<EvenUpOffers>,
    next_steps: NextSteps,
    stage: Option<Res<Stage>>,
    chart: Option<Res<Chart>>,
) -> Sheet {
    let mut drawn: Sheet = Sheet::default();
    let Some(dialog) = dialogs.top() else { return drawn };
    let (sheet, view, draft): (&mut Sheet, &View, Draft) = (&mut drawn, &view, planned.draft());
    match dialog {
        Dialog::Menu => menu::draw(sheet, view, stage.as_deref(), visit.is_some()),
        Dialog::Figures => {
            if let Some(((stage, reviewing), chart)) = stage.zip(reviewing).zip(chart) {
                figures::draw(sheet, view, &stage, &reviewing, &chart);
            }
        }
        Dialog::Seat => {
            if let Some(chosen) = chosen.among(&draft) {
                seat(sheet, view, &draft, chosen, visit.as_deref());
            }
        }
        Dialog::Faces => {
            if let Some(chosen) = chosen.among(&draft) {
                let room: Area =
                    frame(sheet, view, vec2(640.0, 520.0), &say!(view.words, "set-up-face"));
                seat_editor::faces(sheet, room, &view.words, &draft, chosen);
            }
        }
        Dialog::Twists => {
            let is_upright: bool = view.viewport.shape == Shape::Upright;
            let size: Vec2 = if is_upright { vec2(480.0, 760.0) } else { vec2(920.0, 520.0) };
            let room: Area = frame(sheet, view, size, &say!(view.words, "more"));
            let first: Option<Seat> = Seat::all(draft.seats.len()).next();
            twists::draw(
                sheet,
                room,
                &view.words,
                &draft,
                &solving,
                chosen.among(&draft).or(first),
            );
        }
        Dialog::Ponds => ponds::draw(sheet, view, &draft.plot(), dialogs.page),
        Dialog::Garden => rooms_game(sheet, view, &draft, &plates),
        Dialog::Room => {
            if let Some(visit) = visit {
                room::draw(sheet, view, &visit, &draft);
            }
        }
        Dialog::Absence(whom) => {
            if let Some((visit, seat)) = visit.zip(draft.seat_of(whom)) {
                room::absence_of(sheet, view, &visit, seat);
            }
        }
        Dialog::OpenSeats => {
            if let Some(visit) = visit {
                room::open_seats(sheet, view, &visit, &draft, dialogs.page);
            }
        }
        Dialog::Challenge(it) => challenge::draw(sheet, view, it, &challenger),
        Dialog::ResultsMore => {
            if let Some(stage) = stage {
                results::more(sheet, view, &stage, &next_steps);
            }
        }
        Dialog::EvenUp => {
            if let Some(stage) = stage {
                even_up::draw(sheet, view, &stage, &even_up, dialogs.page);
            }
        }
        Dialog::Awards(card) => {
            if let Some(member) = album.holder_of(card) {
                album::awards(sheet, view, &member, dialogs.page);
            }
        }
        Dialog::EditMember(card) => {
            if let Some(member) = album.holder_of(card) {
                album::changes(sheet, view, &member);
            }
        }
        Dialog::AlbumMore(card) => album::more(sheet, view, &album, card),
        Dialog::PastGames => album::past_games(sheet, view, &album, dialogs.page),
        Dialog::Family => sharing.draw(sheet, view),
        Dialog::AboutFamily(question) => {
            if let Some(choice) = sharing.choice(question, &view.words) {
                choices::draw(sheet, view, choice);
            }
        }
        Dialog::FarAway => {
            if let Some(visit) = visit {
                room::far_away(sheet, view, &visit, &sharing.hosting);
            }
        }
        Dialog::Language => languages::draw(sheet, view),
        Dialog::Speech => speech::draw(sheet, view),
        Dialog::Help => {
            help::draw(sheet, view, dialogs.page, help::is_for_a_team(stage.as_deref()))
        }
        Dialog::SavedGames => saved_games::list(sheet, view, &library, dialogs.page),
        Dialog::Delete(_)
        | Dialog::MakeRoom(_)
        | Dialog::GoOn(_)
        | Dialog::Merge(..)
        | Dialog::Confirm(_) => {
            if let Some(choice) = choices::of(dialog, &view.words, &library, &album) {
                choices::draw(sheet, view, choice);
            }
        }
        Dialog::Rename(_)
        | Dialog::NameChallenger
        | Dialog::RenameMember(_)
        | Dialog::Join
        | Dialog::Code
        | Dialog::Tunnel
        | Dialog::FamilyLink
        | Dialog::Server => {
            if let Some(question) = questions.of(dialog) {
                match *view.hands {
                    Hands::OnKeysOrPointer => questions::ask(sheet, view, question, &refused),
                    Hands::OnAPad => questions::offer_names(sheet, view, question, dialogs.page),
                }
            }
        }
        Dialog::RealDice(faces) => real_dice::draw(sheet, view, faces),
        Dialog::Notice => {
            if let Some(notice) = dialogs.notice() {
                questions::notice(sheet, view, notice, &library);
            }
        }
    }
    sheet.allow_only(&draft);
    drawn
}

fn seat(sheet: &mut Sheet, view: &View, game: &Draft, seat: Seat, visit: Option<&Visit>) {
    if let Some(visit) = visit.filter(|visit: &&Visit| visit.is_away(seat) && !visit.may_host()) {
        return room::absence_of(sheet, view, visit, seat);
    }
    let room: Area =
        frame(sheet, view, vec2(620.0, 600.0), &say!(view.words, "set-up-who-is-this"));
    seat_editor::draw(sheet, room, &view.words, game, seat);
}

fn rooms_game(sheet: &mut Sheet, view: &View, game: &Draft, plates: &Plates) {
    let (words, is_upright): (&Words, bool) = (&view.words, view.viewport.shape == Shape::Upright);
    let size: Vec2 = if is_upright { vec2(480.0, 720.0) } else { vec2(1000.0, 560.0) };
    let mut room: Area = frame(sheet, view, size, &say!(words, "set-up-which"));
    ways::draw(sheet, room.cut_top(room.height * 0.58, 10.0), words, game, plates);
    let more: Area = match is_upright {
        true => room.cut_bottom(56.0, 8.0),
        false => room.cut_right(room.width * 0.25, 10.0),
    };
    sizes::draw(sheet, room, words, game);
    twists::button(sheet, more.at_most(170.0, 84.0), words, game);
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
    Subjects { library, album, challenger, visit, reviewing, sharing }: Subjects,
    stage: Option<Res<Stage>>,
    page: Res<Page>,
    today: Res<Today>,
    even_up: Res<EvenUpOffers>,
    questions: Questions,
    voices: Res<Voices>,
    mut announcer: Announcer,
    words: Res<Words>,
    mut last: Local<(Option<Dialog>, Option<String>)>,
) {
    // These change while they are open.
    let text: Option<String> = match dialogs.top() {
        Some(Dialog::Family) => Some(sharing.text(&words)),
        Some(Dialog::Speech) => Some(speech::note(&words, &voices)),
        _ => dialogs.notice().map(|notice: &Notice| notice.text.clone()),
    };
    if (last.0, &last.1) == (dialogs.top(), &text) {
        return;
    }
    *last = (dialogs.top(), text.clone());
    announcer.say(|words| match dialogs.top()? {
        Dialog::Notice | Dialog::Family | Dialog::Speech => text,
        Dialog::Help => Some(help::spoken(words, help::is_for_a_team(stage.as_deref()))),
        asking @ (Dialog::Delete(_)
        | Dialog::MakeRoom(_)
        | Dialog::GoOn(_)
        | Dialog::Merge(..)
        | Dialog::Confirm(_)) => Some(choices::of(asking, words, &library, &album)?.question),
        Dialog::Figures => figures::spoken(words, reviewing.as_deref()?, *page),
        Dialog::Seat => Some(say!(words, "set-up-who-is-this")),
        Dialog::Faces => Some(say!(words, "set-up-face")),
        Dialog::Twists => Some(say!(words, "more")),
        Dialog::Ponds => Some(say!(words, "set-up-dig")),
        Dialog::Challenge(it) => Some(challenge::spoken(words, it, &challenger, today.0)),
        Dialog::EvenUp => Some(even_up::rule(words, &even_up)),
        Dialog::Awards(card) => Some(words.awards_of(&album.holder_of(card)?)),
        Dialog::EditMember(_) => Some(say!(words, "album-rename-help")),
        Dialog::AlbumMore(_) | Dialog::ResultsMore => Some(say!(words, "more")),
        Dialog::Language => Some(say!(words, "language-title")),
        Dialog::Garden => Some(say!(words, "set-up-which")),
        Dialog::Room => Some(say!(words, "online-room")),
        Dialog::Absence(whom) => {
            let visit: &Visit = visit.as_deref()?;
            Some(room::whereabouts(words, visit, visit.plan().seat_of(whom)?))
        }
        Dialog::OpenSeats => Some(say!(words, "online-open-seats")),
        Dialog::Menu => Some(say!(words, "menu")),
        Dialog::PastGames => Some(say!(words, "album-games")),
        Dialog::SavedGames => Some(say!(words, "saved-games")),
        Dialog::AboutFamily(question) => Some(sharing.choice(question, words)?.question),
        Dialog::FarAway => Some(room::how_far(words, visit.as_deref()?, &sharing.hosting)),
        Dialog::Code
        | Dialog::Server
        | Dialog::Tunnel
        | Dialog::FamilyLink
        | Dialog::Join
        | Dialog::NameChallenger
        | Dialog::RenameMember(_)
        | Dialog::Rename(_) => Some(questions.of(dialogs.top()?)?.title),
        Dialog::RealDice(_) => None,
    });
}
