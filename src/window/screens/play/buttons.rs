//! The row of buttons: for playing, or for stepping through a finished game.

use super::Scene;
use crate::{
    record::TakeBack,
    window::{
        art::Art,
        session::Replaying,
        state::{
            Dialog, Intent,
            intent::{Adjust, Nav, Seek, Turn, Zoom},
        },
        ui::{Area, Plate, Sheet},
    },
    words::{Words, say},
};

/// So many fit the narrowest row.
const MOST_BUTTONS: usize = 5;

/// What a button shows and does, and whether it can be used now.
type Entry = (Art, String, Intent, bool);

pub(super) fn draw(sheet: &mut Sheet, area: Area, scene: &Scene) {
    let entries = match &scene.replaying {
        Some(replaying) => for_replay(&scene.view.words, replaying),
        None => for_playing(scene),
    };
    for (cell, (icon, label, intent, usable)) in area.grid(entries.len(), 1, 6.0).zip(entries) {
        let steps_on = intent == Seek::Forward.into();
        let is_lit = usable && (intent == Turn::Hint.into() || steps_on);
        let plate = if is_lit { Plate::GOLD } else { Plate::CARD };
        let piece = sheet.button(cell, plate, (icon, &label, intent)).faded_if(!usable);
        if steps_on {
            piece.primary();
        }
    }
}

fn for_playing(scene: &Scene) -> Vec<Entry> {
    let words = &scene.view.words;
    let take_back = |icon: Art, label: String, kind: TakeBack| {
        (icon, label, Turn::TakeBack(kind).into(), scene.take_backs.allows(kind))
    };
    let mut entries: Vec<Entry> =
        vec![take_back(Art::IconUndo, say!(words, "undo"), TakeBack::Undo)];
    if scene.stage.setup.real_dice {
        entries.push(take_back(Art::IconDice, say!(words, "fix-roll"), TakeBack::CorrectRoll));
    }
    let may_plant = scene.awaited.persons_offer().is_some();
    entries.push((Art::IconHint, say!(words, "hint"), Turn::Hint.into(), may_plant));
    if scene.board.can_zoom() {
        let icon = if scene.board.is_zoomed() { Art::IconZoomOut } else { Art::IconZoomIn };
        entries.push((icon, say!(words, "zoom"), Zoom::Toggle.into(), true));
    }
    entries.push(match scene.view.settings.preferences.muted {
        true => (Art::IconSoundOff, say!(words, "muted"), Adjust::Mute.into(), true),
        false => (Art::IconSoundOn, say!(words, "sound"), Adjust::Mute.into(), true),
    });
    entries.truncate(MOST_BUTTONS - 1);
    // It takes another's place, so that Undo stays under the finger.
    if scene.take_backs.allows(TakeBack::Redo) {
        entries.pop();
        entries.push(take_back(Art::IconForward, say!(words, "redo"), TakeBack::Redo));
    }
    entries.push((Art::IconMenu, say!(words, "menu"), Nav::Open(Dialog::Menu).into(), true));
    entries
}

fn for_replay(words: &Words, replaying: &Replaying) -> Vec<Entry> {
    let (earlier, later) = (replaying.step > 0, replaying.step < replaying.steps());
    vec![
        (Art::IconFirst, say!(words, "replay-start"), Seek::First.into(), earlier),
        (Art::IconBack, say!(words, "back"), Seek::Back.into(), earlier),
        (Art::IconForward, say!(words, "replay-next"), Seek::Forward.into(), later),
        (Art::IconLast, say!(words, "replay-end"), Seek::Last.into(), later),
        (Art::IconClose, say!(words, "done"), Seek::Leave.into(), true),
    ]
}
