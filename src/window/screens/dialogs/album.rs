//! The album's dialogs: More, one person's rosettes, changing their card, and the latest games.

use bevy::math::vec2;

use super::{BUTTON, View, frame, lists};
use crate::{
    album::{Album, CardId, Member, PastGame},
    bots::AwardKind,
    rules::{Challenge, Name},
    window::{
        art::{Art, Mood},
        state::{
            Confirm, Dialog, Page,
            intent::{Device, Nav, Start},
        },
        ui::{Area, Plate, Sheet, Size, Style, lettering},
    },
    words::{Words, say},
};

/// `open` is whose pages show.
pub(super) fn more(sheet: &mut Sheet, view: &View, album: &Album, open: Option<CardId>) {
    let words: &Words = &view.words;
    let rows: usize = 4 + usize::from(open.is_some());
    let height: f32 = 76.0 + rows as f32 * (BUTTON + lists::GAP);
    let mut room: Area = frame(sheet, view, vec2(400.0, height), &say!(words, "more"));
    let line: f32 = (room.height / rows as f32 - lists::GAP).min(BUTTON);
    let mut next = || room.cut_top(line, lists::GAP);
    let games: Nav = Nav::Open(Dialog::PastGames);
    sheet
        .button(next(), Plate::KEY, (Art::IconList, &say!(words, "album-games"), games))
        .primary()
        .faded_if(album.games().next().is_none());
    if let Some(card) = open {
        let awards: Nav = Nav::Open(Dialog::Awards(card));
        sheet.button(next(), Plate::KEY, (Art::IconChart, &say!(words, "album-rosettes"), awards));
    }
    let family: Nav = Nav::Open(Dialog::Family);
    sheet.button(next(), Plate::KEY, (Art::IconHome, &say!(words, "family-title"), family));
    sheet.button(
        next(),
        Plate::KEY,
        (Art::IconSave, &say!(words, "album-save"), Device::SaveAlbum),
    );
    sheet.button(
        next(),
        Plate::KEY,
        (Art::IconOpen, &say!(words, "album-open"), Device::OpenRecord),
    );
}

pub(super) fn awards(sheet: &mut Sheet, view: &View, member: &Member, page: Page) {
    let words: &Words = &view.words;
    let awards: Vec<(AwardKind, usize)> = member.awards().collect();
    lists::draw(
        sheet,
        view,
        member.name().as_str(),
        page,
        awards.len().max(1),
        |sheet, area, row| {
            let mut room = sheet.plate(area, Plate::WELL).inset(10.0, 3.0);
            let Some(&award) = awards.get(row) else {
                sheet.text(room, say!(words, "album-no-awards"), Style::plain(Size::Large));
                return;
            };
            sheet.figure(room.cut_left(44.0, 10.0), Art::rosette(award.0));
            sheet.text(room, words.award_times(award), Style::bold(Size::Large));
        },
    );
}

pub(super) fn changes(sheet: &mut Sheet, view: &View, member: &Member) {
    let words: &Words = &view.words;
    let mut room: Area = frame(sheet, view, vec2(460.0, 230.0), member.name().as_str());
    let [rename, remove]: [Area; 2] = room.cut_bottom(BUTTON, lists::GAP).columns(lists::GAP);
    let face: Art = Art::portrait(member.face().unwrap_or_default(), Mood::Calm);
    sheet.icon(room.cut_left(room.height, 10.0), face);
    sheet.text(room, say!(words, "album-rename-help"), Style::plain(Size::Body));
    let asks: Nav = Nav::Open(Dialog::RenameMember(member.id));
    sheet
        .button(rename, Plate::KEY, (Art::IconPencil, &say!(words, "album-rename"), asks))
        .primary();
    let asks: Nav = Nav::Open(Dialog::Confirm(Confirm::RemoveMember(member.id)));
    sheet.button(remove, Plate::KEY, (Art::IconTrash, &say!(words, "album-remove"), asks));
}

pub(super) fn past_games(sheet: &mut Sheet, view: &View, album: &Album, page: Page) {
    let games: Vec<&PastGame> = album.games().collect();
    lists::draw(
        sheet,
        view,
        &say!(view.words, "album-games"),
        page,
        games.len(),
        |sheet, area, row| {
            game_row(sheet, area, &view.words, album, games[row], row);
        },
    );
}

fn game_row(
    sheet: &mut Sheet,
    area: Area,
    words: &Words,
    album: &Album,
    game: &PastGame,
    row: usize,
) {
    let (roster, day) = (&game.gardeners, words.day(game.when.day));
    let winner: Option<&Name> =
        game.winner.as_ref().map(|then: &Name| album.name_now(game.key, then));
    let won = |name: &str| match game.challenge {
        Some(challenge) => {
            say!(words, "album-won-in", name = name, garden = words.challenge(challenge))
        }
        None => say!(words, "album-won", name = name, side = game.size.side()),
    };
    let result: String = match winner {
        Some(winner) => won(winner.as_str()),
        None => words.team_result(game.team_won == Some(true), game.size),
    };
    let label: String = words.past_game(album, game.key, game.when.day, roster, &result);
    sheet.control(area, Start::LookBack(game.key, row), label, |face| {
        let mut room = face.plate(area, Plate::KEY).inset(8.0, 4.0);
        let heads = |have_won: bool, mood: Mood| -> Vec<Art> {
            let seats = roster
                .seats()
                .filter(|(_, it)| (Some(&it.name) == game.winner.as_ref()) == have_won);
            seats.map(|(seat, _)| Art::head(roster.face(seat), mood)).take(4).collect()
        };
        let winners: Vec<Art> = match game.team_won {
            Some(true) => vec![Art::IconTeamWin],
            Some(false) => vec![Art::IconRabbit],
            None => heads(true, Mood::Delighted),
        };
        face.icons(room.cut_left(room.height, 6.0), &winners);
        let end = room.cut_right(room.width * 0.25, 4.0).at_most(f32::MAX, 40.0);
        match game.stars {
            Some(stars) => face.stars(end, stars.into()),
            None => face.icons(end, &heads(false, Mood::Calm)),
        }
        let (line, day): (String, String) = match (winner, game.challenge) {
            (None, _) => (result, day),
            (Some(winner), Some(Challenge::Daily(of))) => (
                lettering::naming(winner, room.width, |name: &str| {
                    say!(words, "wins", name = name)
                }),
                Some(say!(words, "daily-of", day = words.day(of)))
                    .filter(|line: &String| Style::quiet(Size::Small).width_of(line) <= room.width)
                    .unwrap_or_else(|| words.day(of)),
            ),
            (Some(winner), _) => (lettering::naming(winner, room.width, won), day),
        };
        face.two_lines(room, (&line, Style::bold(Size::Large)), (&day, Style::quiet(Size::Body)));
    });
}
