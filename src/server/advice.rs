//! Log lines for a host whose proxy or options are wrong, which players could only guess at.

use std::time::Duration;

use governor::{DefaultKeyedRateLimiter, Quota};

/// Anyone can cause one, so none is repeated sooner.
const PAUSE: Duration = Duration::from_mins(10);

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Advice {
    NoUpgrade,
    OtherOrigin,
    UnknownName,
    UnnamedProxy,
    NotLocal,
}

impl Advice {
    fn line(self) -> &'static str {
        match self {
            Self::NoUpgrade => {
                "a WebSocket came without its Upgrade header. A proxy must use HTTP/1.1, and pass \
                 on Upgrade, Connection and Host"
            }
            Self::OtherOrigin => {
                "a page was refused because its Origin is not its Host. Behind a proxy, pass on the \
                 Host header, or give --public-url"
            }
            Self::UnknownName => {
                "a page was refused because its Host is not a local name. If the name is yours, give \
                 it as --public-url"
            }
            Self::UnnamedProxy => {
                "X-Forwarded-For was ignored, so a proxy's players share one address's limits. If \
                 the proxy is yours, name it with --trusted-proxy"
            }
            Self::NotLocal => {
                "a connection from outside the local network was refused. To answer everyone, give \
                 --listen"
            }
        }
    }
}

pub(super) struct Adviser(DefaultKeyedRateLimiter<Advice>);

impl Default for Adviser {
    fn default() -> Self {
        Self(DefaultKeyedRateLimiter::keyed(Quota::with_period(PAUSE).expect("it is not zero")))
    }
}

impl Adviser {
    pub(super) fn give(&self, advice: Advice) {
        if self.0.check_key(&advice).is_ok() {
            tracing::warn!("{}", advice.line());
        }
    }
}
