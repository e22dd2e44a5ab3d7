//! Getting about: screens, dialogs and their pages.

use bevy::prelude::*;

use super::{Dialogs, Screen, WindowSystems, intent::Nav};

pub(super) fn plugin(app: &mut App) {
    let restart = turn_to_first_page.run_if(state_changed::<Screen>);
    app.init_resource::<Page>().add_systems(
        Update,
        (navigate.in_set(WindowSystems::Decide), restart.in_set(WindowSystems::Arrange)),
    );
}

/// Which page shows when not everything fits. It wraps round. The resource is the screen's.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Page(pub(crate) isize);

impl Page {
    /// From 0.
    pub(crate) fn of(self, pages: usize) -> usize {
        self.0.rem_euclid(pages.max(1) as isize) as usize
    }
}

fn navigate(
    mut commands: Commands,
    mut intents: MessageReader<Nav>,
    mut page: ResMut<Page>,
    mut dialogs: ResMut<Dialogs>,
) {
    for &intent in intents.read() {
        match intent {
            Nav::GoTo(screen) => {
                dialogs.close_all();
                commands.set_state_if_neq(screen);
            }
            Nav::Open(dialog) => dialogs.open(dialog),
            Nav::Close => dialogs.close_top(),
            Nav::TurnPage(by) if dialogs.top().is_some() => dialogs.page.0 += isize::from(by),
            Nav::TurnPage(by) => page.0 += isize::from(by),
        }
    }
}

fn turn_to_first_page(mut page: ResMut<Page>) {
    *page = Page::default();
}
