use std::iter;

use super::*;

fn after(position: Position, play: &[(Item, Square)]) -> Position {
    play.iter().fold(position, |position, &(item, at)| {
        assert_eq!(position.check(item, at), Ok(()));
        position.with(item, at)
    })
}

#[test]
fn luck_and_loss_account_for_every_turn() {
    let mut table = Table::default();
    for (side, seed) in (3..=8).flat_map(|side| (0..4).map(move |seed| (side, seed))) {
        let facts = facts_of(&mut table, Setup::of_bots(side, &Level::ALL, seed));
        let review = Reviewer::new(&facts).unwrap().finish();
        assert_eq!(review.exact, side <= 4);
        let at_the_start = outlook(&Position::empty(size(side))).turns;
        let game = table.game();
        for ((seat, gardener), race) in game.seats().zip(&review.gardeners).zip(race(&facts)) {
            let (taken, now) = ((race.len() - 1) as f64, game.position(seat));
            let explained = at_the_start - gardener.luck + gardener.lost;
            assert!((taken + outlook(now).turns - explained).abs() < 1e-9);
            assert!(gardener.lost >= 0.0);
            assert_eq!((race[0], race.last()), (0, Some(&now.planted().count())));
        }
        let hard = &review.gardeners[2];
        assert!(hard.lost < 1e-7 && hard.costliest.is_none(), "{hard:?}");
    }
}

#[test]
fn the_costliest_move_can_be_drawn_and_costs_what_it_says() {
    let facts = facts_of(&mut Table::default(), Setup::of_bots(4, &[Level::Easy; 3], 5));
    for gardener in Reviewer::new(&facts).unwrap().finish().gardeners {
        let costliest = gardener.costliest.unwrap();
        let mut before = Position::empty(size(4));
        for fact in costliest.before {
            match fact {
                Fact::Planted { item, at, .. } => before = after(before, &[(item, at)]),
                Fact::Eaten { at, .. } => before.clear(at),
                other => panic!("{other:?} changes no garden"),
            }
        }
        let turns_after = |play: &[(Item, Square)]| outlook(&after(before, play)).turns;
        let cost = turns_after(&costliest.played) - turns_after(&costliest.better);
        assert!((cost - costliest.cost).abs() < 1e-8 && costliest.cost <= gardener.lost);
    }
}

#[test]
fn an_unfinished_turn_is_left_out() {
    let facts = facts_of(&mut Table::default(), Setup::of_bots(4, &[Level::Easy; 2], 5));
    let first_plant = facts.iter().position(|fact| matches!(fact, Fact::Planted { .. })).unwrap();
    let review = |facts: &[Fact]| Reviewer::new(facts).unwrap().finish();
    assert_eq!(review(&facts[..=first_plant]), review(&facts[..first_plant - 1]));
}

#[test]
fn slices_add_up_to_the_whole_review() {
    let facts = facts_of(&mut Table::default(), Setup::of_bots(8, &Level::ALL, 1));
    let mut reviewer = Reviewer::new(&facts).unwrap();
    assert_eq!(reviewer.step(), None);
    assert!(0.0 < reviewer.progress() && reviewer.progress() < 1.0);
    let sliced = iter::repeat_with(|| reviewer.step()).flatten().next();
    assert_eq!(sliced, Some(Reviewer::new(&facts).unwrap().finish()));
    assert_eq!(reviewer.progress(), 1.0);
}

#[test]
fn a_garden_above_8_by_8_has_a_race_but_no_review() {
    let facts = facts_of(&mut Table::default(), Setup::of_bots(9, &[Level::Medium; 2], 1));
    let refusal = Reviewer::new(&facts).err().unwrap();
    assert!(refusal.to_string().ends_with("up to 8 × 8, and these are 9 × 9"));
    assert!(race(&facts).iter().any(|race| race.last() == Some(&81)));
}

#[test]
fn figures_are_said_in_words() {
    let said = |luck: f64, lost: f64| {
        let gardener = GardenerReview { luck, lost, costliest: None };
        format!("{}. {}.", gardener.luck_in_words(), gardener.lost_in_words())
    };
    assert_eq!(said(1.31, 0.0), "Lucky dice saved 1.3 turns. No turns lost to planting.");
    assert_eq!(
        said(-2.0, 0.03),
        "Unlucky dice cost 2.0 turns. Better places would have saved 0.03 turns."
    );
}
