//! The options that seat the gardeners.

use clap::{Arg, ArgAction, ArgMatches, Args, FromArgMatches};

use super::Failure;
use crate::{
    rules::{Creature, Name, SeatRequest, Seating},
    words::{Cause, Words, say},
};

/// The options for seats in the order given, which clap's derive would lose. `simulate` has no people.
#[derive(Debug)]
pub(super) struct Seats<const WITH_PEOPLE: bool>(Vec<(SeatOption, String)>);

/// Their values are not parsed by clap, which would print a refused name, escape codes and all.
#[derive(Clone, Copy, Debug)]
enum SeatOption {
    Gardener,
    Bot,
    Face,
    HeadStart,
    Fence,
    Seedlings,
    Little,
}

impl<const WITH_PEOPLE: bool> Seats<WITH_PEOPLE> {
    pub(super) fn seating(&self, words: &Words) -> Result<Seating, Failure> {
        let mut seating = Seating::default();
        for (option, value) in &self.0 {
            option.add_to(&mut seating, value, words).map_err(|cause| {
                let (name, value) = (format!("--{}", option.name()), format!("{value:?}"));
                Failure::WrongCall(match option {
                    SeatOption::Fence | SeatOption::Seedlings | SeatOption::Little => cause,
                    _ => say!(
                        words,
                        "storage-bad-option",
                        option = name,
                        value = value,
                        cause = cause
                    ),
                })
            })?;
        }
        Ok(seating)
    }

    fn options() -> &'static [SeatOption] {
        use SeatOption::*;
        if WITH_PEOPLE {
            &[Gardener, Bot, Face, HeadStart, Fence, Seedlings, Little]
        } else {
            &[Bot, HeadStart, Fence, Seedlings]
        }
    }
}

impl SeatOption {
    fn name(self) -> &'static str {
        match self {
            Self::Gardener => "gardener",
            Self::Bot => "bot",
            Self::Face => "face",
            Self::HeadStart => "head-start",
            Self::Fence => "fence",
            Self::Seedlings => "seedlings",
            Self::Little => "little",
        }
    }

    fn arg(self) -> Arg {
        let arg = Arg::new(self.name()).long(self.name()).action(ArgAction::Append);
        // Clap keeps the place of a value, and not of a repeated flag.
        let flag = |arg: Arg| arg.num_args(0).default_missing_value("");
        match self {
            Self::Gardener => arg.value_name("NAME").help("A person's seat; repeat it"),
            Self::Bot => arg.value_name("LEVEL[:NAME]").help(
                "A computer's seat: easy, medium or hard, as in hard or hard:Nancy; repeat it",
            ),
            Self::Face => arg.value_name("NAME").help(format!(
                "The face of the seat just before it: {} (for a computer)",
                Creature::ALL.map(Creature::key).join(", ")
            )),
            Self::HeadStart => arg
                .value_name("TURNS")
                .allow_negative_numbers(true)
                .help("Plants that save the seat just before it about so many turns"),
            Self::Fence => {
                flag(arg).help("Keeps the rabbit out of the garden of the seat just before it")
            }
            Self::Seedlings => flag(arg)
                .help("For the seat just before it, a tree that fits nowhere becomes a flower"),
            Self::Little => flag(arg).help(
                "The person just before it is a little gardener: seedlings, and a fence in a race",
            ),
        }
    }

    /// An error is the cause, as a clause.
    fn add_to(self, seating: &mut Seating, text: &str, words: &Words) -> Result<(), String> {
        let cause = |fault: &dyn Cause| fault.clause(words);
        match self {
            Self::Gardener => {
                let name: Name = text.parse().map_err(|fault| cause(&fault))?;
                seating.add_seat(SeatRequest::Person(name));
            }
            Self::Bot => seating.add_seat(SeatRequest::bot(text).map_err(|fault| cause(&fault))?),
            Self::Face => {
                let face: Creature = text.parse().map_err(|fault| cause(&fault))?;
                seating.add_face(face).map_err(|fault| cause(&fault))?;
            }
            Self::HeadStart => seating.add_head_start(text).map_err(|fault| cause(&fault))?,
            Self::Fence => seating.add_fence().map_err(|fault| cause(&fault))?,
            Self::Seedlings => seating.add_seedlings().map_err(|fault| cause(&fault))?,
            Self::Little => seating.add_little().map_err(|fault| cause(&fault))?,
        }
        Ok(())
    }
}

impl<const WITH_PEOPLE: bool> Args for Seats<WITH_PEOPLE> {
    fn augment_args(command: clap::Command) -> clap::Command {
        let command = command.args(Self::options().iter().map(|option| option.arg()));
        command.mut_arg(SeatOption::Bot.name(), |bot| bot.required(!WITH_PEOPLE))
    }

    fn augment_args_for_update(command: clap::Command) -> clap::Command {
        Self::augment_args(command)
    }
}

impl<const WITH_PEOPLE: bool> FromArgMatches for Seats<WITH_PEOPLE> {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let placed = |&option: &SeatOption| {
            let places = matches.indices_of(option.name()).into_iter().flatten();
            let values = matches.get_many::<String>(option.name()).into_iter().flatten();
            places.zip(values.map(move |value| (option, value.clone())))
        };
        let mut all: Vec<(usize, (SeatOption, String))> =
            Self::options().iter().flat_map(placed).collect();
        all.sort_by_key(|&(place, _)| place);
        Ok(Self(all.into_iter().map(|(_, given)| given).collect()))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|seats| *self = seats)
    }
}
