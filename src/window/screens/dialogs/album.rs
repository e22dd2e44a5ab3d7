//! The album's lists: one name's awards, and the latest finished games.

use super::{View, lists};
use crate::{
    album::{Album, Member, PastGame},
    bots::AwardKind,
    window::{
        art::{Art, Mood},
        state::{Page, intent::Start},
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

pub(super) fn awards(sheet: &mut Sheet, view: &View, album: &Album, index: usize, page: Page) {
    let (words, member) = (&*view.words, album.members().nth(index));
    let awards: Vec<(AwardKind, usize)> =
        member.iter().flat_map(|(_, member)| member.awards()).collect();
    let title = member.map_or("", |(name, _)| name.as_str());
    lists::draw(sheet, view, title, page, awards.len().max(1), |sheet, area, row| {
        let mut room = sheet.plate(area, Plate::WELL).inset(10.0, 3.0);
        let Some(&award) = awards.get(row) else {
            sheet.text(room, say!(words, "album-no-awards"), Style::plain(Size::Large));
            return;
        };
        sheet.figure(room.cut_left(44.0, 10.0), Art::rosette(award.0));
        sheet.text(room, award_line(words, award), Style::bold(Size::Large));
    });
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
            game_row(sheet, area, &view.words, games[row], row);
        },
    );
}

fn game_row(sheet: &mut Sheet, area: Area, words: &Words, game: &PastGame, row: usize) {
    let (roster, day) = (&game.gardeners, words.day(game.day));
    let won = |name: &str| say!(words, "album-won", name = name, side = game.size.side());
    let label = say!(
        words,
        "album-game",
        day = day.as_str(),
        names = words.line_up(roster),
        result = won(game.winner.as_str())
    );
    sheet.control(area, Start::LookBack(game.key, row), label, |face| {
        let mut room = face.plate(area, Plate::KEY).inset(8.0, 4.0);
        let heads = |have_won: bool, mood: Mood| -> Vec<Art> {
            let seats = roster.seats().filter(|(_, it)| (it.name == game.winner) == have_won);
            seats.map(|(seat, _)| Art::head(roster.face(seat), mood)).take(4).collect()
        };
        face.icons(room.cut_left(room.height, 6.0), &heads(true, Mood::Delighted));
        let end = room.cut_right(room.width * 0.25, 4.0).at_most(f32::MAX, 40.0);
        match game.stars {
            Some(stars) => face.stars(end, stars.into()),
            None => face.icons(end, &heads(false, Mood::Calm)),
        }
        let line = lettering::naming(&game.winner, room.width, won);
        face.two_lines(room, (&line, Style::bold(Size::Large)), (&day, Style::quiet(Size::Body)));
    });
}
