//! The `v` that each recent command made, so that one which is sent again changes nothing.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use super::TokenHash;
use crate::{
    net::CommandId,
    record::stable_hash,
    server::limits::{IDS_A_TOKEN, TOKENS_REMEMBERED},
};

/// An id's hash, and the `v`.
type Answer = (u64, u64);

/// The oldest first, of tokens and of each one's commands.
#[derive(Default, Serialize, Deserialize)]
pub(super) struct Answers(VecDeque<(TokenHash, VecDeque<Answer>)>);

impl Answers {
    pub(super) fn to(&self, by: TokenHash, id: &CommandId) -> Option<u64> {
        let (index, wanted): (usize, u64) = (self.index_of(by)?, hash(id));
        self.0[index].1.iter().find_map(|&(id, v): &Answer| (id == wanted).then_some(v))
    }

    pub(super) fn add(&mut self, by: TokenHash, id: &CommandId, v: u64) {
        let (_, mut own): (TokenHash, VecDeque<Answer>) = (self.index_of(by))
            .and_then(|index: usize| self.0.remove(index))
            .unwrap_or((by, VecDeque::new()));
        push_within(&mut own, (hash(id), v), IDS_A_TOKEN);
        push_within(&mut self.0, (by, own), TOKENS_REMEMBERED);
    }

    fn index_of(&self, token: TokenHash) -> Option<usize> {
        self.0.iter().position(|(other, _): &(TokenHash, VecDeque<Answer>)| *other == token)
    }
}

fn push_within<T>(latest: &mut VecDeque<T>, new: T, most: usize) {
    if latest.len() == most {
        latest.pop_front();
    }
    latest.push_back(new);
}

fn hash(id: &CommandId) -> u64 {
    stable_hash(&serde_json::to_vec(id).expect("an id is plain data"))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::net::Token;

    #[test]
    fn a_busy_token_forgets_its_own_oldest_and_nobody_elses() {
        let [quiet, busy] = [(); 2].map(|()| TokenHash::of(Token::fresh()));
        let mut answers = Answers::default();
        answers.add(quiet, &CommandId::Number(0), 1);
        for number in 0..=IDS_A_TOKEN as i64 {
            answers.add(busy, &CommandId::Number(number), number as u64 + 2);
        }
        let asked = [(quiet, 0), (quiet, 1), (busy, 0), (busy, 1)];
        let known = asked.map(|(by, id)| answers.to(by, &CommandId::Number(id)));
        assert_eq!(known, [Some(1), None, None, Some(3)]);
        assert_eq!(answers.to(quiet, &CommandId::Text("0".into())), None);
    }
}
