//! What the command line or a link asked for. It is for one game, and changes nothing remembered.

use bevy::prelude::*;

use super::{NewMatch, OpenRecord};
use crate::{
    album::Album,
    options::{GameOptions, NewGame, WantedGame},
    plan::Plan,
    rules::Challenge,
    window::{
        session::Challenger,
        state::{Dialog, Dialogs, Settings, Today, UsualGame},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, launch);
}

#[derive(Resource, Default)]
pub(crate) struct LaunchOptions(pub(crate) GameOptions);

impl LaunchOptions {
    /// The game that Play would begin.
    pub(crate) fn plan_over(&self, usual: &UsualGame) -> Plan {
        match &self.0.game {
            WantedGame::New(game) => game.over(usual.plan()),
            _ => usual.plan(),
        }
    }

    /// The set-up screen has chosen its own garden and dice.
    pub(crate) fn forget_settings(&mut self) {
        if let WantedGame::New(game) = &mut self.0.game {
            *game = NewGame { seed: game.seed, ..NewGame::default() };
        }
    }
}

fn launch(
    mut commands: Commands,
    today: Res<Today>,
    settings: Res<Settings>,
    album: Res<Album>,
    mut options: ResMut<LaunchOptions>,
    mut dialogs: ResMut<Dialogs>,
) {
    let GameOptions { game, from_link, .. } = &mut options.0;
    match game.clone() {
        WantedGame::New(new) if new.has_seats() => {
            commands.write_message(NewMatch::Planned);
        }
        // The set-up screen, or the way into a room, takes it from here.
        WantedGame::New(_) | WantedGame::Join(_) => {}
        WantedGame::Resume(saved) => {
            *game = WantedGame::default();
            commands
                .write_message(OpenRecord { takes_file: true, ..OpenRecord::of(Ok(saved.record)) });
        }
        WantedGame::Daily(day, player) => {
            *game = WantedGame::default();
            let (challenge, is_link): (Challenge, bool) =
                (Challenge::Daily(day), std::mem::take(from_link));
            // Its card takes a newcomer's name, and says whether another day counts.
            if is_link
                && player.is_none()
                && (day != today.0 || Challenger::of(&settings, &album).is_nameless)
            {
                dialogs.open(Dialog::Challenge(challenge));
            } else {
                // The gardener that a link names is whoever sent it.
                let scores: bool = !is_link || player.is_none();
                commands.write_message(NewMatch::Attempt { challenge, player, scores });
            }
        }
    }
}
