//! The voices that are installed in Windows or macOS.

use std::sync::{Arc, Mutex};

use tts::{Error, Tts};

use super::Ending;
use crate::window::state::Voice;

pub(super) struct Service {
    tts: Tts,
    /// Of the line that is being said.
    ending: Arc<Mutex<Option<Ending>>>,
}

fn replace(slot: &Mutex<Option<Ending>>, ending: Option<Ending>) {
    *slot.lock().expect("it is only set") = ending;
}

impl Service {
    pub(super) fn connect() -> Result<Self, Error> {
        let (tts, ending): (Tts, Arc<Mutex<Option<Ending>>>) = (Tts::default()?, Arc::default());
        let slot: Arc<Mutex<Option<Ending>>> = ending.clone();
        tts.on_utterance_end(Some(Box::new(move |_| replace(&slot, None))))?;
        Ok(Self { tts, ending })
    }

    pub(super) fn voices(&mut self) -> Result<Vec<Voice>, Error> {
        let ours = |it: tts::Voice| Voice { id: it.id(), tag: it.language().into_inner() };
        Ok(self.tts.voices()?.into_iter().map(ours).collect())
    }

    pub(super) fn say(&mut self, voice: &Voice, text: &str, ending: Ending) -> Result<(), Error> {
        self.hush()?;
        let found = self.tts.voices()?.into_iter().find(|it: &tts::Voice| it.id() == voice.id);
        self.tts.set_voice(&found.ok_or(Error::OperationFailed)?)?;
        self.tts.speak(text, false)?;
        replace(&self.ending, Some(ending));
        Ok(())
    }

    pub(super) fn hush(&mut self) -> Result<(), Error> {
        self.tts.stop().map(drop)
    }
}
