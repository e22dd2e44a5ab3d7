//! The set-up of a game that is about to begin: from the plan, a challenge or a rematch.

use std::path::PathBuf;

use bevy::{ecs::system::SystemParam, prelude::*, window::RequestRedraw};
use bevy_rand::prelude::{GlobalRng, WyRand};

use super::{NextGame, Resume, Source};
use crate::{
    album::{Album, Member},
    bots::RabbitOdds,
    options::{GameOptions, NewGame, WantedGame},
    plan::Plan,
    rules::{Advantages, Challenge, Entrant, GameKind, Position, Roster, Seed, Setup},
    storage::KeptGame,
    window::{
        playback::Stage,
        session::{
            Challenger, EvenUpOffers, LaunchOptions, Plates, Solving, album::as_named_now,
            saves::Librarian,
        },
        state::{Dialog, Dialogs, Screen, Settings, Today},
    },
    words::Words,
};

#[derive(Message, Clone)]
pub(super) enum NewMatch {
    Planned,
    /// By the challenger, unless `player` is given. One that is unfinished goes on.
    Attempt {
        challenge: Challenge,
        player: Option<Entrant>,
        scores: bool,
    },
    Rematch,
}

/// A team game is `held` until its rabbit's bites are known, or the screen is left.
pub(super) fn set_up(
    mut wanted: MessageReader<NewMatch>,
    mut chance: Single<&mut WyRand, With<GlobalRng>>,
    mut options: ResMut<LaunchOptions>,
    mut solving: ResMut<Solving>,
    settings: Res<Settings>,
    even_up: Res<EvenUpOffers>,
    stage: Option<Res<Stage>>,
    time: Res<Time<Real>>,
    screen: Res<State<Screen>>,
    mut plates: ResMut<Plates>,
    mut attempts: Attempts,
    mut held: Local<Option<(NewMatch, Screen)>>,
) {
    let earlier: Option<NewMatch> = match held.take() {
        Some((earlier, asked_on)) if asked_on == **screen && wanted.is_empty() => Some(earlier),
        _ => None,
    };
    for wanted in earlier.into_iter().chain(wanted.read().cloned()) {
        let file: Option<PathBuf> = options.0.record_to.clone();
        let next: Option<NextGame> = match (wanted, &stage) {
            (NewMatch::Planned, _) => {
                let plan: Plan = options.plan_over(&settings.usual);
                if plan.needs_odds() && plates.work_out(&plan, &mut solving, &time).is_none() {
                    *held = Some((NewMatch::Planned, **screen));
                    attempts.commands.write_message(RequestRedraw);
                    continue;
                }
                Some(planned(&plan, plates.odds, &mut options, &mut solving, &mut chance))
            }
            (NewMatch::Attempt { challenge, player, scores }, _) => {
                let player: Entrant =
                    player.unwrap_or_else(|| Challenger::of(&settings, &attempts.album).entrant());
                attempts.begin(challenge, &player, scores, file)
            }
            (NewMatch::Rematch, Some(last)) => {
                let roster: Roster = as_named_now(&last.setup.roster, &attempts.album, &settings);
                match last.setup.kind {
                    GameKind::Race | GameKind::Team(_) => {
                        let advantages: Advantages = even_up.for_rematch(&last.setup, &mut solving);
                        let setup: Setup = Setup {
                            seed: Seed::draw(&mut **chance),
                            advantages,
                            roster,
                            ..last.setup.clone()
                        };
                        Some(NextGame::new(Source::New(setup.into()), true, file))
                    }
                    GameKind::Challenge(challenge) => attempts.again(
                        challenge,
                        &roster[Challenge::seat().index()],
                        &settings,
                        file,
                    ),
                }
            }
            (NewMatch::Rematch, None) => None,
        };
        if let Some(next) = next {
            options.0.record_to = None;
            attempts.commands.write_message(next);
        }
    }
}

/// The launch options are used up, even if their game is then declined.
fn planned(
    plan: &Plan,
    odds: Option<RabbitOdds>,
    options: &mut LaunchOptions,
    solving: &mut Solving,
    chance: &mut WyRand,
) -> NextGame {
    let GameOptions { game, record_to, from_link } = std::mem::take(&mut options.0);
    let asked: NewGame = if let WantedGame::New(asked) = game { asked } else { NewGame::default() };
    let seed: Seed = asked.seed.unwrap_or_else(|| Seed::draw(chance));
    let setup: Setup = plan
        .to_setup(
            seed,
            |bare: &Position| solving.steps_now(bare).clone(),
            |_: &[Position]| odds.expect("it has waited for them"),
        )
        .expect("its seats came from a roster");
    let source: Source = if from_link {
        Source::Linked(setup.into(), asked.seed)
    } else {
        Source::New(setup.into())
    };
    // The gardeners that a link names are whoever sent it.
    NextGame::new(source, !(from_link && asked.has_seats()), record_to)
}

#[derive(SystemParam)]
pub(super) struct Attempts<'w, 's> {
    commands: Commands<'w, 's>,
    librarian: Librarian<'w>,
    album: Res<'w, Album>,
    today: Res<'w, Today>,
    words: Res<'w, Words>,
    dialogs: ResMut<'w, Dialogs>,
}

impl Attempts<'_, '_> {
    /// `None` if an unfinished attempt goes on instead.
    fn begin(
        &mut self,
        challenge: Challenge,
        player: &Entrant,
        scores: bool,
        file: Option<PathBuf>,
    ) -> Option<NextGame> {
        let setup: Setup = challenge.setup(player, &self.words.nancy());
        let is_it = |game: &&KeptGame| {
            let begun: Setup = game.record.setup();
            let is_theirs: bool =
                begun.roster[Challenge::seat().index()].name.reads_like(&player.name);
            game.scores == scores && begun.kind == setup.kind && is_theirs
        };
        match self.librarian.read().kept_unfinished().find(is_it).filter(|_| file.is_none()) {
            Some(begun) => {
                self.commands.write_message(Resume { game: Some(begun.id), at_review: false });
                None
            }
            None => Some(NextGame::new(Source::New(setup.into()), scores, file)),
        }
    }

    /// After a link or a record from outside the family, it is the challenger who tries. A garden
    /// that is locked, or of another day, shows its card first.
    fn again(
        &mut self,
        challenge: Challenge,
        last: &Entrant,
        settings: &Settings,
        file: Option<PathBuf>,
    ) -> Option<NextGame> {
        let challenger: Challenger = Challenger::of(settings, &self.album);
        let (player, member): (Entrant, Member) = match self.album.member(&last.name) {
            Some(member) => (last.clone(), member),
            None => (challenger.entrant(), challenger.member),
        };
        if !member.may_play(challenge) || challenge.other_day(self.today.0).is_some() {
            self.dialogs.open(Dialog::Challenge(challenge));
            return None;
        }
        self.begin(challenge, &player, true, file)
    }
}
