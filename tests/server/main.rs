//! `nancys-garden serve`, used as its clients use it, on loopback. It needs Debian's postgresql,
//! sqlite3, nginx-light, openssl, curl and pebble, which scripts/test installs.

#![cfg(all(feature = "server", target_os = "linux"))]

#[macro_use]
mod harness;

mod albums;
mod at_once;
mod behind_nginx;
mod certificates;
mod comings_and_goings;
mod failures;
mod fairness;
mod games;
mod headers;
mod hosts;
mod idling;
mod lifetimes;
mod limits;
mod malformed;
mod neighbours;
mod reconnecting;
mod restarts;
mod running;
mod seats;
mod space;
mod storage;
mod teams;
mod undo;
