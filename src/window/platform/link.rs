//! A set-up as a URL's query, such as `size=4&seed=7&gardener=Poppy&bot=hard`.

use std::str::FromStr;

use crate::{
    net::{Address, ServerUrl},
    options::{Asked, GameOptions, WantedGame},
    rules::{Advantage, Bites, Day, Entrant, RabbitChoice, Roster, SeatRequest, Setup},
    words::{Cause, Words},
};

/// What a sentence round a link may leave on its end.
const STRAY: &[char] = &['.', ',', ';', ':', '!', '?', ')', ']', '}', '>', '\'', '"', '*', '_'];

/// On the page of that `server`, where the query may name one of its rooms instead.
pub(crate) fn parse_on(
    server: Option<&ServerUrl>,
    query: &str,
    words: &Words,
) -> Result<GameOptions, String> {
    let Some(address) =
        server.map(|server| Address::typed(&format!("{}?{query}", server.as_str())))
    else {
        return parse(query, words);
    };
    match address.map_err(|fault| fault.clause(words))? {
        Address::Room(link) => Ok(WantedGame::Join(link).into()),
        Address::Server(_) | Address::Code(_) => parse(query, words),
    }
}

/// An error is the cause, as a clause. A name may end in a full stop, so the link is first read whole.
pub(crate) fn parse(query: &str, words: &Words) -> Result<GameOptions, String> {
    read_options(query, words).or_else(|_| read_options(query.trim_end_matches(STRAY), words))
}

/// Other parameters are ignored: sites add their own to any link that is shared.
fn read_options(query: &str, words: &Words) -> Result<GameOptions, String> {
    let (mut asked, mut from_link) = (Asked::default(), false);
    for (key, value) in form_urlencoded::parse(query.as_bytes()) {
        let (seats, is_on) = (&mut asked.seating, !matches!(&*value, "0" | "false"));
        // A link that was copied out of a page's source has `&amp;` for `&`.
        match key.trim_start_matches("amp;").trim_end_matches(STRAY) {
            "size" => asked.size = Some(read(&value, words)?),
            "garden" => asked.garden = Some(read(&value, words)?),
            "seed" => asked.seed = Some(read(&value, words)?),
            "real-dice" => asked.real_dice = is_on,
            "team" if value.is_empty() => asked.team = Some(RabbitChoice::default()),
            "team" => asked.team = Some(read(&value, words)?),
            "daily" if value.is_empty() => asked.daily = Some(Day::today()),
            "daily" => asked.daily = Some(read(&value, words)?),
            "gardener" => seats.add_seat(SeatRequest::Person(read(&value, words)?)),
            "bot" => seats.add_seat(SeatRequest::bot(&value).map_err(|bad| bad.clause(words))?),
            "face" => seats.add_face(read(&value, words)?).map_err(|bad| bad.clause(words))?,
            "fence" if is_on => seats.add_fence().map_err(|bad| bad.clause(words))?,
            "seedlings" if is_on => seats.add_seedlings().map_err(|bad| bad.clause(words))?,
            "little" if is_on => seats.add_little().map_err(|bad| bad.clause(words))?,
            "head-start" => seats.add_head_start(&value).map_err(|bad| bad.clause(words))?,
            _ => continue,
        }
        from_link = true;
    }
    Ok(GameOptions {
        game: asked.checked().map_err(|bad| bad.clause(words))?,
        record_to: None,
        from_link,
    })
}

fn read<T: FromStr<Err: Cause>>(value: &str, words: &Words) -> Result<T, String> {
    value.parse().map_err(|bad: T::Err| bad.clause(words))
}

pub(super) fn daily_query(day: Day) -> String {
    format!("daily={}", String::from(day))
}

/// `steps` are those of each seat's head start.
pub(super) fn query(setup: &Setup, steps: &[Option<u8>]) -> String {
    let unnamed = |Entrant { name, bot, .. }: &Entrant| {
        bot.map_or_else(|| SeatRequest::Person(name.clone()), SeatRequest::Bot)
    };
    let requests: Vec<SeatRequest> = setup.roster.iter().map(unnamed).collect();
    let names_follow =
        Roster::seating(&requests).is_ok_and(|roster| roster.is_line_up(&setup.roster));

    let mut query = form_urlencoded::Serializer::new(String::new());
    match setup.plot.has_ponds() {
        true => query.append_pair("garden", &setup.plot.to_string()),
        false => query.append_pair("size", &setup.size().side().to_string()),
    };
    query.append_pair("seed", &setup.seed.0.to_string());
    query.extend_pairs(setup.kind.bites().map(|bites: Bites| ("team", bites.to_string())));
    for (seat, Entrant { name, bot, face }) in setup.roster.seats() {
        match bot {
            Some(level) if names_follow => query.append_pair("bot", level.key()),
            Some(level) => query.append_pair("bot", &format!("{}:{}", level.key(), name.as_str())),
            None => query.append_pair("gardener", name.as_str()),
        };
        query.extend_pairs(face.map(|face| ("face", face.key())));
        let Advantage { fence, seedlings, little, .. } = setup.advantages[seat];
        for (name, is_on) in [("fence", fence), ("seedlings", seedlings), ("little", little)] {
            query.extend_pairs(is_on.then_some((name, "1")));
        }
        let step = steps.get(seat.index()).copied().flatten().filter(|&step| step > 0);
        query.extend_pairs(step.map(|step| ("head-start", step.to_string())));
    }
    // Chat apps cut punctuation off a link's end, and add their sentence's. Neither harms this.
    query.append_pair("end", "1").finish()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Challenge, Seed};

    fn parse(query: &str) -> Result<GameOptions, String> {
        super::parse(query, &Words::english())
    }

    fn setup(query: &str) -> Setup {
        let WantedGame::New(game) = parse(query).unwrap().game else { panic!("{query}") };
        game.plan
            .to_setup(game.seed.unwrap(), crate::bots::Steps::of, crate::bots::RabbitOdds::of)
            .unwrap()
    }

    fn query(setup: &Setup) -> String {
        super::query(setup, &[])
    }

    #[test]
    fn a_link_carries_twists_there_and_back() {
        let link = "garden=o--%2F---%2F---&seed=7&gardener=Ann&fence=1&head-start=2&bot=hard&end=1";
        let twisted = setup(link);
        let ann = &twisted.advantages[Challenge::seat()];
        assert!(twisted.plot.has_ponds() && ann.fence && !ann.head_start.is_empty());
        assert_eq!(super::query(&twisted, &[Some(2), Some(0)]), link);
        assert_eq!(
            setup("garden=o--/---/---&seed=7&gardener=Ann&head-start=2&fence&bot=hard&fence=0"),
            twisted
        );
    }

    #[test]
    fn a_link_carries_a_team_and_a_little_gardener_there_and_back() {
        let alone = setup("size=3&seed=7&team=4&gardener=Mia&little");
        assert_eq!(query(&alone), "size=3&seed=7&team=4&gardener=Mia&seedlings=1&little=1&end=1");
        let race = setup("size=3&seed=7&gardener=Mia&little&bot=easy&seedlings");
        let [mia, bot] = [0, 1].map(|seat| &race.advantages[seat.try_into().unwrap()]);
        assert!(mia.fence && mia.seedlings && mia.little && bot.seedlings && !bot.fence);
        for game in [alone, race] {
            assert_eq!(setup(&query(&game)), game);
        }
    }

    #[test]
    fn a_link_names_a_room_of_its_own_server_or_a_game() {
        let server = ServerUrl::typed("garden.test").unwrap();
        let parse_on = |query: &str| parse_on(Some(&server), query, &Words::english());
        assert_eq!(
            parse_on("fbclid=1&room=ktrwbx.").unwrap().game,
            WantedGame::Join("http://garden.test/?room=KTRWBX".parse().unwrap())
        );
        assert!(parse_on("room=KTRW").unwrap_err().contains("6 letters"));
        assert_eq!(parse_on("size=4&seed=7"), parse("size=4&seed=7"));
    }

    #[test]
    fn a_link_names_a_day_or_means_today() {
        let day = |query: &str| match parse(query).unwrap().game {
            WantedGame::Daily(day, _) => day,
            other => panic!("{other:?}"),
        };
        let christmas: Day = "2026-12-25".parse().unwrap();
        assert_eq!(day(&format!("{}.", daily_query(christmas))), christmas);
        assert!(day("daily!") <= Day::today() && day("daily") >= Day::today().after(-1));
    }

    #[test]
    fn a_link_carries_a_setup_there_and_back() {
        let link = "size=4&seed=7&gardener=Zo%C3%AB+%26+%3Cb%3E&bot=hard";
        let setup = setup(&format!("{link}&utm_source=chat"));
        assert_eq!(setup.roster[0].name.as_str(), "Zoë & <b>");
        assert_eq!(setup.seed, Seed(7));
        assert_eq!(query(&setup), format!("{link}&end=1"));
    }

    #[test]
    fn a_renamed_computer_keeps_its_name() {
        let link = "size=3&seed=7&gardener=Ann&bot=hard%3AThistle&end=1";
        assert_eq!(setup(link).roster[1].name.as_str(), "Thistle");
        assert_eq!(query(&setup(link)), link);
    }

    #[test]
    fn a_face_belongs_to_the_seat_before_it() {
        let link = "size=3&seed=7&gardener=Ann&face=fox&bot=hard&face=nancy&end=1";
        assert_eq!(
            Vec::from_iter(setup(link).roster.iter().flat_map(|it| it.face).map(|it| it.key())),
            ["fox", "nancy"]
        );
        assert_eq!(query(&setup(link)), link);
    }

    #[test]
    fn a_link_survives_a_chat_app() {
        let link = "size=4&seed=7&gardener=Ann&bot=hard";
        for mangled in [format!("{link}."), format!("{link})!"), link.replace('&', "&amp;")] {
            assert_eq!(parse(&mangled), parse(link), "{mangled}");
        }
        let junior = setup("size=4&seed=7&bot=easy&gardener=Al+Jr.");
        assert_eq!(junior.roster[1].name.as_str(), "Al Jr.");
        assert_eq!(setup(&format!("{}.", query(&junior))), junior);
    }

    #[test]
    fn a_bad_link_says_what_is_wrong() {
        for (link, cause) in [
            ("size=99", "from 3 to 64"),
            ("garden=ooo/ooo/---", "at least 4 squares"),
            ("size=3&garden=---/---/---", "not both"),
            ("fence=1&bot=easy&bot=easy", "just after its gardener"),
            ("bot=easy&head-start=99&bot=easy", "too large"),
            ("daily=2026-02-30", "year first"),
            ("daily&bot=easy", "one gardener at most"),
            ("team=0&bot=easy", "from 1 to 9999"),
            ("bot=easy&little&bot=easy", "only a person"),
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
