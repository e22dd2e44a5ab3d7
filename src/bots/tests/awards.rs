use std::collections::HashSet;

use super::*;
use crate::rules::{Dice, Roster, Seat};

/// Judged from the facts themselves, without the fold that the awards read.
fn is_true(Award { kind, figure }: Award, seat: Seat, setup: &Setup, facts: &[Fact]) -> bool {
    let others = || Seat::all(setup.roster.len()).filter(|&other| other != seat);
    let count = |is_one: &dyn Fn(&Fact) -> bool| facts.iter().filter(|fact| is_one(fact)).count();
    // Each as who planted it, in whose garden, what and in which round.
    let (mut plantings, mut turn) = (Vec::new(), (seat, 0));
    for fact in facts {
        match *fact {
            Fact::TurnBegan { seat, round } => turn = (seat, round as usize),
            Fact::Planted { seat, item, .. } => plantings.push((turn.0, seat, item, turn.1)),
            _ => {}
        }
    }
    let planted =
        |who: Seat, what: Item| plantings.iter().filter(|it| (it.0, it.2) == (who, what)).count();
    let trees = |who: Seat| planted(who, Item::Tree);
    let flowers = |who: Seat| planted(who, Item::Flower);
    let grown = |who: Seat| {
        plantings.iter().filter(|it| it.1 == who).map(|it| usize::from(it.2.area())).sum::<usize>()
    };
    let bites = |who: Seat| count(&|fact| matches!(*fact, Fact::Eaten { seat, .. } if seat == who));
    let waits = |who: Seat| count(&|fact| *fact == Fact::TurnLost { seat: who });
    let rolls = |who: Seat| {
        facts.iter().filter_map(move |fact| match *fact {
            Fact::Rolled { seat, dice, .. } if seat == who => Some(dice),
            _ => None,
        })
    };
    let total = |dice: Dice| usize::from(dice.total().get());
    let doubles = |who: Seat| rolls(who).filter(|Dice([one, other])| one == other).count();
    let highest = |who: Seat| rolls(who).map(total).max().unwrap_or(0);
    let times = |wanted: usize| rolls(seat).filter(|&dice| total(dice) == wanted).count();
    let filled = |who: Seat| grown(who) - bites(who);
    let most = |of: &dyn Fn(Seat) -> usize| {
        of(seat) == figure && others().count() > 0 && others().all(|o| of(o) < figure)
    };
    let is_first = |what: Item| {
        let first = plantings.iter().find(|it| it.2 == what).unwrap();
        (first.0, first.3) == (seat, figure) && others().count() > 0
    };
    let Fact::RolledOff(roll_off) = &facts[1] else { panic!("the roll-off comes second") };
    let opening = |who: Seat| total(roll_off.dice[who.index()]);
    let area = setup.size().area();
    match kind {
        AwardKind::SoClose => {
            let is_beaten = |other: Seat| filled(other) <= filled(seat) || filled(other) == area;
            !setup.is_team()
                && figure == area - filled(seat)
                && figure <= area / 4
                && others().all(is_beaten)
        }
        AwardKind::GiftGiver => {
            figure == plantings.iter().filter(|it| it.0 == seat && it.1 != seat).count()
        }
        AwardKind::MostTrees => most(&trees),
        AwardKind::MostFlowers => most(&flowers),
        AwardKind::RabbitsFavourite => most(&bites),
        AwardKind::NeverBitten => bites(seat) == 0 && figure == filled(seat),
        AwardKind::MostDoubles => most(&doubles),
        AwardKind::HighestRoll => most(&highest),
        AwardKind::MostPatient => most(&waits),
        AwardKind::FirstTree => is_first(Item::Tree),
        AwardKind::FirstFlower => is_first(Item::Flower),
        AwardKind::WentFirst => most(&opening),
        AwardKind::TreePlanter => figure == trees(seat),
        AwardKind::FlowerGrower => figure == flowers(seat),
        AwardKind::GreenFingers => figure == filled(seat),
        AwardKind::RabbitFeeder => figure == bites(seat),
        AwardKind::DotCollector => figure == rolls(seat).map(total).sum::<usize>(),
        AwardKind::BestRoll => figure == highest(seat),
        AwardKind::KeenGardener | AwardKind::GoodSport => figure == rolls(seat).count(),
        AwardKind::FavouriteNumber => (2..=12).all(|other| times(other) <= times(figure)),
        AwardKind::GoodCompany => figure == others().count(),
        AwardKind::FirstRoll => rolls(seat).next().map(total) == Some(figure),
        AwardKind::LastRoll => rolls(seat).next_back().map(total) == Some(figure),
        AwardKind::RollOff => figure == opening(seat),
    }
}

/// Returns the kinds that were given.
fn assert_different_and_true(facts: &[Fact]) -> HashSet<AwardKind> {
    let told = Told::of(facts);
    let mut kinds: HashSet<AwardKind> = HashSet::new();
    for (seat, award) in told.seats().zip(awards(&told)) {
        assert_eq!(award.is_none(), told.winner() == Some(seat));
        let Some(award) = award else { continue };
        assert!(award.figure > 0 && is_true(award, seat, &told.setup, facts), "{award:?}");
        kinds.insert(award.kind);
    }
    if told.turns.len() >= told.setup.roster.len() {
        assert_eq!(kinds.len(), told.setup.roster.len() - told.winner().iter().count());
    }
    kinds
}

#[test]
fn in_whole_games_everyone_else_gets_a_different_true_award() {
    let mut table = Table::default();
    let mut given: HashSet<AwardKind> = HashSet::new();
    for seats in Roster::FEWEST..=Roster::MOST {
        let levels: Vec<Level> = Level::ALL.into_iter().cycle().take(seats).collect();
        for seed in 0..24 {
            let setup = Setup::of_bots(3 + i64::from(seed % 3), &levels, seed + 100 * seats as u32);
            given.extend(assert_different_and_true(&facts_of(&mut table, setup)));
        }
    }
    let is_as_due = |&kind: &AwardKind| given.contains(&kind) != (kind == AwardKind::GiftGiver);
    assert!(AwardKind::ALL[..16].iter().all(is_as_due), "{given:?}");
}

#[test]
fn in_a_team_of_any_size_everyone_gets_a_true_award_however_it_ends() {
    let (mut table, mut given, mut endings) = (Table::default(), HashSet::new(), HashSet::new());
    for seats in 1..=Roster::MOST {
        for (seed, bites) in (0..).zip([1, 1, 2, 3, 5, 8, 13, 99]) {
            let facts = facts_of(
                &mut table,
                Setup::of_bots(3, &vec![Level::Easy; seats], seed).against_the_rabbit(bites),
            );
            given.extend(assert_different_and_true(&facts));
            endings.insert(Told::of(&facts).ending.unwrap().key());
        }
    }
    assert!(given.contains(&AwardKind::GiftGiver) && endings.len() == 2, "{given:?}");
}

#[test]
fn there_are_nine_awards_after_two_rounds_in_which_nine_gardeners_did_the_same() {
    let roll = |total: u8| Action::RollAs { dice: Dice::totalling(total), bite: None };
    let mut table = Table::default();
    for total in 2..=12 {
        let mut facts = table.act(Action::start(Setup::of_people(4, 10, 1))).unwrap();
        for total in [12].into_iter().chain([total; 9]).chain([12]) {
            assert_eq!(awards(&Told::of(&facts)), [None; 10]);
            facts.extend(table.act(roll(total)).unwrap());
            while let Some(offer) = table.game().offer() {
                let at = offer.position.places(offer.item).next().unwrap();
                facts.extend(table.act(Action::Plant(at)).unwrap());
            }
        }
        assert_eq!(assert_different_and_true(&facts).len(), 9);
    }
}

#[test]
fn each_award_has_a_title_of_its_own_and_fits_its_card() {
    let words = Words::english();
    let said = |kind: AwardKind, figure: usize| words.award(Award { kind, figure });
    assert_eq!(said(AwardKind::MostTrees, 3), ("Best tree planter".into(), "3 trees".into()));
    assert_eq!(said(AwardKind::SoClose, 1).1, "Only 1 square to go");
    let mut titles: HashSet<String> = HashSet::new();
    for kind in AwardKind::ALL {
        let is_small = matches!(kind, AwardKind::GoodCompany | AwardKind::RollOff);
        let (title, detail) = said(kind, if is_small { 12 } else { 99_999 });
        assert!(title.chars().count() <= 18 && detail.chars().count() <= 26, "{title}: {detail}");
        assert!(titles.insert(title));
    }
}
