//! Every sentence that a player reads or hears is a whole Fluent message in locales/*/garden.ftl.
//! The layers below return data, and the front ends turn it into words here.

mod album;
mod awards;
mod causes;
mod challenges;
mod dice;
mod files;
mod gardeners;
mod hints;
mod keys;
mod language;
mod messages;
mod nancy;
mod narration;
mod online;
mod records;
mod review;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod translation_tests;
mod twists;

pub(crate) use keys::{item_key, outcome_key};
pub(crate) use language::Language;
pub(crate) use messages::Words;
pub(crate) use nancy::Takes;
pub(crate) use narration::Manner;

/// The message with this id. The id and the arguments' names are checked when compiling.
macro_rules! say {
    ($words:expr, $id:literal $(, $name:ident = $value:expr)* $(,)?) => {{
        let loader = $words.loader();
        // `fl!` appends `.into()` to each value's tokens, which would split a sum or a quotient.
        i18n_embed_fl::fl!(loader, $id $(, $name = ($value))*)
    }};
}
pub(crate) use say;

/// Why something was refused or went wrong.
pub(crate) trait Cause {
    /// A whole clause, to follow a colon.
    fn clause(&self, words: &Words) -> String;
}
