//! The options that seat the gardeners.

use clap::{Arg, ArgAction, ArgMatches, Args, FromArgMatches};

use super::Failure;
use crate::{
    rules::{Creature, Name, Roster, SeatRequest, Seating},
    words::{Cause, Words, say},
};

/// `--gardener`, `--bot` and `--face` in the order given, which clap's derive would lose.
#[derive(Debug)]
pub(super) struct Seats(Vec<SeatOption>);

/// Not parsed by clap, which would print a refused name, escape codes and all.
#[derive(Debug)]
enum SeatOption {
    Gardener(String),
    Bot(String),
    Face(String),
}

impl Seats {
    /// `None` if no seat is given.
    pub(super) fn roster(&self, words: &Words) -> Result<Option<Roster>, Failure> {
        let mut seating = Seating::default();
        self.0.iter().try_for_each(|option| option.add_to(&mut seating, words))?;
        seating.roster().map_err(|fault| Failure::WrongCall(fault.clause(words)))
    }
}

impl SeatOption {
    fn add_to(&self, seating: &mut Seating, words: &Words) -> Result<(), Failure> {
        let wrong = |option: &str, value: &str, fault: &dyn Cause| {
            let (value, cause) = (format!("{value:?}"), fault.clause(words));
            Failure::WrongCall(say!(
                words,
                "storage-bad-option",
                option = option,
                value = value,
                cause = cause
            ))
        };
        match self {
            Self::Gardener(text) => {
                let name: Name = text.parse().map_err(|fault| wrong("--gardener", text, &fault))?;
                seating.add_seat(SeatRequest::Person(name));
            }
            Self::Bot(text) => {
                let bot = SeatRequest::bot(text).map_err(|fault| wrong("--bot", text, &fault))?;
                seating.add_seat(bot);
            }
            Self::Face(text) => {
                let face: Creature = text.parse().map_err(|fault| wrong("--face", text, &fault))?;
                seating.add_face(face).map_err(|fault| wrong("--face", text, &fault))?;
            }
        }
        Ok(())
    }
}

impl Args for Seats {
    fn augment_args(command: clap::Command) -> clap::Command {
        let seat = |name: &'static str| Arg::new(name).long(name).action(ArgAction::Append);
        let gardener = seat("gardener").value_name("NAME").help("A person's seat; repeat it");
        let bot = seat("bot")
            .value_name("LEVEL[:NAME]")
            .help("A computer's seat: easy, medium or hard, as in hard or hard:Nancy; repeat it");
        let faces = Creature::ALL.map(Creature::key).join(", ");
        let face = seat("face")
            .value_name("NAME")
            .help(format!("The face of the seat just before it: {faces} (for a computer)"));
        command.args([gardener, bot, face])
    }

    fn augment_args_for_update(command: clap::Command) -> clap::Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for Seats {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let people = placed(matches, "gardener", SeatOption::Gardener);
        let bots = placed(matches, "bot", SeatOption::Bot);
        let faces = placed(matches, "face", SeatOption::Face);
        let mut seats: Vec<(usize, SeatOption)> = people.chain(bots).chain(faces).collect();
        seats.sort_by_key(|&(place, _)| place);
        Ok(Self(seats.into_iter().map(|(_, seat)| seat).collect()))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|seats| *self = seats)
    }
}

/// Each value of an option, with its place on the command line.
fn placed(
    matches: &ArgMatches,
    option: &str,
    seat: fn(String) -> SeatOption,
) -> impl Iterator<Item = (usize, SeatOption)> {
    let places = matches.indices_of(option).into_iter().flatten();
    places.zip(matches.get_many(option).into_iter().flatten().cloned().map(seat))
}
