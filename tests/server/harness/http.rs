//! Plain requests, and their answers.

use serde_json::Value;
use ureq::{
    Agent,
    http::{HeaderMap, Request},
};

use super::{DEADLINE, Server};

#[derive(Debug)]
pub struct Answer {
    pub status: u16,
    pub headers: HeaderMap,
    pub text: String,
}

/// It keeps no connection, which the server might close just as it was used again.
pub(super) fn agent() -> Agent {
    let config = Agent::config_builder().proxy(None).http_status_as_error(false);
    config.max_idle_connections(0).timeout_global(Some(DEADLINE)).build().into()
}

impl Server {
    /// A POST if it has a body.
    pub fn request(&self, path: &str, headers: &[(&str, &str)], body: Option<&[u8]>) -> Answer {
        let request = Request::builder().uri(format!("http://{}{path}", self.address));
        let request = headers.iter().fold(request, |it, &(name, value)| it.header(name, value));
        let response = match body {
            Some(body) => self.agent.run(request.method("POST").body(body).unwrap()),
            None => self.agent.run(request.body(()).unwrap()),
        };
        let (head, mut body) = response.unwrap().into_parts();
        Answer {
            status: head.status.as_u16(),
            headers: head.headers,
            text: body.read_to_string().unwrap(),
        }
    }

    pub fn get(&self, path: &str) -> Answer {
        self.request(path, &[], None)
    }

    /// One that has not been counted yet is 0.
    pub fn metric(&self, name: &str) -> u64 {
        let metrics = self.get("/metrics");
        assert_eq!(metrics.status, 200);
        let value = |line: &str| line.strip_prefix(name)?.strip_prefix(' ')?.parse().ok();
        metrics.text.lines().find_map(value).unwrap_or(0)
    }
}

impl Answer {
    pub fn header(&self, name: &str) -> Option<&str> {
        self.headers.get(name).map(|value| value.to_str().unwrap())
    }

    /// Checks that all went well, and gives the JSON.
    #[track_caller]
    pub fn ok(&self) -> Value {
        assert_eq!(self.status, 200, "{}", self.text);
        self.text.parse().unwrap()
    }

    /// Gives the refusal's words.
    #[track_caller]
    pub fn is_refused(&self, status: u16, why: &str) -> String {
        assert_eq!(self.status, status, "{}", self.text);
        let no: Value = self.text.parse().unwrap();
        assert!(no["t"] == "no" && no["why"] == why, "{no}");
        no["text"].as_str().unwrap().to_owned()
    }
}
