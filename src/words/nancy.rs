//! What Nancy says aloud, and with which voice.

use super::{Words, outcome_key, say};
use crate::{
    bots::AwardKind,
    game::{Fact, Told},
    rules::{Name, Seat},
};

/// How many ways she has of saying a common thing.
const TAKES: u8 = 3;

/// Which way comes next for each common moment, so that none is said twice running.
#[derive(Default)]
pub(crate) struct Takes {
    turn: u8,
    roll: u8,
    bite: u8,
    no_bite: u8,
    gift: u8,
}

fn next(take: &mut u8) -> u8 {
    std::mem::replace(take, (*take + 1) % TAKES)
}

impl Words {
    /// For a child: short, and with no squares' numbers.
    pub(crate) fn remark(&self, fact: &Fact, told: &Told, takes: &mut Takes) -> Option<String> {
        let name = |seat: Seat| told.name(seat).as_str();
        Some(match *fact {
            Fact::TurnBegan { seat, .. } => self.your_turn(told.name(seat), takes),
            Fact::Rolled { outcome, .. } => {
                let cry: String = say!(self, "nancy-cry", take = next(&mut takes.roll));
                format!("{cry} {}", say!(self, "nancy-rolled", outcome = outcome_key(outcome)))
            }
            Fact::BecameFlower { .. } => say!(self, "told-became-flower"),
            Fact::Gift { to, .. } => {
                say!(self, "nancy-gift", name = name(to), take = next(&mut takes.gift))
            }
            Fact::TurnLost { .. } => say!(self, "nancy-no-room"),
            Fact::Eaten { .. } => say!(self, "nancy-bite", take = next(&mut takes.bite)),
            Fact::NothingToEat { .. } | Fact::FencedOut { .. } => {
                say!(self, "nancy-no-bite", take = next(&mut takes.no_bite))
            }
            Fact::Won { seat, .. } => say!(self, "nancy-won", name = name(seat)),
            Fact::TeamWon { .. } => say!(self, "nancy-team-won"),
            Fact::RabbitWon { .. } => say!(self, "nancy-rabbit-won"),
            _ => return None,
        })
    }

    pub(crate) fn your_turn(&self, name: &Name, takes: &mut Takes) -> String {
        say!(self, "nancy-turn", name = name.as_str(), take = next(&mut takes.turn))
    }

    pub(crate) fn spoken_award(&self, name: &Name, kind: AwardKind) -> String {
        say!(self, "nancy-award", name = name.as_str(), title = self.award_title(kind))
    }

    /// The place of the best among voices with these language tags, if any speaks this language.
    pub(crate) fn best_voice(&self, tags: &[&str]) -> Option<usize> {
        // Android writes `pt_BR`.
        let plain = |tag: &str| tag.to_ascii_lowercase().replace('_', "-") + "-";
        let tags: Vec<String> = tags.iter().copied().map(plain).collect();
        say!(self, "language-voices").split(' ').map(plain).find_map(|wanted: String| {
            let exact: Option<usize> = tags.iter().position(|tag: &String| *tag == wanted);
            exact.or_else(|| tags.iter().position(|tag: &String| tag.starts_with(&wanted)))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::Language;

    #[test]
    fn each_language_takes_its_own_accent_and_never_another_language() {
        let tags = ["en-029", "pt-PT", "pt_BR", "zh-HK", "cmn", "en-US", "de", "frr", "es-MX"];
        let best = |tag| Words::of(Language::among([tag])).best_voice(&tags).map(|at| tags[at]);
        let found = ["en", "pt", "zh", "de", "es", "fr", "uk"].map(best);
        let wanted = ["en-US", "pt_BR", "cmn", "de", "es-MX"].map(Some);
        assert_eq!((&found[..5], &found[5..]), (&wanted[..], &[None, None][..]));
    }
}
