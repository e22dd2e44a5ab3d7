//! The list of unfinished games.

use super::{View, lists, lists::GAP};
use crate::{
    record::Record,
    storage::GameId,
    window::{
        art::Art,
        session::Library,
        state::{
            Page,
            intent::{Device, Start},
        },
        ui::{Area, Plate, Sheet, Size, Style, lettering, theme::*},
    },
    words::{Words, say},
};

pub(super) fn list(sheet: &mut Sheet, view: &View, library: &Library, page: Page) {
    let words = &*view.words;
    let games: Vec<(GameId, &Record)> = library.unfinished().collect();
    let rows = games.len() + library.downloads().len();
    lists::draw(
        sheet,
        view,
        &say!(words, "saved-games"),
        page,
        rows,
        |sheet, area, row| match games.get(row) {
            Some(&(id, record)) => game_row(sheet, area, words, record, id, row),
            None => {
                let label = say!(words, "saved-damaged", number = row - games.len() + 1);
                let download = Device::Download(row - games.len());
                sheet.button(area, Plate::KEY, (Art::IconSave, &label, download));
            }
        },
    );
}

fn game_row(
    sheet: &mut Sheet,
    mut area: Area,
    words: &Words,
    record: &Record,
    id: GameId,
    row: usize,
) {
    let (names, progress) = (words.line_up(&record.setup().roster), progress(words, record));
    let delete = area.cut_right(FINGER, GAP);
    let label = say!(words, "saved-continue", names = names.as_str(), progress = progress.as_str());
    sheet.control(area, Start::Resume(id, row), label, |face| {
        let mut room = face.plate(area, Plate::KEY).inset(10.0, 4.0);
        face.icon(room.cut_left(22.0, 10.0), Art::IconForward);
        let lower = (&*progress, Style::quiet(Size::Body));
        let line = lettering::on_one_line(&names, room.width);
        face.two_lines(room, (&line, Style::bold(Size::Large)), lower);
    });
    let label = say!(words, "saved-delete-game", names = names);
    sheet.round_button(delete, (Art::IconTrash, &label, Start::AskToDelete(id, row)));
}

pub(super) fn progress(words: &Words, record: &Record) -> String {
    if let Some(challenge) = record.setup().kind.challenge() {
        return say!(
            words,
            "saved-progress-in",
            round = record.round(),
            garden = words.challenge(challenge)
        );
    }
    say!(
        words,
        "saved-progress",
        round = record.round().max(1),
        side = record.setup().size().side()
    )
}
