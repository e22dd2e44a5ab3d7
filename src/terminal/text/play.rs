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
    bots::{self, Hint},
    game::{Action, Fact, Offer, Refusal, Table, Told, TurnLog},
    record::{self, Prompt, Record, TakeBack, Undone},
    rules::Ending,
    terminal::Failure,
    words::{Cause, item_key, say},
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
        let told = &mut Told::of(&opening[..1]);
        narration::twists(&told.setup, self.console)?;
        self.tell(opening, told)?;
        self.play_to_the_end(told)
    }

    pub(super) fn resume(&mut self, so_far: &[Fact]) -> Result<(), Stop> {
        let told = &mut Told::of(so_far);
        if told.ending.is_none() {
            self.console
                .say(format_args!("\n{}", say!(self.console.words, "text-welcome-back")))?;
            narration::twists(&told.setup, self.console)?;
            narration::all_gardens(told, self.console)?;
            self.recap(so_far, told)?;
        }
        self.play_to_the_end(told)
    }

    fn play_to_the_end(&mut self, told: &mut Told) -> Result<(), Stop> {
        loop {
            let (game, undone) = self.table.game_and::<Undone>();
            let Some(prompt) = record::prompt(undone, &game) else {
                let ending: Ending = told.ending.expect("a game asks for nothing only at its end");
                if self.is_disputed(ending, told) {
                    self.take_back(TakeBack::CorrectRoll, told)?;
                    continue;
                }
                narration::results(told, ending, self.console)?;
                // A record that does not say may have been.
                let was_helped: bool =
                    self.table.world().resource::<Record>().was_helped().unwrap_or(true);
                return Ok(narration::daily_report(told, was_helped, self.console)?);
            };
            if told.dice.is_none() {
                narration::turn_heading(told, self.console)?;
                narration::chance_to_win(told, self.console)?;
            }
            match prompt {
                Prompt::Roll(roll) => self.act_unasked(roll, told)?,
                Prompt::RealDice => {
                    let name = told.name(told.seat).as_str();
                    let question = say!(self.console.words, "text-ask-dice", name = name);
                    self.ask(&question, Wanted::Dice, told)?;
                }
                Prompt::Place(offer) => self.plant(&offer, told)?,
            }
        }
    }

    /// A computer's last move, or the rabbit's, would end the program before a mistyped roll could be put right.
    /// A script is not asked, because it may have sent its last line.
    fn is_disputed(&mut self, ending: Ending, told: &Told) -> bool {
        let is_by_person = |turn: &TurnLog| told.gardener(turn.seat).bot.is_none();
        let may_be_a_slip = told.setup.real_dice
            && (ending == Ending::RabbitWon || told.gardener(told.seat).bot.is_some())
            && told.turns.iter().any(is_by_person);
        if !may_be_a_slip || !self.console.is_typed() {
            return false;
        }
        let question: String = match ending.winner() {
            Some(winner) => {
                say!(self.console.words, "text-ask-last-roll", name = told.name(winner).as_str())
            }
            None => say!(self.console.words, "text-ask-teams-last-roll"),
        };
        let answer = self.console.ask(&question, |answer| Ok(Command::named(answer)));
        matches!(answer, Ok(Some(Command::TakeBack(TakeBack::CorrectRoll))))
    }

    fn plant(&mut self, offer: &Offer, told: &mut Told) -> Result<(), Stop> {
        if let Some(level) = told.gardener(told.seat).bot {
            return self.act_unasked(Action::Plant(bots::decide(level, offer)), told);
        }
        narration::garden(told, told.host, told.seat, self.console)?;
        let (name, item) = (told.name(told.seat).as_str(), item_key(offer.item));
        let question = say!(self.console.words, "text-ask-place", name = name, item = item);
        self.ask(&question, Wanted::Place, told)
    }

    /// Asks the gardener in play until the game moves, forwards or back.
    fn ask(&mut self, question: &str, wanted: Wanted, told: &mut Told) -> Result<(), Stop> {
        let words = self.console.words;
        let read = |answer: &str| wanted.read(answer).map_err(|fault| fault.clause(words));
        loop {
            match self.console.ask(question, read)? {
                Reply::Act(action) => match self.act(action, told)? {
                    Ok(()) => return Ok(()),
                    Err(refusal) => self.console.refuse(refusal.clause(words))?,
                },
                Reply::Command(command) => {
                    if self.obey(command, told)? == Question::Withdrawn {
                        return Ok(());
                    }
                }
            }
        }
    }

    /// For the game's own rolls and the computers' moves, where there is nobody to ask again.
    fn act_unasked(&mut self, action: Action, told: &mut Told) -> Result<(), Stop> {
        self.act(action, told)?
            .map_err(|refusal| Failure::because(&refusal, self.console.words))?;
        Ok(())
    }

    fn act(&mut self, action: Action, told: &mut Told) -> io::Result<Result<(), Refusal>> {
        let facts = match self.table.act(action) {
            Ok(facts) => facts,
            Err(refusal) => return Ok(Err(refusal)),
        };
        // Saved before it is told, so that nothing anyone has seen can be lost.
        self.save.note(self.table.world().resource());
        self.tell(&facts, told)?;
        if let Some(turn) = told.turns.last().filter(|_| told.dice.is_none()) {
            narration::gardens_after(turn, told, self.console)?;
        }
        Ok(Ok(()))
    }

    fn tell(&mut self, facts: &[Fact], told: &mut Told) -> io::Result<()> {
        for fact in facts {
            told.apply(fact);
            narration::tell(fact, told, self.console)?;
        }
        Ok(())
    }

    fn obey(&mut self, command: Command, told: &mut Told) -> Result<Question, Stop> {
        match command {
            Command::Quit => return Err(Stop::Quit),
            Command::TakeBack(what) => return Ok(self.take_back(what, told)?),
            Command::Help => welcome::help(told.setup.is_team(), self.console)?,
            Command::Gardens => narration::all_gardens(told, self.console)?,
            Command::Hint => self.hint()?,
        }
        Ok(Question::Stands)
    }

    fn hint(&mut self) -> io::Result<()> {
        let words = self.console.words;
        let Some(Hint { at, reason }) = self.table.game().offer().as_ref().map(bots::hint) else {
            return self.console.refuse(Refusal::RollFirst.clause(words));
        };
        self.table.world().resource_mut::<Record>().set_helped(true);
        self.save.note(self.table.world().resource());
        let at = at.to_string();
        self.console.say(match reason {
            Some(reason) => say!(words, "text-hint", at = at, reason = reason.clause(words)),
            None => say!(words, "text-hint-bare", at = at),
        })
    }

    fn take_back(&mut self, what: TakeBack, told: &mut Told) -> io::Result<Question> {
        let words = self.console.words;
        let Some(so_far) = record::take_back(self.table.world(), what) else {
            self.console.refuse(match what {
                TakeBack::Undo => say!(words, "text-nothing-to-undo"),
                TakeBack::Redo => say!(words, "text-nothing-to-redo"),
                TakeBack::CorrectRoll => say!(words, "text-nothing-to-correct"),
            })?;
            return Ok(Question::Stands);
        };
        self.save.note(self.table.world().resource());
        self.console.say(match what {
            TakeBack::Undo => say!(words, "text-undone"),
            TakeBack::Redo => say!(words, "text-redone"),
            TakeBack::CorrectRoll => say!(words, "text-corrected"),
        })?;
        self.recap(&so_far, told)?;
        Ok(Question::Withdrawn)
    }

    /// Brings `told` to the end of `so_far`, telling the turn in play again if it has been rolled for.
    fn recap(&mut self, so_far: &[Fact], told: &mut Told) -> io::Result<()> {
        let begun = so_far.iter().rposition(|fact| matches!(fact, Fact::TurnBegan { .. }));
        let (earlier, this_turn) = so_far.split_at(begun.map_or(so_far.len(), |index| index + 1));
        *told = Told::of(earlier);
        if !this_turn.is_empty() {
            narration::turn_heading(told, self.console)?;
        }
        self.tell(this_turn, told)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        rules::{Level, Roster, SeatRequest, Setup},
        terminal::text::input::Input,
        words::Words,
    };

    #[test]
    fn a_typist_may_correct_the_roll_before_a_computers_win() {
        let seats = [SeatRequest::Person("Ann".parse().unwrap()), SeatRequest::Bot(Level::Hard)];
        let roster = Roster::seating(&seats).unwrap();
        let setup = Setup { roster, real_dice: true, ..Setup::of_people(3, 2, 7) };
        let printed = |input: &str, is_typed: bool| {
            let (words, folder) = (Words::english(), tempfile::tempdir().unwrap());
            let mut table = Table::with(record::plugin);
            let opening = table.act(Action::start(setup.clone())).unwrap();
            let path = folder.path().join("game.json");
            let save = &Save::chosen(&path, table.world().resource(), &words).unwrap();
            let mut out: Vec<u8> = Vec::new();
            let mut console = Console::new(
                Input::Plain { reader: Box::new(input.as_bytes()), is_typed },
                &mut out,
                &words,
            );
            let _ = Play { table: &mut table, console: &mut console, save }.begin(&opening);
            drop(console);
            String::from_utf8(out).unwrap()
        };
        let piped = printed(&"5 5\n".repeat(99), false);
        assert!(piped.contains("Final results") && !piped.contains("type correct"), "{piped}");

        let rabbits = "5 5\n".repeat(piped.matches("Ann rolls").count());
        assert!(printed(&format!("{rabbits}\n"), true).contains("Final results"));
        let corrected = printed(&format!("{rabbits}correct\n3 4\n"), true);
        assert!(corrected.contains("Ann rolls 3 + 4") && !corrected.contains("Final results"));
    }
}
