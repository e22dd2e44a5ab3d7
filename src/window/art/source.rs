//! Where a sprite's bytes are. A desktop binary holds them all, so that it plays alone from any
//! folder. A browser's holds none.

#[derive(Clone, Copy)]
pub(super) struct Source {
    #[cfg(any(test, target_arch = "wasm32"))]
    pub(super) name: &'static str,
    #[cfg(not(target_arch = "wasm32"))]
    pub(super) png: &'static [u8],
}

#[cfg(any(test, target_arch = "wasm32"))]
impl super::Art {
    /// Of its file, without `.png`.
    pub(crate) fn name(self) -> &'static str {
        self.source().name
    }
}

#[cfg(not(target_arch = "wasm32"))]
impl Source {
    pub(super) fn bytes(self) -> &'static [u8] {
        self.png
    }
}

#[cfg(target_arch = "wasm32")]
mod fetched {
    use std::{cell::RefCell, collections::BTreeMap};

    use wasm_bindgen::prelude::wasm_bindgen;

    #[wasm_bindgen(js_namespace = gardenPage)]
    extern "C" {
        /// For one that has not arrived, the page hurries it and sends `sprites` when it has.
        #[wasm_bindgen(js_name = takeSprite)]
        fn take_sprite(name: &str) -> Option<Vec<u8>>;
    }

    thread_local!(static TAKEN: RefCell<BTreeMap<&'static str, &'static [u8]>> = RefCell::default());

    impl super::Source {
        /// Empty until they have arrived.
        pub(in crate::window::art) fn bytes(self) -> &'static [u8] {
            TAKEN.with_borrow_mut(|taken: &mut BTreeMap<&str, &[u8]>| {
                if !taken.contains_key(self.name)
                    && let Some(png) = take_sprite(self.name)
                {
                    taken.insert(self.name, png.leak());
                }
                taken.get(self.name).copied().unwrap_or_default()
            })
        }
    }
}
