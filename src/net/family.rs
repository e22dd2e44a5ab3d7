//! A family's album on a server: its link, its messages, and how one device stays in step with it.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Address, BadAddress, ServerUrl, Token, Why};
use crate::{album::Album, record::RecordError};

const KEY_PARAMETER: &str = "album=";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct FamilyLink {
    pub(crate) server: ServerUrl,
    pub(crate) key: Token,
}

impl FamilyLink {
    /// A browser sends a link's fragment to no server, so it is in no log.
    pub(crate) fn fragment(&self) -> String {
        format!("{KEY_PARAMETER}{}", String::from(self.key))
    }

    pub(crate) fn key_in(fragment: &str) -> Option<Token> {
        let (_, rest): (&str, &str) = fragment.split_once(KEY_PARAMETER)?;
        Token::parse(rest.split(|it: char| !it.is_ascii_alphanumeric()).next()?)
    }
}

impl fmt::Display for FamilyLink {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}#{}", self.server.as_str(), self.fragment())
    }
}

impl FromStr for FamilyLink {
    type Err = BadAddress;

    fn from_str(text: &str) -> Result<Self, BadAddress> {
        let key: Token = Self::key_in(text).ok_or(BadAddress::NoKey)?;
        Ok(Self { server: Address::typed(text)?.server().ok_or(BadAddress::NotALink)?, key })
    }
}

/// Each can be asked for again, if its answer is lost.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(tag = "t", rename_all = "snake_case")]
pub(crate) enum AlbumDeed {
    /// Only this makes an album, so no device brings back one that was deleted.
    Keep,
    #[default]
    Sync,
    ChangeKey {
        new_key: Token,
    },
    Delete,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct AlbumRequest {
    #[serde(flatten)]
    pub(crate) deed: AlbumDeed,
    pub(crate) key: Token,
    /// The version that the sender has.
    pub(crate) since: Option<i64>,
    /// To be merged in.
    pub(crate) album: Option<Value>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "t", rename_all = "snake_case")]
pub(crate) enum AlbumReply {
    Album(AlbumCopy),
    Deleted,
    No { why: Why, text: String },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct AlbumCopy {
    pub(crate) version: i64,
    /// `None` if the sender has this version.
    pub(crate) album: Option<Value>,
    pub(crate) link: String,
    pub(crate) qr: Vec<String>,
}

/// The server's copy, as one device last saw it. An exchange is a question, and then perhaps an offer.
#[derive(Default)]
pub(crate) struct AlbumSync {
    version: Option<i64>,
    theirs: Album,
}

impl AlbumSync {
    /// It has no album in it, since on another Wi-Fi this address is another family's computer.
    pub(crate) fn question(&self, key: Token, deed: AlbumDeed) -> AlbumRequest {
        AlbumRequest { deed, key, since: self.version, album: None }
    }

    /// Gives the server's album, to be merged into ours.
    pub(crate) fn hear(&mut self, copy: &AlbumCopy) -> Result<&Album, RecordError> {
        if let Some(album) = &copy.album {
            self.theirs = Album::parse(&album.to_string())?;
        }
        self.version = Some(copy.version);
        Ok(&self.theirs)
    }

    /// `None` if the server lacks nothing of ours.
    pub(crate) fn offer(&self, key: Token, ours: &Album) -> Option<AlbumRequest> {
        let album: Value = (*ours != self.theirs).then(|| ours.to_value())?;
        Some(AlbumRequest { album: Some(album), ..self.question(key, AlbumDeed::Sync) })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_familys_link_is_read_as_it_comes_out_of_a_chat() {
        let link = format!("http://192.168.1.5:8080/#album={}", "9f".repeat(16));
        for typed in [
            link.clone(),
            format!("\u{FEFF} {link}.\r\n"),
            format!("Our album: <{link}> Keep it!"),
            format!("Ours is {}", link.replace("http://", "")),
            link.replace('#', "?room=KTRWBX#").replace("9f", "9F"),
        ] {
            assert_eq!(typed.parse::<FamilyLink>().unwrap().to_string(), link, "{typed}");
        }
        for keyless in ["http://192.168.1.5:8080/?room=KTRWBX", &link[..link.len() - 1], ""] {
            assert_eq!(keyless.parse::<FamilyLink>(), Err(BadAddress::NoKey));
        }
    }
}
