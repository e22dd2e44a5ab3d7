//! The family's album that this device stays in step with, if any. docs/formats.md describes the file.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::{
    net::{AlbumDeed, FamilyLink, Token},
    record::{self, RecordError, stable_hash},
    storage::Stored,
};

const FORMAT: u64 = 1;
const DECLINED_KEPT: usize = 50;

#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Family {
    pub(crate) membership: Option<Membership>,
    /// So that hosting makes no copy again once the family has deleted it.
    pub(crate) has_had_one: bool,
    /// Hashes of the keys of families whose guest this device is, the latest first.
    declined: Vec<u64>,
    /// The album's stamp when it was last saved to a file, or that was offered.
    pub(crate) saved_at: u64,
    /// The format, and whatever a later release has added.
    #[serde(flatten)]
    rest: Map<String, Value>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Membership {
    #[serde(flatten)]
    pub(crate) link: FamilyLink,
    /// It is stored until the server has answered, so that no key is lost with an answer.
    #[serde(default)]
    pub(crate) to_do: AlbumDeed,
    /// The server had no such album. The key is kept, in case a backup brings it back.
    #[serde(default)]
    pub(crate) missing: bool,
}

impl Family {
    pub(crate) fn join(&mut self, link: FamilyLink, to_do: AlbumDeed) {
        self.membership = Some(Membership { link, to_do, missing: false });
        self.has_had_one = true;
    }

    /// `None` unless it worked when it was last tried.
    pub(crate) fn link(&self) -> Option<&FamilyLink> {
        self.membership
            .as_ref()
            .filter(|it: &&Membership| !it.missing)
            .map(|it: &Membership| &it.link)
    }

    pub(crate) fn decline(&mut self, key: Token) {
        self.declined.insert(0, hash_of(key));
        self.declined.truncate(DECLINED_KEPT);
    }

    pub(crate) fn has_declined(&self, key: Token) -> bool {
        self.declined.contains(&hash_of(key))
    }
}

fn hash_of(key: Token) -> u64 {
    stable_hash(String::from(key).as_bytes())
}

impl Stored for Family {
    const FILE: &str = "family.json";

    fn read(text: &str) -> Result<Self, RecordError> {
        record::read_whole(text, FORMAT)
    }

    fn combined(before: &Self, ours: &Self, mut theirs: Self) -> Self {
        if ours.membership != before.membership {
            theirs.membership.clone_from(&ours.membership);
        }
        for hash in ours.declined.iter().filter(|it: &&u64| !before.declined.contains(it)) {
            theirs.declined.insert(0, *hash);
        }
        theirs.has_had_one |= ours.has_had_one;
        theirs.saved_at = theirs.saved_at.max(ours.saved_at);
        theirs
    }

    fn written(&self) -> String {
        let mut stamped: Self = self.clone();
        stamped.rest.insert("format".to_owned(), FORMAT.into());
        serde_json::to_string_pretty(&stamped).expect("it is plain data")
    }
}
