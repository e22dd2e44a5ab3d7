//! Beat the rabbit: what has no room is given to a friend, the rabbit passes full gardens by, and
//! everyone wins or loses together. Without [`Team`], none of these systems runs.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    Fact, Phase, Purpose,
    flow::{Answer, Check},
    garden::Garden,
    gardener::{Match, Seats, Tends},
    generator,
    rabbit::{Rabbit, RaidedBy, eat_square},
    turn_order::Turn,
    win::Ended,
};
use crate::rules::{Bites, Ending, Position, Seat, destination, team::next_not_full};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Phase::Rolling), send_rabbit)
        .add_systems(
            OnEnter(Phase::Checking),
            (detect_team_win.in_set(Check::Win), find_garden.in_set(Check::Gift)),
        )
        .add_systems(OnEnter(Phase::Rabbit), count_bites.after(eat_square));
}

/// On the match.
#[derive(Component)]
pub(super) struct Team;

/// On the match: the rabbit wins at this bite, counting those in every garden.
#[derive(Component)]
pub(super) struct RabbitWinsAt(pub(super) Bites);

/// On the match, while the item in hand is for someone else's garden.
#[derive(Component)]
pub(super) struct Gift {
    pub(super) to: Seat,
    pub(super) garden: Entity,
}

/// The team's gardens.
#[derive(SystemParam)]
struct Gardens<'w, 's> {
    seats: Single<'w, 's, &'static Seats, With<Team>>,
    gardeners: Query<'w, 's, &'static Tends>,
    gardens: Query<'w, 's, &'static Garden>,
}

impl Gardens<'_, '_> {
    fn of(&self, seat: Seat) -> Result<Entity> {
        Ok(**self.gardeners.get(self.seats[seat.index()])?)
    }

    /// By seat.
    fn positions(&self) -> Result<Vec<&Position>> {
        let position = |seat: Seat| Ok(self.gardens.get(self.of(seat)?)?.position());
        Seat::all(self.seats.len()).map(position).collect()
    }
}

/// Before the roll, so that a bite which a record names is judged in the right garden.
fn send_rabbit(
    mut commands: Commands,
    gardens: Gardens,
    mut matches: Query<(&Match, &mut Turn)>,
    raided: Query<&RaidedBy>,
) -> Result {
    let (&Match { seed, .. }, mut turn) = matches.single_mut()?;
    turn.raided = next_not_full(turn.seat, &gardens.positions()?).ok_or("the team has won")?;
    turn.rabbit = **raided.get(gardens.of(turn.raided)?)?;
    commands.entity(turn.rabbit).insert(generator(seed, Purpose::Rabbit, turn.seat, turn.round));
    Ok(())
}

fn find_garden(
    mut commands: Commands,
    gardens: Gardens,
    mut turns: Query<(Entity, &mut Turn)>,
    mut answer: Answer,
) -> Result {
    let (game, mut turn) = turns.single_mut()?;
    commands.entity(game).remove::<Gift>();
    let seat: Seat = turn.seat;
    if let Some(&rolled) = turn.items.first()
        && let Some((to, item)) = destination(rolled, seat, &gardens.positions()?)
    {
        if item != rolled {
            turn.swap_tree_for_flower(&mut answer);
        }
        if to != seat {
            commands.entity(game).insert(Gift { to, garden: gardens.of(to)? });
            answer.tell(Fact::Gift { seat, to, item });
        }
    }
    Ok(())
}

fn detect_team_win(
    mut commands: Commands,
    turn: Single<(Entity, &Turn), With<Team>>,
    gardens: Query<&Garden>,
    mut answer: Answer,
) {
    let (game, turn): (Entity, &Turn) = *turn;
    if gardens.iter().all(|garden: &Garden| garden.position().is_full()) {
        commands.entity(game).insert(Ended(Ending::TeamWon));
        answer.tell(Fact::TeamWon { rounds: turn.round });
        answer.go_to(Phase::Ended);
    }
}

fn count_bites(
    mut commands: Commands,
    turn: Single<(Entity, &Turn, &RabbitWinsAt)>,
    rabbits: Query<&Rabbit>,
    mut answer: Answer,
) {
    let (game, turn, &RabbitWinsAt(last)): (Entity, &Turn, &RabbitWinsAt) = *turn;
    let bites: u32 = rabbits.iter().map(|rabbit: &Rabbit| rabbit.meals).sum();
    if bites >= last.get().into() {
        commands.entity(game).insert(Ended(Ending::RabbitWon));
        answer.tell(Fact::RabbitWon { rounds: turn.round });
        answer.go_to(Phase::Ended);
    }
}
