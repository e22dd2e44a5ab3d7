//! What each award is called.

use super::{Words, say};
use crate::bots::{Award, AwardKind};

impl Words {
    /// A title of at most 18 letters, and a detail of at most 26.
    pub(crate) fn award(&self, Award { kind, figure }: Award) -> (String, String) {
        (self.award_title(kind), say!(self, "award-detail", award = kind.key(), figure = figure))
    }

    pub(crate) fn award_title(&self, kind: AwardKind) -> String {
        say!(self, "award-title", award = kind.key())
    }
}
