//! The set-up of a game that is about to begin: from the set-up screen, a challenge or a rematch.

use bevy::prelude::*;
use bevy_rand::prelude::{GlobalRng, WyRand};

use super::{
    Challenger, Evening, Invitation, Solving,
    attempt::LastAsked,
    start::{NextGame, Source, library, propose, resume, take_file},
};
use crate::{
    album::Album,
    rules::{Advantage, AdvantageRequest, Advantages, Challenge, Entrant, Seat, Seed, Setup},
    storage::KeptGame,
    window::{
        playback::Stage,
        state::{Dialog, Dialogs, Settings, Today, UsualGame},
    },
};

fn fresh_seed(world: &mut World) -> Seed {
    let draw = |mut chance: Single<&mut WyRand, With<GlobalRng>>| Seed::draw(&mut **chance);
    world.run_system_cached(draw).expect("the game adds the global generator")
}

/// The invitation is used up, even if its game is then declined.
pub(super) fn play(world: &mut World) {
    let invitation = std::mem::take(&mut *world.resource_mut::<Invitation>());
    let usual = invitation.over(&world.resource::<Settings>().usual);
    let options = invitation.0;
    let seed = options.seed.unwrap_or_else(|| fresh_seed(world));
    let advantages = match options.roster {
        Some(_) => options.advantages,
        None => advantages(&usual, &mut world.resource_mut()),
    };
    let setup = Setup {
        real_dice: usual.real_dice,
        advantages,
        ..Setup::new(usual.plot(), usual.gardeners, seed)
    };
    let (scores, file) = (!options.from_link, options.record_to);
    propose(world, NextGame { source: Source::New(setup), scores, file });
}

/// A head start too large for the garden is the largest that it has.
fn advantages(game: &UsualGame, solving: &mut Solving) -> Advantages {
    let granted = |seat: Seat| {
        let AdvantageRequest { fence, head_start } = game.advantage(seat);
        let step = (head_start > 0)
            .then(|| solving.steps_now(&game.bare_garden(seat)).at_most(head_start));
        Advantage { fence, head_start: step.map(|it| it.head_start.clone()).unwrap_or_default() }
    };
    Seat::all(game.gardeners.len()).map(granted).collect()
}

/// By the challenger, unless `player` is given. One that is unfinished goes on.
pub(super) fn attempt(
    world: &mut World,
    challenge: Challenge,
    player: Option<Entrant>,
    scores: bool,
) {
    let player =
        player.unwrap_or_else(|| Challenger::of(world.resource(), world.resource()).entrant());
    world.insert_resource(LastAsked(Some(challenge)));
    let (setup, file) = (challenge.setup(&player, &Name::nancy()), take_file(world));
    let is_it =
        |game: &&KeptGame| !game.finished && game.scores == scores && game.record.setup() == setup;
    match library(world).games.iter().flat_map(|game| &game.kept).find(is_it).map(|game| game.id) {
        Some(id) if file.is_none() => resume(world, Some(id)),
        _ => propose(world, NextGame { source: Source::New(setup), scores, file }),
    }
}

pub(super) fn rematch(world: &mut World) {
    let Some(last) = world.get_resource::<Stage>().map(|stage| stage.setup.clone()) else { return };
    let (asked, today) = (world.resource::<LastAsked>().0, world.resource::<Today>().0);
    if let Some(challenge) = Challenge::asked_or_of(asked, &last, today) {
        return attempt_again(world, challenge, last.roster[Challenge::seat().index()].clone());
    }
    let advantages = world.resource_scope(|world, mut solving: Mut<Solving>| {
        world.resource::<Evening>().for_rematch(&last, &mut solving)
    });
    let source = Source::New(Setup { seed: fresh_seed(world), advantages, ..last });
    let file = take_file(world);
    propose(world, NextGame { source, scores: true, file });
}

/// After a link or a record from outside the family, it is the challenger who tries.
fn attempt_again(world: &mut World, challenge: Challenge, last: Entrant) {
    let challenger = Challenger::of(world.resource(), world.resource());
    let (player, member) = match world.resource::<Album>().member(&last.name) {
        Some(member) => (last, member.clone()),
        None => (challenger.entrant(), challenger.member),
    };
    match member.may_play(challenge) {
        true => attempt(world, challenge, Some(player), true),
        false => world.resource_mut::<Dialogs>().open(Dialog::Challenge(challenge)),
    }
}
