use std::collections::HashSet;

use super::*;
use crate::rules::{Dice, Roster, Seat};

/// Judged from the facts themselves, without the fold that the awards read.
fn is_true(Award { kind, figure }: Award, seat: Seat, setup: &Setup, facts: &[Fact]) -> bool {
    let others = || Seat::all(setup.roster.len()).filter(|&other| other != seat);
    let count = |is_one: &dyn Fn(&Fact) -> bool| facts.iter().filter(|fact| is_one(fact)).count();
    let is_planting = |fact: &Fact, who: Seat, what: Item| match *fact {
        Fact::Planted { seat, item, .. } => (seat, item) == (who, what),
        _ => false,
    };
    let trees = |who: Seat| count(&|fact| is_planting(fact, who, Item::Tree));
    let flowers = |who: Seat| count(&|fact| is_planting(fact, who, Item::Flower));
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
    let highest = |who: Seat| rolls(who).map(total).max().unwrap();
    let times = |wanted: usize| rolls(seat).filter(|&dice| total(dice) == wanted).count();
    let filled = |who: Seat| 4 * trees(who) + flowers(who) - bites(who);
    let most = |of: &dyn Fn(Seat) -> usize| of(seat) == figure && others().all(|o| of(o) < figure);
    let is_first = |what: Item| {
        let is_one = |fact: &Fact| matches!(*fact, Fact::Planted { item, .. } if item == what);
        let first = facts.iter().position(is_one).unwrap();
        let is_our_turn =
            |fact: &&Fact| matches!(**fact, Fact::TurnBegan { seat: who, .. } if who == seat);
        is_planting(&facts[first], seat, what)
            && facts[..first].iter().filter(is_our_turn).count() == figure
    };
    let Fact::RolledOff(roll_off) = &facts[1] else { panic!("the roll-off comes second") };
    let opening = |who: Seat| total(roll_off.dice[who.index()]);
    let area = setup.size().area();
    match kind {
        AwardKind::SoClose => {
            let is_beaten = |other: Seat| filled(other) <= filled(seat) || filled(other) == area;
            figure == area - filled(seat) && figure <= area / 4 && others().all(is_beaten)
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
    assert_eq!(kinds.len(), told.setup.roster.len() - 1);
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
    assert!(AwardKind::ALL[..15].iter().all(|kind| given.contains(kind)), "{given:?}");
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
