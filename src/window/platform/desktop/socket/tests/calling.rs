use std::{
    io::Write,
    net::{SocketAddr, TcpStream},
    sync::mpsc::{Receiver, channel},
    thread,
    time::Duration,
};

use tokio::{
    sync::mpsc::{UnboundedSender, unbounded_channel},
    time::timeout,
};
use tungstenite::{Message, WebSocket};

use super::{
    super::caller::{Caller, End, FIRST_RETRY, Patience},
    listen,
};
use crate::{
    net::ServerUrl,
    window::session::{Outage, SocketEvent, SocketOrder},
};

const BRIEF: Duration = Duration::from_millis(100);
/// A test that waits this long has failed.
const TOO_LONG: Duration = Duration::from_secs(60);
const NEVER: Duration = Duration::from_secs(3600);
const STATE: &str = r#"{"t":"state","v":1}"#;
const PONG: &str = r#"{"t":"pong","v":1}"#;
const COME_BACK: &str = r#"{"t":"bye","why":"restarting","text":"Soon","retry":true}"#;
const STAY_AWAY: &str = r#"{"t":"bye","why":"no_room","text":"Gone","retry":false}"#;

fn calling(server: SocketAddr) -> (Caller, UnboundedSender<SocketOrder>, Receiver<SocketEvent>) {
    let (orders, ordered) = unbounded_channel();
    let (events, heard) = channel();
    let server = ServerUrl::typed(&server.to_string()).unwrap();
    let tell = move |event| events.send(event).unwrap();
    let mut caller = Caller::new(&server, "Hello".into(), ordered, tell);
    caller.patience = Patience { first_text: NEVER, silence: NEVER, pong: NEVER };
    (caller, orders, heard)
}

async fn end_of_attempt(caller: &mut Caller) -> End {
    timeout(TOO_LONG, caller.attempt()).await.expect("it ends by itself").unwrap_err()
}

fn reply(stream: TcpStream, text: &str) -> WebSocket<TcpStream> {
    let mut socket = tungstenite::accept(stream).unwrap();
    assert_eq!(socket.read().unwrap(), Message::text("Hello"));
    socket.send(text.into()).unwrap();
    socket
}

/// Until the caller hangs up. Gives the texts that it sent meanwhile.
fn keep_pinging(mut socket: WebSocket<TcpStream>) -> Vec<String> {
    let mut texts = Vec::new();
    loop {
        let _ = socket.send(Message::Ping("".into()));
        match socket.read() {
            Ok(Message::Text(text)) => texts.push(text.to_string()),
            Ok(_) => thread::sleep(BRIEF / 20),
            Err(_) => return texts,
        }
    }
}

#[tokio::test]
async fn the_wait_doubles_to_ten_seconds_and_only_a_state_starts_it_over() {
    let mut replies = [PONG, COME_BACK, STATE].into_iter();
    let server = listen(3, move |stream| drop(reply(stream, replies.next().unwrap())));
    let (mut caller, _orders, _heard) = calling(server);
    for longest in [250, 500, 1000, 2000, 4000, 8000, 10_000, 10_000].map(Duration::from_millis) {
        assert!((longest / 2..=longest).contains(&caller.next_wait()), "{longest:?}");
    }
    for retry in [Duration::from_secs(10), Duration::from_secs(10), FIRST_RETRY] {
        assert_eq!(end_of_attempt(&mut caller).await, End::Lost(Outage::Unreachable));
        assert_eq!(caller.retry, retry);
    }
}

#[test]
fn each_loss_has_its_cause_and_a_last_goodbye_is_no_loss() {
    let mut replies = [None, Some(COME_BACK), Some(STAY_AWAY)].into_iter();
    let server = listen(3, move |mut stream| match replies.next().unwrap() {
        Some(text) => drop(reply(stream, text)),
        None => {
            stream.peek(&mut [0]).unwrap();
            stream.write_all(b"HTTP/1.1 403 Forbidden\r\n\r\n").unwrap();
            let _ = std::io::copy(&mut stream, &mut std::io::sink());
        }
    });
    let (mut caller, _orders, heard) = calling(server);
    caller.retry = Duration::ZERO;
    thread::spawn(move || caller.run());
    let events = heard.iter().take(5).map(|event| match event {
        SocketEvent::Text(text) => text,
        SocketEvent::Lost(outage) => format!("{outage:?}"),
    });
    assert_eq!(Vec::from_iter(events), ["Blocked", COME_BACK, "Unreachable", STAY_AWAY]);
}

#[tokio::test]
async fn an_attempt_with_no_text_runs_out_whether_or_not_its_socket_opens() {
    let mute = listen(1, |mut stream| drop(std::io::copy(&mut stream, &mut std::io::sink())));
    let open = listen(1, |stream| drop(tungstenite::accept(stream).map(keep_pinging)));
    for server in [mute, open] {
        let (mut caller, _orders, _heard) = calling(server);
        caller.patience.first_text = BRIEF;
        assert_eq!(end_of_attempt(&mut caller).await, End::Lost(Outage::Unreachable));
    }
}

#[tokio::test]
async fn a_server_that_sends_only_frames_is_pinged_once_and_given_up() {
    let (note, texts) = channel();
    let server = listen(1, move |stream| note.send(keep_pinging(reply(stream, STATE))).unwrap());
    let (mut caller, _orders, _heard) = calling(server);
    caller.patience = Patience { first_text: NEVER, silence: BRIEF, pong: BRIEF };
    assert_eq!(end_of_attempt(&mut caller).await, End::Lost(Outage::Unreachable));
    assert_eq!(texts.recv().unwrap(), [r#"{"t":"ping"}"#]);
}

#[tokio::test]
async fn a_socket_that_opens_after_the_game_has_left_says_no_hello() {
    let (note, texts) = channel();
    let server = listen(1, move |stream| {
        note.send(keep_pinging(tungstenite::accept(stream).unwrap())).unwrap();
    });
    let (mut caller, orders, _heard) = calling(server);
    drop(orders);
    assert_eq!(end_of_attempt(&mut caller).await, End::ForGood);
    assert_eq!(texts.recv().unwrap(), [""; 0]);
}
