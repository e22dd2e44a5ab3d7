//! The turns: choose an action, give it to the game, save, and tell what happened.

use std::io;

use super::{
    answers::{Command, Reply, Wanted},
    console::{Console, Stop},
    narration,
    saving::Save,
    welcome,
};
use crate::{
    bots,
    game::{Action, Fact, Offer, Phase, Refusal, Table},
    record::{self, UndoneRolls},
    rules::{Item, Seat},
    terminal::{Failure, look},
};

pub(super) struct Play<'a, 'io> {
    pub(super) table: &'a mut Table,
    pub(super) console: &'a mut Console<'io>,
    pub(super) save: &'a Save,
}

/// Whether a command leaves its question standing.
#[derive(PartialEq)]
enum Question {
    Stands,
    Withdrawn,
}

impl Play<'_, '_> {
    pub(super) fn begin(&mut self, opening: &[Fact]) -> Result<(), Stop> {
        narration::tell(opening, &self.table.game(), self.console)?;
        self.play_to_the_end()
    }

    pub(super) fn resume(&mut self, so_far: &[Fact]) -> Result<(), Stop> {
        if self.table.game().winner().is_none() {
            self.console.say("\nWelcome back. Type help for the rules and the commands.")?;
            narration::all_gardens(&self.table.game(), self.console)?;
            self.recap(so_far)?;
        }
        self.play_to_the_end()
    }

    fn play_to_the_end(&mut self) -> Result<(), Stop> {
        loop {
            let game = self.table.game();
            match (game.winner(), game.offer()) {
                (Some(winner), _) => return Ok(narration::results(&game, winner, self.console)?),
                (None, Some(offer)) => self.plant(&offer)?,
                (None, None) => self.roll()?,
            }
        }
    }

    fn roll(&mut self) -> Result<(), Stop> {
        let (game, undone) = self.table.game_and::<UndoneRolls>();
        narration::turn_heading(&game, self.console)?;
        narration::chance_to_win(&game, self.console)?;
        match record::next_roll(undone, &game) {
            Some(roll) => Ok(self.act(roll)?.map_err(Failure::refused)?),
            None => self.ask("what did you roll? (both dice)", Wanted::Dice),
        }
    }

    fn plant(&mut self, offer: &Offer) -> Result<(), Stop> {
        let game = self.table.game();
        let seat = game.turn().seat;
        if let Some(level) = game.gardener(seat).bot {
            let planting = Action::Plant(bots::decide(level, offer));
            return Ok(self.act(planting)?.map_err(Failure::refused)?);
        }
        self.show_garden(seat)?;
        let question = match offer.item {
            Item::Flower => "where does the flower go? (row column)",
            Item::Tree => "where does the tree's top left go? (row column)",
        };
        self.ask(question, Wanted::Place)
    }

    /// Asks the gardener in play until the game moves, forwards or back.
    fn ask(&mut self, question: &str, wanted: Wanted) -> Result<(), Stop> {
        let game = self.table.game();
        let question = format!("{}, {question}", game.gardener(game.turn().seat).name);
        loop {
            match self.console.ask(&question, |answer| wanted.read(answer))? {
                Reply::Act(action) => match self.act(action)? {
                    Ok(()) => return Ok(()),
                    Err(refusal) => self.console.refuse(refusal)?,
                },
                Reply::Command(command) => {
                    if self.obey(command)? == Question::Withdrawn {
                        return Ok(());
                    }
                }
            }
        }
    }

    fn act(&mut self, action: Action) -> io::Result<Result<(), Refusal>> {
        let seat = self.table.game().turn().seat;
        let facts = match self.table.act(action) {
            Ok(facts) => facts,
            Err(refusal) => return Ok(Err(refusal)),
        };
        // Saved before it is told, so that nothing anyone has seen can be lost.
        self.save.note(self.table.world().resource());
        narration::tell(&facts, &self.table.game(), self.console)?;
        if self.table.game().phase() == Phase::Rolling {
            self.show_garden(seat)?;
        }
        Ok(Ok(()))
    }

    fn obey(&mut self, command: Command) -> Result<Question, Stop> {
        match command {
            Command::Quit => return Err(Stop::Quit),
            Command::Help => welcome::help(self.console)?,
            Command::Gardens => narration::all_gardens(&self.table.game(), self.console)?,
            Command::Hint => match self.table.game().offer().as_ref().map(bots::hint) {
                Some(hint) => {
                    self.console.say(format_args!("Try {}: it {}.", hint.at, hint.reason))?
                }
                None => self.console.refuse(Refusal::RollFirst)?,
            },
            Command::Undo => match record::undo(self.table.world()) {
                Some(facts) => return self.went_back("That planting is taken back.", &facts),
                None => self.console.refuse("there is no planting by a person to undo")?,
            },
            Command::Correct => match record::correct_roll(self.table.world()) {
                Some(facts) => return self.went_back("That roll is taken back.", &facts),
                None => self.console.refuse(
                    "only real dice can be corrected, and only until something is planted or eaten",
                )?,
            },
        }
        Ok(Question::Stands)
    }

    fn went_back(&mut self, notice: &str, so_far: &[Fact]) -> Result<Question, Stop> {
        self.save.note(self.table.world().resource());
        self.console.say(notice)?;
        self.recap(so_far)?;
        Ok(Question::Withdrawn)
    }

    /// Tells the turn in play again, if its dice have been rolled.
    fn recap(&mut self, so_far: &[Fact]) -> io::Result<()> {
        let game = self.table.game();
        match so_far.rsplit(|fact| matches!(fact, Fact::TurnBegan { .. })).next() {
            Some(this_turn @ [_, ..]) => {
                narration::turn_heading(&game, self.console)?;
                narration::tell(this_turn, &game, self.console)
            }
            _ => Ok(()),
        }
    }

    fn show_garden(&mut self, seat: Seat) -> io::Result<()> {
        self.console.say(look::grid(&self.table.game().map(seat)))
    }
}
