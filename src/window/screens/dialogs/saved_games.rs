//! The list of unfinished games, and the questions before one goes.

use super::{
    View,
    lists::{self, GAP},
    questions::message,
};
use crate::{
    record::Record,
    storage::{GameId, Games},
    window::{
        art::Art,
        session::{Library, Listed},
        state::{
            Page,
            intent::{Device, Nav, Start},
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

fn progress(words: &Words, record: &Record) -> String {
    say!(
        words,
        "saved-progress",
        round = record.round().max(1),
        side = record.setup().size().side()
    )
}

pub(super) fn delete_question(words: &Words, Listed { record, .. }: &Listed) -> String {
    let names = words.line_up(&record.setup().roster);
    say!(words, "saved-delete-question", names = names, progress = progress(words, record))
}

pub(super) fn room_question(words: &Words, Listed { record, .. }: &Listed) -> String {
    let (names, most) = (words.line_up(&record.setup().roster), Games::MOST_UNFINISHED);
    say!(
        words,
        "saved-room-question",
        most = most,
        names = names,
        progress = progress(words, record)
    )
}

pub(super) fn delete(sheet: &mut Sheet, view: &View, library: &Library, id: GameId) {
    let question = library.find(id).map(|game| delete_question(&view.words, game));
    confirm(sheet, view, &say!(view.words, "saved-delete-title"), question, Start::Delete(id));
}

pub(super) fn make_room(sheet: &mut Sheet, view: &View, library: &Library, id: GameId) {
    let question = library.find(id).map(|game| room_question(&view.words, game));
    confirm(sheet, view, &say!(view.words, "saved-room-title"), question, Start::MakeRoom(id));
}

/// There is no `question` if another window has just deleted the game.
fn confirm(sheet: &mut Sheet, view: &View, title: &str, question: Option<String>, goes: Start) {
    let words = &view.words;
    let [keep, delete] = message(sheet, view, title, &question.unwrap_or_default()).columns(10.0);
    sheet
        .button(keep, Plate::GOLD, (Art::IconUndo, &say!(words, "saved-keep"), Nav::Close))
        .primary();
    sheet.button(delete, Plate::CARD, (Art::IconTrash, &say!(words, "saved-delete"), goes));
}
