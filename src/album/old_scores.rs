//! The running scores that `settings.json` once held, and taking them into the album.

use serde::{Deserialize, Serialize};
use serde_json::json;

use super::{Album, scores::CarriedScore};
use crate::{
    record::stable_hash,
    rules::{Entrant, is_default},
};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct OldScores {
    /// Of the gardeners who last finished a game.
    #[serde(skip_serializing_if = "is_default")]
    score: OldScore,
    #[serde(skip_serializing_if = "is_default")]
    earlier_scores: Vec<OldScore>,
    /// The fingerprints of the latest games that were scored, oldest first.
    #[serde(skip_serializing_if = "is_default")]
    counted: Vec<u64>,
    /// An album has listed some of these wins, so no other may take them over.
    #[serde(skip_serializing_if = "is_default")]
    scores_in_album: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct OldScore {
    gardeners: Vec<Entrant>,
    wins: Vec<u32>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    losses: Vec<u32>,
}

impl Album {
    /// Doing it again changes nothing.
    pub(crate) fn carry_over(&mut self, old: &OldScores) {
        let source: u64 = stable_hash(json!(old).to_string().as_bytes());
        let are_wins_new: bool = !self.carried_over && !old.scores_in_album;
        let earlier = old.earlier_scores.iter().rev().map(|score: &OldScore| (score, None));
        let scores = [(&old.score, old.counted.last().copied())].into_iter().chain(earlier);
        for (index, (score, latest)) in (0_u64..).zip(scores) {
            if score.gardeners.is_empty() {
                continue;
            }
            let carried: CarriedScore =
                CarriedScore { wins: score.wins.clone(), losses: score.losses.clone(), latest };
            // Two scores may be of one line-up, under names that read alike.
            self.line_up_of(&score.gardeners).carried.insert(source ^ index, carried);
            for (person, &wins) in score.gardeners.iter().zip(&score.wins) {
                if are_wins_new && person.bot.is_none() {
                    let (_, card) = self.card_for(&person.name);
                    card.face = card.face.or(person.face.map(|face| (0, face)));
                    // By name too, so that two cards' wins add up once the cards are merged.
                    let own: u64 = source ^ stable_hash(person.name.as_read().as_bytes());
                    let total: &mut u32 = card.carried_wins.entry(own).or_default();
                    *total = total.saturating_add(wins);
                }
            }
            self.carried_over = true;
        }
    }
}
