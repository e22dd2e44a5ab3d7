//! A set-up as a URL's query, such as `size=4&seed=7&gardener=Poppy&bot=hard`.

#![cfg_attr(
    not(any(test, target_arch = "wasm32")),
    expect(dead_code, reason = "only a browser has links")
)]

use std::{fmt::Display, str::FromStr};

use crate::{
    options::GameOptions,
    rules::{Roster, SeatRequest, Setup},
};

/// Other parameters are ignored: sites add their own to any link that is shared.
pub(super) fn parse(query: &str) -> Result<GameOptions, String> {
    let mut options = GameOptions::default();
    let mut seats: Vec<SeatRequest> = Vec::new();
    for (key, value) in form_urlencoded::parse(query.as_bytes()) {
        match &*key {
            "size" => options.size = Some(read(&value)?),
            "seed" => options.seed = Some(read(&value)?),
            "gardener" => seats.push(SeatRequest::Person(read(&value)?)),
            "bot" => seats.push(SeatRequest::Bot(read(&value)?)),
            _ => {}
        }
    }
    if !seats.is_empty() {
        options.roster = Some(Roster::seating(&seats).map_err(|problem| problem.to_string())?);
    }
    Ok(options)
}

fn read<T: FromStr<Err: Display>>(value: &str) -> Result<T, String> {
    value.parse().map_err(|problem: T::Err| problem.to_string())
}

pub(super) fn query(setup: &Setup) -> String {
    let mut query = form_urlencoded::Serializer::new(String::new());
    query.append_pair("size", &setup.size.side().to_string());
    query.append_pair("seed", &setup.seed.to_string());
    for entrant in setup.roster.iter() {
        match entrant.bot {
            Some(level) => query.append_pair("bot", &level.to_string()),
            None => query.append_pair("gardener", entrant.name.as_str()),
        };
    }
    query.finish()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Seed;

    #[test]
    fn a_link_carries_a_setup_there_and_back() {
        let link = "size=4&seed=7&gardener=Zo%C3%AB+%26+%3Cb%3E&bot=hard";
        let options = parse(&format!("{link}&utm_source=chat")).unwrap();
        let roster = options.roster.unwrap();
        assert_eq!(roster[0].name.as_str(), "Zoë & <b>");
        assert_eq!(options.seed, Some(Seed(7)));
        let setup = Setup { size: options.size.unwrap(), roster, seed: Seed(7), real_dice: false };
        assert_eq!(query(&setup), link);
    }

    #[test]
    fn a_bad_link_says_what_is_wrong() {
        for (link, cause) in [
            ("size=99", "from 3 to 64"),
            ("seed=-1", "from 0 to 4294967295"),
            ("gardener=Ann", "2 to 10 gardeners, not 1"),
            ("gardener=Ann&gardener=Ann", "called Ann"),
            ("gardener=%1B&bot=easy", "control character"),
            ("bot=clever&bot=easy", "easy, medium or hard"),
        ] {
            assert!(parse(link).unwrap_err().contains(cause), "{link}");
        }
    }
}
