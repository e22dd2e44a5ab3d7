//! Where a sprite's bytes are. A desktop binary holds them all, so that it plays alone from any
//! folder. A browser fetches those in `later/` once the first screen is up.

use std::{collections::BTreeMap, sync::RwLock};

static FETCHED: RwLock<BTreeMap<&str, &[u8]>> = RwLock::new(BTreeMap::new());

#[derive(Clone, Copy)]
pub(super) enum Source {
    Embedded(&'static [u8]),
    Fetched(&'static str),
}

impl Source {
    /// Called when compiling, so that bytes which it drops are not in the binary.
    pub(super) const fn of(name: &'static str, png: &'static [u8]) -> Self {
        match name.as_bytes() {
            [b'l', b'a', b't', b'e', b'r', b'/', ..] if cfg!(target_arch = "wasm32") => {
                Self::Fetched(name)
            }
            _ => Self::Embedded(png),
        }
    }

    /// Empty until they have arrived.
    pub(super) fn bytes(self) -> &'static [u8] {
        match self {
            Self::Embedded(png) => png,
            Self::Fetched(name) => {
                FETCHED.read().expect("it is only added to").get(name).copied().unwrap_or_default()
            }
        }
    }
}

#[cfg(target_arch = "wasm32")]
impl super::Art {
    pub(crate) fn files_to_fetch() -> impl Iterator<Item = &'static str> {
        Self::all().into_iter().filter_map(|art| match art.source() {
            Source::Embedded(_) => None,
            Source::Fetched(name) => Some(name),
        })
    }

    pub(crate) fn receive(file: &'static str, png: Vec<u8>) {
        FETCHED.write().expect("it is only added to").insert(file, png.leak());
    }
}
