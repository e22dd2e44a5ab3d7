//! The page's text box, which takes the place of the game's, since only it raises a phone's keyboard.

use bevy::prelude::*;

use serde_json::{Value, json};

use super::page;
use crate::{
    window::{
        session::{Questions, TextRefused, Typed},
        state::{
            Dialog, Dialogs, Hands, Intent, WindowSystems,
            intent::{Nav, SetUp},
        },
        ui::{Area, Control, Kind, TopLayer, Viewport},
    },
    words::{Words, say},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Asking>()
        .add_systems(Update, ask_for_text.in_set(WindowSystems::Follow))
        .add_systems(Last, mark_typing_areas);
}

/// The dialog whose text the page last asked for.
#[derive(Resource, Default)]
struct Asking(Option<Dialog>);

pub(super) fn receive(world: &mut World, text: String) {
    if let Some(dialog) = world.resource::<Asking>().0 {
        world.write_message(Typed(dialog, text));
    }
}

fn ask_for_text(
    questions: Questions,
    words: Res<Words>,
    mut refused: ResMut<TextRefused>,
    mut dialogs: ResMut<Dialogs>,
    mut asking: ResMut<Asking>,
    hands: Res<Hands>,
) {
    // A pad cannot work the page's box, and picks from the game's list.
    let opened: Option<Dialog> =
        dialogs.top().filter(|dialog: &Dialog| dialog.asks_for_text() && *hands != Hands::OnAPad);
    if opened.is_some() {
        dialogs.close_top();
        asking.0 = opened;
    }
    if asking.0.take_if(|dialog: &mut Dialog| questions.is_outdated(*dialog)).is_some() {
        page::close_name();
    }
    if let Some(dialog) = asking.0.filter(|_| opened.is_some() || refused.0.is_some())
        && let Some(question) = questions.of(dialog)
    {
        let is_link: bool = dialog.asks_for_address();
        let needs_its_help: bool = is_link || matches!(dialog, Dialog::RenameMember(_));
        let labels: Value = json!({
            "title": if needs_its_help { question.help } else { question.title },
            "ok": say!(words, "ok"),
            "cancel": say!(words, "ui-page-cancel"),
            "kind": if is_link { "link" } else { "name" },
        });
        let (text, problem): (String, String) =
            refused.0.take().unwrap_or((question.suggestion, String::new()));
        page::ask_name(&text, &problem, &labels.to_string());
    }
}

/// web/page/keyboard.js says why the page must know them before they are pressed.
fn mark_typing_areas(top: TopLayer, viewport: Res<Viewport>, mut marked: Local<Vec<Area>>) {
    let asking = top.sheet().pieces().into_iter().filter(|piece| match piece.kind {
        Kind::Button(Control { intent, enabled: true, .. }, _) => match intent {
            Intent::Nav(Nav::Open(dialog)) => dialog.asks_for_text(),
            other => matches!(other, Intent::SetUp(SetUp::Rename(_))),
        },
        _ => false,
    });
    let areas: Vec<Area> = asking.map(|piece| piece.area.scaled(viewport.scale)).collect();
    if areas != *marked {
        page::set_typing_areas(&json!(areas).to_string());
        *marked = areas;
    }
}
