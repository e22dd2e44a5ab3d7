//! Any message is read back as it was written, and no damage to one makes its reader panic.
//! `PROPTEST_CASES=1000000 cargo test message` fuzzes these and the server's own reader.

use std::fmt::Debug;

use proptest::{
    collection::vec,
    option,
    prelude::*,
    sample::{Index, select},
    test_runner::RngSeed,
};
use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Value, json};

use super::*;
use crate::{
    plan::{GameSettings, PlannedSeat, SeatChange, Who, Whom},
    record::{Deed, Record, SeatsDeed},
    rules::{
        AdvantageRequest, Creature, Dice, Entrant, GardenSize, Item, Level, Name, Seat, Square,
    },
};

const RECORDS: [&str; 3] = [
    include_str!("../../tests/fixtures/format-1.json"),
    include_str!("../../tests/fixtures/format-1-won.json"),
    include_str!("../../tests/fixtures/format-2.json"),
];

pub(crate) fn seeded() -> ProptestConfig {
    ProptestConfig {
        rng_seed: RngSeed::Fixed(248),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

fn any_of<T: Clone + Debug + 'static>(all: impl IntoIterator<Item = T>) -> BoxedStrategy<T> {
    select(Vec::from_iter(all)).boxed()
}

fn any_text() -> impl Strategy<Value = String> {
    vec(any::<char>(), 0..30).prop_map(String::from_iter)
}

fn any_seat() -> impl Strategy<Value = Seat> {
    any_of(Seat::all(10))
}

fn any_whom() -> impl Strategy<Value = Whom> {
    let who = any::<u64>().prop_map(|number| Who::try_from(format!("{number:x}")).unwrap());
    (any_seat(), option::of(who)).prop_map(|(seat, who)| Whom { seat, who })
}

fn any_square() -> impl Strategy<Value = Square> {
    any::<[u8; 2]>().prop_map(Square::from)
}

fn any_face() -> impl Strategy<Value = Option<Creature>> {
    option::of(any_of(Creature::ALL))
}

fn any_code() -> impl Strategy<Value = Code> {
    "[BCDFGHJKLMNPQRSTVWXZ]{6}".prop_map(|letters| Code::typed(&letters).unwrap())
}

fn any_id() -> impl Strategy<Value = CommandId> {
    prop_oneof![any_text().prop_map(CommandId::Text), any::<i64>().prop_map(CommandId::Number)]
}

fn any_settings() -> impl Strategy<Value = GameSettings> {
    (3..=64_i64, vec(any_square(), 0..4), any::<bool>(), 0..4_usize).prop_map(
        |(side, ponds, real_dice, rabbit)| {
            let team = ["", "sleepy", "greedy", "9999"][rabbit].parse().ok();
            let size = GardenSize::try_from(side).unwrap();
            GameSettings { size, ponds, real_dice, team, at_once: side % 2 == 0 }
        },
    )
}

pub(crate) fn any_request() -> impl Strategy<Value = Request> {
    let token = any::<[u8; 16]>().prop_map(Token::from);
    let hello = (option::of(any_code()), option::of(any_settings()), option::of(token));
    prop_oneof![
        3 => hello.prop_map(|(room, open, token)| Request::Hello(Hello { language: None, protocol: PROTOCOL, room, open, token })),
        1 => any_of([Request::Ping, Request::Active, Request::Sync]),
        1 => any_of(Reaction::ALL).prop_map(|picture| Request::React { picture }),
    ]
}

pub(crate) fn any_command() -> impl Strategy<Value = Command> {
    let (name, level) = (|| option::of(any_text()), || any_of(Level::ALL));
    let edit =
        (any_whom(), name(), any_face(), option::of(level()), any::<(Option<bool>, Option<u8>)>());
    let of_a_seat = |whom: Whom| {
        any_of([
            CommandKind::Remove(whom),
            CommandKind::StandIn(whom),
            CommandKind::HandOver(whom),
            CommandKind::Claim(whom),
        ])
    };
    let mover =
        || option::of(any_whom()).prop_map(|whom| whom.map(Mover::from).unwrap_or_default());
    let kind = prop_oneof![
        (any_text(), any_face()).prop_map(|(name, face)| CommandKind::Join { name, face }),
        (level(), name(), any_face()).prop_map(|(level, name, face)| CommandKind::AddBot {
            level,
            name,
            face
        }),
        edit.prop_map(|(whom, name, face, level, (fence, head_start))| {
            CommandKind::Edit(SeatChange {
                whom,
                name,
                face,
                level,
                fence,
                seedlings: fence,
                little: fence.map(|it| !it),
                head_start,
            })
        }),
        any_whom().prop_flat_map(of_a_seat),
        (any_text(), any_face()).prop_map(|(name, face)| CommandKind::Wait { name, face }),
        any_settings().prop_map(CommandKind::Set),
        (option::of(any_of(Dice::all())), mover())
            .prop_map(|(dice, mover)| CommandKind::Roll { dice, mover }),
        (any_square(), mover()).prop_map(|(square, mover)| CommandKind::Plant { square, mover }),
        mover().prop_map(CommandKind::Undo),
        any_of([
            CommandKind::Leave,
            CommandKind::Start,
            CommandKind::Lobby,
            CommandKind::GiveUp,
            CommandKind::Close
        ]),
    ];
    (any_id(), any::<Option<u64>>(), kind).prop_map(|(id, at, kind)| Command { id, at, kind })
}

/// Its `v` is small, so that one often follows another.
fn any_progress() -> impl Strategy<Value = Progress> {
    let plant = (any_of([Item::Flower, Item::Tree]), any_square()).prop_map(|(item, first_fit)| {
        Task::Plant { item, first_fit, gift_for: usize::from(first_fit.row).try_into().ok() }
    });
    let next = (any_seat(), any::<u64>(), prop_oneof![Just(Task::Roll), plant])
        .prop_map(|(seat, at, task)| Next { seat, at, task });
    (0..4_u64, any::<u64>(), vec(next, 0..3))
        .prop_map(|(v, at, awaited)| Progress::new(v, at, awaited))
}

fn any_seat_state() -> impl Strategy<Value = SeatState> {
    let entrant = (any_of(Name::ready_made()), option::of(any_of(Level::ALL)), any_face());
    (entrant, any::<(bool, u8, bool, bool, u32)>()).prop_map(|((name, bot, face), rest)| {
        let (fence, head_start, stand_in, open, wins) = rest;
        let planned = PlannedSeat::named(
            Entrant { name, bot, face },
            AdvantageRequest { fence, seedlings: fence, little: !fence, head_start },
        );
        SeatState { planned, stand_in, open, left: false, wins }
    })
}

fn any_state() -> impl Strategy<Value = Reply> {
    let record = any_of(RECORDS).prop_map(|text| serde_json::from_str::<Record>(text).unwrap());
    let invitation = (any_code(), any_text(), vec("[01]{3}", 0..3));
    let places = (vec(any_seat(), 0..3), any::<bool>(), option::of(any_seat()));
    let game = (any_progress(), any_settings(), vec(any_seat_state(), 0..3), option::of(record));
    (invitation, places, game).prop_map(|((room, link, qr), (you, hosting, host), game)| {
        let (progress, settings, seats, record) = game;
        let state = RoomState {
            room,
            progress,
            link,
            qr,
            ahead: Vec::from_iter(
                host.map(|seat| SeatsDeed { seat, deed: Deed::Plant { at: Square::new(1, 2) } }),
            ),
            seats_at: vec![7; you.len()],
            also_filled: you.clone(),
            devices: you.len(),
            you,
            hosting,
            host,
            settings,
            seats,
            record,
            waiting: Vec::new(),
            you_wait: false,
            result: None,
        };
        Reply::State(Box::new(state))
    })
}

fn any_reply() -> impl Strategy<Value = Reply> {
    let step = prop_oneof![
        (any_of(Dice::all()), option::of(any_square()))
            .prop_map(|(dice, eaten)| Deed::Roll { dice, bite: eaten }),
        any_square().prop_map(|planted| Deed::Plant { at: planted }),
    ];
    let why = || any_of([Why::Stale, Why::NotYourTurn, Why::Unavailable, Why::Restarting]);
    let presence = (vec(any_seat(), 0..3), any::<usize>(), any::<bool>());
    prop_oneof![
        any_state().boxed(),
        (any_progress(), any_seat(), step).prop_map(|(progress, seat, deed)| Reply::Step {
            progress,
            step: SeatsDeed { seat, deed }
        }),
        (any_progress(), any_seat()).prop_map(|(progress, seat)| Reply::Undone { progress, seat }),
        presence.prop_map(|(seats, watching, host_away)| Reply::Here(Presence {
            seats,
            watching,
            host_away,
            ..Presence::default()
        })),
        (any_seat(), any_of(Reaction::ALL))
            .prop_map(|(seat, picture)| Reply::Reaction { seat, picture }),
        (any_id(), any::<u64>()).prop_map(|(id, v)| Reply::Ok { id, v }),
        (option::of(any_id()), why(), any_text()).prop_map(|(id, why, text)| Reply::No {
            id,
            why,
            text
        }),
        any::<u64>().prop_map(|v| Reply::Pong { v }),
        (why(), any_text(), any::<bool>()).prop_map(|(why, text, retry)| Reply::Bye {
            why,
            text,
            retry
        }),
    ]
}

/// A message with one of its values replaced, or a few of its bytes, or else any bytes at all.
pub(crate) fn damaged<T: Serialize + Debug>(
    messages: impl Strategy<Value = T>,
) -> impl Strategy<Value = Vec<u8>> {
    let odd_value = prop_oneof![
        any_of([
            json!(null),
            json!(true),
            json!([]),
            json!({}),
            json!([[]]),
            json!(0.5),
            json!(u64::MAX)
        ]),
        (-1..300_i64).prop_map(Value::from),
        any_text().prop_map(Value::from),
    ];
    let bytes = |most: usize| vec(any::<u8>(), 0..most);
    let harm = (0..5, any::<Index>(), odd_value, bytes(4), bytes(200));
    (messages, harm).prop_map(|(message, (kind, place, odd_value, few, many))| {
        let mut message = json!(message);
        let mut text = message.to_string().into_bytes();
        match kind {
            0 => many,
            1 => {
                let start = place.index(text.len());
                text.splice(start..text.len().min(start + 2), few);
                text
            }
            _ => {
                let all = pointers(&message);
                *message.pointer_mut(&all[place.index(all.len())]).unwrap() = odd_value;
                message.to_string().into_bytes()
            }
        }
    })
}

/// To a value and everything in it.
fn pointers(value: &Value) -> Vec<String> {
    let parts: Vec<(String, &Value)> = match value {
        Value::Array(items) => (0..).map(|index: usize| index.to_string()).zip(items).collect(),
        Value::Object(fields) => fields.iter().map(|(key, field)| (key.clone(), field)).collect(),
        _ => Vec::new(),
    };
    let within = parts.iter().flat_map(|(key, part)| {
        pointers(part).into_iter().map(move |rest| format!("/{key}{rest}"))
    });
    within.chain([String::new()]).collect()
}

fn assert_round_trip<T: Serialize + DeserializeOwned + PartialEq + Debug>(message: &T) {
    let text = serde_json::to_string(message).unwrap();
    assert_eq!(&serde_json::from_str::<T>(&text).unwrap(), message, "{text}");
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_clients_message_round_trips(request in any_request(), command in any_command()) {
        assert_round_trip(&request);
        assert_round_trip(&command);
    }

    #[test]
    fn a_servers_message_round_trips(reply in any_reply()) {
        assert_round_trip(&reply);
    }

    #[test]
    fn a_client_is_whole_again_at_the_first_state_after_any_damaged_messages(
        first in any_state(),
        replies in vec(damaged(prop_oneof![any_state().boxed(), any_reply().boxed()]), 1..6),
    ) {
        let (mut follower, state) = (Follower::default(), json!(first).to_string());
        follower.receive(&state);
        for bytes in replies {
            follower.receive(&String::from_utf8_lossy(&bytes));
        }
        follower.receive(&state);
        let held = follower.state().map(|state| Reply::State(Box::new(state.clone())));
        assert_eq!(held, Some(first));
    }
}
