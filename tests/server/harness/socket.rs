//! A client on a WebSocket, which keeps a copy of its room and allows no gap in what it is told.

use std::{
    io::{ErrorKind, Read, Write},
    net::TcpStream,
    time::Instant,
};

use serde_json::{Value, json};
use tungstenite::{
    Error, HandshakeError, Message, WebSocket, client::IntoClientRequest, http::HeaderName,
};

use super::{DEADLINE, Device, Server, next_move, steps_of, token};

pub struct Socket<Stream = TcpStream> {
    inner: WebSocket<Stream>,
    /// The last one, with the `v`, `at` and `next` of every step since.
    pub state: Value,
    pub steps: Vec<Value>,
    pub here: Value,
    pub heard: Vec<Value>,
}

impl Socket {
    pub fn connect(address: &str) -> TcpStream {
        let stream = TcpStream::connect(address).unwrap();
        stream.set_nodelay(true).unwrap();
        stream.set_read_timeout(Some(DEADLINE)).unwrap();
        stream
    }

    /// The error is the status that refused it.
    pub fn with_headers(server: &Server, headers: &[(&str, &str)]) -> Result<Self, u16> {
        let url = format!("ws://{}/api/ws", server.address);
        Self::over(Self::connect(&server.address), &url, headers)
    }

    pub fn unannounced(server: &Server) -> Self {
        Self::with_headers(server, &[]).unwrap()
    }

    /// Says hello, and reads nothing.
    pub fn knock(server: &Server, device: &Device) -> Self {
        let mut socket = Self::unannounced(server);
        socket.hello(&device.room, Some(&device.token));
        socket
    }

    #[track_caller]
    pub fn enter(server: &Server, device: &Device) -> Self {
        Self::knock(server, device).admitted()
    }

    /// With no token.
    #[track_caller]
    pub fn watch(server: &Server, room: &str) -> Self {
        let mut socket = Self::unannounced(server);
        socket.hello(room, None);
        socket.admitted()
    }

    /// Whether nothing at all is waiting to be read.
    pub fn is_silent(&mut self) -> bool {
        self.inner.get_ref().set_nonblocking(true).unwrap();
        let read = self.inner.read();
        self.inner.get_ref().set_nonblocking(false).unwrap();
        matches!(read, Err(Error::Io(error)) if error.kind() == ErrorKind::WouldBlock)
    }
}

impl<Stream: Read + Write> Socket<Stream> {
    pub fn over(stream: Stream, url: &str, headers: &[(&str, &str)]) -> Result<Self, u16> {
        let mut request = url.into_client_request().unwrap();
        for (name, value) in headers {
            request
                .headers_mut()
                .insert(name.parse::<HeaderName>().unwrap(), value.parse().unwrap());
        }
        let (state, steps, here, heard) = Default::default();
        match tungstenite::client(request, stream) {
            Ok((inner, _)) => Ok(Self { inner, state, steps, here, heard }),
            Err(HandshakeError::Failure(Error::Http(answer))) => Err(answer.status().as_u16()),
            Err(error) => panic!("{error}"),
        }
    }

    pub fn hello(&mut self, room: &str, token: Option<&str>) {
        self.say(&json!({"t": "hello", "protocol": 1, "room": room, "token": token}));
    }

    #[track_caller]
    pub fn admitted(mut self) -> Self {
        let first = self.read().unwrap();
        assert_eq!(first["t"], "state", "{first}");
        self.until("here");
        self
    }

    pub fn say(&mut self, message: &Value) {
        self.write(message.to_string().into());
    }

    /// If the server has hung up, the next read shows why.
    pub fn write(&mut self, message: Message) {
        let _ = self.inner.send(message);
    }

    /// `None` once it has closed.
    #[track_caller]
    pub fn read(&mut self) -> Option<Value> {
        let began = Instant::now();
        let message: Value = loop {
            match self.inner.read() {
                Ok(Message::Text(text)) => break text.parse().unwrap(),
                Err(Error::Io(error)) if error.kind() == ErrorKind::Interrupted => {}
                Ok(Message::Close(_)) | Err(_) if began.elapsed() < DEADLINE => return None,
                _ => assert!(
                    began.elapsed() < DEADLINE,
                    "nothing came after {:?}",
                    self.heard.last()
                ),
            }
        };
        match message["t"].as_str().unwrap() {
            "state" => (self.state, self.steps) = (message.clone(), steps_of(&message["record"])),
            "step" => {
                self.advance(&message);
                self.steps.push(json!([message["dice"], message["eaten"], message["planted"]]));
            }
            "undone" => {
                self.advance(&message);
                self.steps.pop();
            }
            "here" => self.here = message.clone(),
            _ => {}
        }
        self.heard.push(message.clone());
        Some(message)
    }

    fn advance(&mut self, message: &Value) {
        assert_eq!(message["v"], self.v() + 1, "{message} does not follow {}", self.state);
        for field in ["v", "at", "next"] {
            self.state[field] = message[field].clone();
        }
    }

    pub fn v(&self) -> u64 {
        self.state["v"].as_u64().unwrap()
    }

    #[track_caller]
    pub fn wait_for(&mut self, is_so: impl Fn(&Self) -> bool) {
        while !is_so(self) {
            assert!(self.read().is_some(), "it closed after {:?}", self.heard.last());
        }
    }

    /// The next message of a kind, or of any of several with `|` between them.
    #[track_caller]
    pub fn until(&mut self, kinds: &str) -> Value {
        let before = self.heard.len();
        let is_wanted = |message: &Value| kinds.split('|').any(|kind| message["t"] == kind);
        self.wait_for(|it| it.heard[before..].last().is_some_and(is_wanted));
        self.heard.last().unwrap().clone()
    }

    /// Gives the answer. A command with no `id` gets a new one, and the `at` of this copy.
    #[track_caller]
    pub fn command(&mut self, mut command: Value) -> Value {
        if command["id"].is_null() {
            (command["id"], command["at"]) = (token().into(), self.state["at"].clone());
        }
        self.say(&command);
        let answer = self.until("ok|no");
        assert_eq!(answer["id"], command["id"], "{answer}");
        answer
    }

    /// Gives the `v` that it made.
    #[track_caller]
    pub fn must(&mut self, command: Value) -> u64 {
        let answer = self.command(command);
        assert_eq!(answer["t"], "ok", "{answer}");
        answer["v"].as_u64().unwrap()
    }

    #[track_caller]
    pub fn ping(&mut self) -> u64 {
        self.say(&json!({"t": "ping"}));
        self.until("pong")["v"].as_u64().unwrap()
    }

    /// Checks that it is sent away and closed, and gives the words.
    #[track_caller]
    pub fn is_dismissed(&mut self, why: &str, may_retry: bool) -> String {
        let bye = self.until("bye");
        assert!(bye["why"] == why && bye["retry"] == may_retry, "{bye}");
        while self.read().is_some() {}
        bye["text"].as_str().unwrap().to_owned()
    }

    /// Makes the next move if one of these has its seat, and otherwise waits for a bot to. False
    /// once the game is won.
    pub fn step(all: &mut [Self]) -> bool {
        let latest = all.iter().map(Self::v).max().unwrap();
        all.iter_mut().for_each(|socket| socket.wait_for(|it| it.v() >= latest));
        let (state, seat) = (all[0].state.clone(), all[0].state["next"]["seat"].clone());
        match all.iter_mut().find(|it| it.state["you"].as_array().unwrap().contains(&seat)) {
            Some(player) => _ = player.must(next_move(&state)),
            None if seat.is_null() => return false,
            None => all[0].wait_for(|it| it.v() > latest),
        }
        true
    }
}
