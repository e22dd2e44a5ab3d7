//! Every sentence that a player reads or hears is a whole Fluent message in locales/en/garden.ftl.
//! The layers below return data, and the front ends turn it into words here.

mod language;

pub(crate) use language::Words;

/// The message with this id. The id and the arguments' names are checked when compiling.
macro_rules! say {
    ($words:expr, $id:literal $(, $name:ident = $value:expr)* $(,)?) => {{
        let loader = $words.loader();
        i18n_embed_fl::fl!(loader, $id $(, $name = $value)*)
    }};
}
pub(crate) use say;

/// Why something was refused or went wrong.
pub(crate) trait Cause {
    /// A whole clause, to follow a colon.
    fn clause(&self, words: &Words) -> String;
}
