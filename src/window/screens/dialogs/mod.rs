//! Dialogs stack up over a screen, and play waits while any is open.

mod help;
mod menu;
mod questions;

use std::collections::VecDeque;

use bevy::prelude::*;

use super::View;
use crate::{
    rules::{Dice, Face, Seat},
    window::{
        Intent, Step,
        art::Art,
        playback::Announcement,
        setting_up::NameRefused,
        theme::*,
        ui::{Area, Plate, Sheet, Style},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Dialogs>()
        .add_systems(Update, open_and_close.in_set(Step::Decide))
        .add_systems(Update, read_out.in_set(Step::Draw).run_if(resource_changed::<Dialogs>));
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Dialog {
    Menu,
    Help,
    ReplaceSave,
    Rename(Seat),
    RealDice([Option<Face>; 2]),
    /// The first of the notices that wait to be read.
    Notice,
}

#[derive(Resource, Default)]
pub(crate) struct Dialogs {
    stack: Vec<Dialog>,
    notices: VecDeque<String>,
    /// Why the name that was last typed was refused.
    problem: String,
    page: isize,
}

impl Dialogs {
    pub(crate) fn top(&self) -> Option<Dialog> {
        self.notices.front().map(|_| Dialog::Notice).or(self.stack.last().copied())
    }

    pub(crate) fn any_open(&self) -> bool {
        self.top().is_some()
    }

    pub(crate) fn open(&mut self, dialog: Dialog) {
        self.stack.retain(|open| std::mem::discriminant(open) != std::mem::discriminant(&dialog));
        self.stack.push(dialog);
        (self.problem, self.page) = default();
    }

    pub(crate) fn turn_page(&mut self, by: i8) {
        self.page += isize::from(by);
    }

    pub(crate) fn tell(&mut self, notice: String) {
        // Noto Sans draws a backtick as an accent on the next letter.
        self.notices.push_back(notice.replace('`', ""));
    }

    /// Notices stay, since nobody has read them.
    pub(crate) fn close_all(&mut self) {
        self.stack.clear();
    }

    /// Closes the dialog for real dice, if both have been picked.
    pub(crate) fn take_dice(&mut self) -> Option<Dice> {
        let Some(Dialog::RealDice([Some(first), Some(second)])) = self.top() else { return None };
        self.stack.pop();
        Some(Dice([first, second]))
    }

    pub(crate) fn sheet(&self, view: &View) -> Sheet {
        let mut sheet = Sheet::default();
        let view = &View { page: self.page, ..*view };
        match self.top() {
            None => {}
            Some(Dialog::Menu) => menu::draw(&mut sheet, view),
            Some(Dialog::Help) => help::draw(&mut sheet, view),
            Some(Dialog::ReplaceSave) => questions::replace_save(&mut sheet, view),
            Some(Dialog::Rename(seat)) => questions::rename(&mut sheet, view, seat, &self.problem),
            Some(Dialog::RealDice(faces)) => questions::real_dice(&mut sheet, view, faces),
            Some(Dialog::Notice) => questions::notice(&mut sheet, view, &self.notices[0]),
        }
        sheet
    }
}

/// Dims the screen and draws a card of at most `size`. Gives back the room under its title.
fn frame(sheet: &mut Sheet, view: &View, size: Vec2, title: &str) -> Area {
    sheet.plate(view.viewport.area, Plate::flat(DIMMER).rounded(0.0));
    let card = view.viewport.area.inset(6.0, 6.0).at_most(size.x, size.y);
    let mut room = sheet
        .plate(card, Plate::CARD.rounded(22.0))
        .inset((card.width * 0.035).clamp(12.0, 22.0), 10.0);
    let mut heading = room.cut_top(FINGER, 6.0);
    sheet.round_button(heading.cut_right(FINGER, 6.0), (Art::IconClose, "Close", Intent::Close));
    sheet.text(heading, title, Style::bold(24.0));
    room
}

fn open_and_close(
    mut intents: MessageReader<Intent>,
    mut refusals: MessageReader<NameRefused>,
    mut dialogs: ResMut<Dialogs>,
) {
    for intent in intents.read() {
        match (*intent, dialogs.top()) {
            (Intent::Open(dialog), _) => dialogs.open(dialog),
            (Intent::Close, Some(Dialog::Notice)) => drop(dialogs.notices.pop_front()),
            (Intent::Close, _) => drop(dialogs.stack.pop()),
            (Intent::TurnPage(by), Some(_)) => dialogs.turn_page(by),
            (Intent::PickDie(die, face), Some(Dialog::RealDice(mut faces))) => {
                faces[die] = Some(face);
                dialogs.open(Dialog::RealDice(faces));
            }
            // In a browser the page asks, so that a phone shows its own keyboard.
            (Intent::Rename(seat), _) if cfg!(not(target_arch = "wasm32")) => {
                dialogs.open(Dialog::Rename(seat));
            }
            _ => {}
        }
    }
    for refused in refusals.read() {
        dialogs.problem.clone_from(&refused.reason);
    }
}

fn read_out(
    dialogs: Res<Dialogs>,
    mut announcements: MessageWriter<Announcement>,
    mut last: Local<Option<String>>,
) {
    let said = match dialogs.top() {
        Some(Dialog::Notice) => dialogs.notices.front().cloned(),
        Some(Dialog::ReplaceSave) => Some(questions::REPLACE_SAVE.to_owned()),
        Some(Dialog::Help) => Some(help::spoken()),
        _ => None,
    };
    if said != *last {
        announcements.write_batch(said.clone().map(Announcement));
        *last = said;
    }
}
