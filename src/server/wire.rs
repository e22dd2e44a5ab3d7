//! Messages as text.

use std::{collections::HashMap, sync::LazyLock};

use axum::extract::ws::Utf8Bytes;
use serde::{Deserialize, de::DeserializeOwned};
use serde_json::Value;

use super::limits::{ID_BYTES, MESSAGE_BYTES};
use crate::{
    net::{Command, CommandId, FIRST_PROTOCOL, PROTOCOL, Rejection, Reply, Request},
    record::without_byte_order_mark,
    words::{Language, Words, say},
};

static WORDS: LazyLock<HashMap<Language, Words>> =
    LazyLock::new(|| Language::all().map(|it| (it, Words::of(it))).collect());

#[derive(Debug, PartialEq)]
pub(super) enum Incoming {
    Request(Request),
    Command(Command),
}

/// A refusal, with the `id` of what it refuses if that can be read.
pub(super) type Refused = (Option<CommandId>, Rejection);

pub(super) fn read(bytes: &[u8]) -> Result<Incoming, Refused> {
    let message: Value = json(bytes).map_err(|rejection| (None, rejection))?;
    let is_short = |id: &CommandId| !matches!(id, CommandId::Text(text) if text.len() > ID_BYTES);
    let id = CommandId::deserialize(&message["id"]).ok().filter(is_short);
    let incoming = match message["t"].as_str() {
        // Another protocol's hello may have any shape.
        Some("hello")
            if message["protocol"] != PROTOCOL && message["protocol"] != FIRST_PROTOCOL =>
        {
            Err(Rejection::OldClient)
        }
        Some("hello" | "ping" | "active" | "sync" | "react") => {
            shaped(&message).map(Incoming::Request)
        }
        _ => shaped(&message).and_then(|command: Command| match is_short(&command.id) {
            true => Ok(Incoming::Command(command)),
            false => Err(Rejection::Malformed("bad-id".to_owned())),
        }),
    };
    incoming.map_err(|rejection| (id, rejection))
}

pub(super) fn json<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Rejection> {
    if bytes.len() > MESSAGE_BYTES {
        return Err(too_large());
    }
    json_of_any_length(bytes)
}

pub(super) fn json_of_any_length<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Rejection> {
    let text = str::from_utf8(bytes).map_err(malformed)?;
    serde_json::from_str(without_byte_order_mark(text)).map_err(malformed)
}

fn shaped<T: DeserializeOwned>(message: &Value) -> Result<T, Rejection> {
    T::deserialize(message).map_err(malformed)
}

fn malformed(error: impl ToString) -> Rejection {
    Rejection::Malformed(error.to_string())
}

pub(super) fn too_large() -> Rejection {
    Rejection::TooLarge { most_bytes: MESSAGE_BYTES }
}

pub(super) fn text(reply: &Reply) -> Utf8Bytes {
    serde_json::to_string(reply).expect("a reply is plain data").into()
}

pub(super) fn no((id, rejection): Refused, language: Language) -> Reply {
    Reply::No { id, why: rejection.why(), text: WORDS[&language].rejection(&rejection) }
}

pub(super) fn bye(reason: &Rejection, language: Language) -> Utf8Bytes {
    text(&Reply::Bye {
        why: reason.why(),
        text: WORDS[&language].rejection(reason),
        retry: reason.is_passing(),
    })
}

pub(super) fn no_site(language: Language) -> String {
    say!(WORDS[&language], "serve-no-site")
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use serde_json::json;

    use super::*;
    use crate::net::tests::{any_command, any_request, damaged, seeded};

    fn written(incoming: &Incoming) -> Vec<u8> {
        let message = match incoming {
            Incoming::Request(request) => json!(request),
            Incoming::Command(command) => json!(command),
        };
        message.to_string().into_bytes()
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn a_message_is_read_as_it_was_written(request in any_request(), command in any_command()) {
            for incoming in [Incoming::Request(request), Incoming::Command(command)] {
                assert_eq!(read(&written(&incoming)), Ok(incoming));
            }
        }

        #[test]
        fn a_damaged_message_is_refused_in_words_or_has_one_meaning(
            bytes in prop_oneof![damaged(any_request()), damaged(any_command())],
        ) {
            match read(&bytes) {
                Ok(incoming) => assert_eq!(read(&written(&incoming)), Ok(incoming)),
                Err(refused) => {
                    assert!(matches!(refused.1, Rejection::Malformed(_) | Rejection::OldClient));
                    assert!(matches!(no(refused, Language::default()), Reply::No { text, .. } if !text.is_empty()));
                }
            }
        }
    }
}
