//! The album's lists: one person's card, and the latest finished games.

use super::{View, lists};
use crate::{
    album::{Album, CardId, Member, PastGame},
    bots::AwardKind,
    rules::{Challenge, Entrant, Name},
    window::{
        art::{Art, Mood},
        state::{
            Confirm, Dialog, Page,
            intent::{Nav, Start},
        },
        ui::{Area, Plate, Sheet, Size, Style, lettering},
    },
    words::{Words, say},
};

fn award_line(words: &Words, (kind, times): (AwardKind, usize)) -> String {
    say!(words, "album-award", title = words.award_title(kind), times = times)
}

pub(super) fn spoken_awards(words: &Words, member: &Member) -> String {
    let lines: Vec<String> = member.awards().map(|award| award_line(words, award)).collect();
    if lines.is_empty() { say!(words, "album-no-awards") } else { lines.join(". ") }
}

/// Its first row is for changing the card.
pub(super) fn awards(sheet: &mut Sheet, view: &View, member: &Member, page: Page) {
    let words: &Words = &view.words;
    let awards: Vec<(AwardKind, usize)> = member.awards().collect();
    lists::draw(
        sheet,
        view,
        member.name().as_str(),
        page,
        1 + awards.len().max(1),
        |sheet, area, row| {
            let Some(row) = row.checked_sub(1) else {
                return changes(sheet, area, words, member.id);
            };
            let mut room = sheet.plate(area, Plate::WELL).inset(10.0, 3.0);
            let Some(&award) = awards.get(row) else {
                sheet.text(room, say!(words, "album-no-awards"), Style::plain(Size::Large));
                return;
            };
            sheet.figure(room.cut_left(44.0, 10.0), Art::rosette(award.0));
            sheet.text(room, award_line(words, award), Style::bold(Size::Large));
        },
    );
}

fn changes(sheet: &mut Sheet, area: Area, words: &Words, card: CardId) {
    let [rename, remove] = area.columns(lists::GAP);
    sheet.button(
        rename,
        Plate::KEY,
        (Art::IconPencil, &say!(words, "album-rename"), Nav::Open(Dialog::RenameMember(card))),
    );
    let asks: Nav = Nav::Open(Dialog::Confirm(Confirm::RemoveMember(card)));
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
    let Some(winner) = game.winner.as_ref().map(|then: &Name| album.name_now(game, then)) else {
        return;
    };
    let won = |name: &str| match game.challenge {
        Some(challenge) => {
            say!(words, "album-won-in", name = name, garden = words.challenge(challenge))
        }
        None => say!(words, "album-won", name = name, side = game.size.side()),
    };
    let label = say!(
        words,
        "album-game",
        day = day.as_str(),
        names = words
            .list(roster.iter().map(|it: &Entrant| album.name_now(game, &it.name).to_string())),
        result = won(winner.as_str())
    );
    sheet.control(area, Start::LookBack(game.key, row), label, |face| {
        let mut room = face.plate(area, Plate::KEY).inset(8.0, 4.0);
        let heads = |have_won: bool, mood: Mood| -> Vec<Art> {
            let seats = roster
                .seats()
                .filter(|(_, it)| (Some(&it.name) == game.winner.as_ref()) == have_won);
            seats.map(|(seat, _)| Art::head(roster.face(seat), mood)).take(4).collect()
        };
        face.icons(room.cut_left(room.height, 6.0), &heads(true, Mood::Delighted));
        let end = room.cut_right(room.width * 0.25, 4.0).at_most(f32::MAX, 40.0);
        match game.stars {
            Some(stars) => face.stars(end, stars.into()),
            None => face.icons(end, &heads(false, Mood::Calm)),
        }
        let (line, day): (String, String) = match game.challenge {
            Some(Challenge::Daily(of)) => (
                lettering::naming(winner, room.width, |name: &str| {
                    say!(words, "wins", name = name)
                }),
                Some(say!(words, "daily-of", day = words.day(of)))
                    .filter(|line: &String| Style::quiet(Size::Small).width_of(line) <= room.width)
                    .unwrap_or_else(|| words.day(of)),
            ),
            _ => (lettering::naming(winner, room.width, won), day.clone()),
        };
        face.two_lines(room, (&line, Style::bold(Size::Large)), (&day, Style::quiet(Size::Body)));
    });
}
