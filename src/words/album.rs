//! The album's pages, for someone who cannot see them.

use super::{Words, say};
use crate::{
    album::{Album, GameKey, Member},
    bots::AwardKind,
    rules::{Day, Entrant, GardenSize, Roster},
};

impl Words {
    /// "25 December"
    pub(crate) fn day_without_year(&self, day: Day) -> String {
        let (_, month, day): (i32, u32, u32) = day.year_month_day();
        say!(self, "date-without-year", month = month, day = day)
    }

    pub(crate) fn member(&self, member: &Member, today: Day) -> String {
        say!(
            self,
            "album-member",
            name = member.name().as_str(),
            wins = member.wins(),
            team = member.team_wins(),
            stars = member.tour_stars(),
            days = member.streak(today),
            gardens = member.games_played()
        )
    }

    /// "Most flowers × 2"
    pub(crate) fn award_times(&self, (kind, times): (AwardKind, usize)) -> String {
        say!(self, "album-award", title = self.award_title(kind), times = times)
    }

    pub(crate) fn awards_of(&self, member: &Member) -> String {
        if member.awards().next().is_none() {
            return say!(self, "album-no-awards");
        }
        let awards: String =
            self.list(member.awards().map(|award: (AwardKind, usize)| self.award_times(award)));
        say!(self, "album-awards", awards = awards)
    }

    pub(crate) fn team_result(&self, has_won: bool, size: GardenSize) -> String {
        if has_won {
            say!(self, "album-team-won", side = size.side())
        } else {
            say!(self, "album-rabbit-won", side = size.side())
        }
    }

    /// Its gardeners go by the names that they have now.
    pub(crate) fn past_game(
        &self,
        album: &Album,
        game: GameKey,
        day: Day,
        gardeners: &Roster,
        result: &str,
    ) -> String {
        let name = |it: &Entrant| album.name_now(game, &it.name).to_string();
        let names: String = self.list(gardeners.iter().map(name));
        say!(self, "album-game", day = self.day(day), names = names, result = result)
    }
}
