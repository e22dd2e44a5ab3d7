//! The row of buttons: for playing, or for stepping through a finished game.

use crate::window::{
    Intent,
    art::Art,
    playback::Stage,
    replay::{Replaying, Stride},
    screens::{Dialog, View},
    settings::Adjustment,
    ui::{Area, Plate, Sheet},
};

/// What a button shows and does, and whether it can be used now.
type Entry = ((Art, &'static str, Intent), bool);

pub(super) fn draw(sheet: &mut Sheet, area: Area, view: &View, stage: &Stage) {
    let entries = view.replaying.map_or_else(|| for_playing(view, stage), for_replay);
    for (cell, (button, usable)) in area.grid(entries.len(), 1, 6.0).zip(entries) {
        let steps_on = button.2 == Intent::Step(Stride::Forward);
        let plate = if usable && (button.2 == Intent::Hint || steps_on) {
            Plate::GOLD
        } else {
            Plate::CARD
        };
        let piece = sheet.button(cell, plate, button).faded_if(!usable);
        if steps_on {
            piece.primary();
        }
    }
}

fn for_playing(view: &View, stage: &Stage) -> Vec<Entry> {
    let take_back = match stage.take_back {
        Some(Intent::CorrectRoll) => (Art::IconUndo, "Fix roll", Intent::CorrectRoll),
        _ => (Art::IconUndo, "Undo", Intent::Undo),
    };
    let zoom = if view.board.is_zoomed() { Art::IconZoomOut } else { Art::IconZoomIn };
    let sound = if view.settings.muted {
        (Art::IconSoundOff, "Muted")
    } else {
        (Art::IconSoundOn, "Sound")
    };
    let mut entries: Vec<Entry> = vec![
        (take_back, stage.take_back.is_some()),
        ((Art::IconHint, "Hint", Intent::Hint), stage.persons_offer().is_some()),
    ];
    entries.extend(view.board.can_zoom().then_some(((zoom, "Zoom", Intent::Zoom), true)));
    entries.push(((sound.0, sound.1, Intent::Adjust(Adjustment::Mute)), true));
    entries.push(((Art::IconMenu, "Menu", Intent::Open(Dialog::Menu)), true));
    entries
}

fn for_replay(replaying: &Replaying) -> Vec<Entry> {
    let (earlier, later) = (replaying.step > 0, replaying.step < replaying.steps());
    vec![
        ((Art::IconFirst, "Start", Intent::Step(Stride::First)), earlier),
        ((Art::IconBack, "Back", Intent::Step(Stride::Back)), earlier),
        ((Art::IconForward, "Next", Intent::Step(Stride::Forward)), later),
        ((Art::IconLast, "End", Intent::Step(Stride::Last)), later),
        ((Art::IconClose, "Done", Intent::Step(Stride::Leave)), true),
    ]
}
