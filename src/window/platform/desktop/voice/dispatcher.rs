//! Linux's Speech Dispatcher, through its socket on this computer.

use std::{thread, time::Duration};

use ssip_client_async::{
    Client, ClientId, ClientName, ClientResult, ClientScope, MessageScope, NotificationType,
    SynthesisVoice,
    fifo::synchronous::{Builder, UnixStream},
};

use super::Ending;
use crate::window::state::Voice;

/// Longer than the longest line, which is the help.
const PATIENCE: Duration = Duration::from_secs(180);

/// Each line has a connection of its own, so that its end cannot arrive among other replies.
pub(super) struct Service {
    control: Client<UnixStream>,
    latest_line: Option<ClientId>,
}

fn open() -> ClientResult<Client<UnixStream>> {
    let mut client: Client<UnixStream> = Builder::new().timeout(PATIENCE).build()?;
    client.set_client_name(ClientName::new("player", env!("CARGO_PKG_NAME")))?.receive()?;
    Ok(client)
}

impl Service {
    /// The service is started on demand, as its own library does.
    pub(super) fn connect() -> ClientResult<Self> {
        let control: Client<UnixStream> = open().or_else(|_| {
            Builder::new().with_spawn()?;
            open()
        })?;
        Ok(Self { control, latest_line: None })
    }

    /// One for each language, since eSpeak lists a hundred variants of each.
    pub(super) fn voices(&mut self) -> ClientResult<Vec<Voice>> {
        let mut voices: Vec<Voice> = Vec::new();
        for SynthesisVoice { name, language, .. } in
            self.control.list_synthesis_voices()?.receive_synthesis_voices()?
        {
            if let Some(tag) = language.filter(|tag| voices.iter().all(|it| it.tag != *tag)) {
                voices.push(Voice { id: name, tag });
            }
        }
        Ok(voices)
    }

    pub(super) fn say(&mut self, voice: &Voice, text: &str, ending: Ending) -> ClientResult<()> {
        self.hush()?;
        let mut line: Client<UnixStream> = open()?;
        self.latest_line = Some(line.history_get_client_id()?.receive_client_id()?);
        line.set_language(ClientScope::Current, &voice.tag)?.receive()?;
        line.set_synthesis_voice(ClientScope::Current, &voice.id)?.receive()?;
        for end in [NotificationType::End, NotificationType::Cancel] {
            line.set_notification(end, true)?.receive()?;
        }
        // A dot at the start of a line means something to the protocol.
        let text: String = format!(" {}", text.replace(['\r', '\n'], " "));
        line.speak()?.check_receiving_data()?.send_line(&text)?.receive_message_id()?;
        thread::spawn(move || {
            let _ = line.receive_event();
            drop(ending);
        });
        Ok(())
    }

    /// Only our own line, and never a screen reader's.
    pub(super) fn hush(&mut self) -> ClientResult<()> {
        if let Some(client) = self.latest_line.take() {
            // It is refused if that line is over. The crate's `Message` is the protocol's client.
            let _ = self.control.cancel(MessageScope::Message(client))?.receive();
        }
        Ok(())
    }
}
