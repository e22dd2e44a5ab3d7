//! The results' More closes as soon as something in it is chosen.

use bevy::prelude::*;

use crate::window::state::{Dialog, Dialogs, Intent, Screen, WindowSystems, intent::Nav};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, close_on_choice.in_set(WindowSystems::Route))
        .add_systems(OnExit(Screen::Results), |mut dialogs: ResMut<Dialogs>| close(&mut dialogs));
}

fn close_on_choice(mut intents: MessageReader<Intent>, mut dialogs: ResMut<Dialogs>) {
    let is_choice =
        |intent: &&Intent| !matches!(intent, Intent::Adjust(_) | Intent::Nav(Nav::Close));
    if intents.read().filter(is_choice).count() > 0 && dialogs.top() == Some(Dialog::ResultsMore) {
        close(&mut dialogs);
    }
}

fn close(dialogs: &mut Dialogs) {
    dialogs.close_where(|open: Dialog| open == Dialog::ResultsMore);
}
