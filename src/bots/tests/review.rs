use std::iter;

use super::*;

fn after(position: Position, play: &[Plant]) -> Position {
    play.iter().fold(position, |position, &Plant { item, at, .. }| {
        assert_eq!(position.check(item, at), Ok(()));
        position.with(item, at)
    })
}

#[test]
fn luck_and_loss_account_for_every_turn() {
    let mut table = Table::default();
    for (side, seed) in (3..=8).flat_map(|side| (0..4).map(move |seed| (side, seed))) {
        let facts = facts_of(&mut table, Setup::of_bots(side, &Level::ALL, seed));
        let review = Reviewer::new(&Told::of(&facts)).unwrap().finish();
        assert_eq!(review.exact, side <= 4);
        let at_the_start = bots_value(&Position::empty(size(side)));
        let game = table.game();
        for ((seat, gardener), race) in
            game.seats().zip(&review.gardeners).zip(race(&Told::of(&facts)))
        {
            let (taken, now) = ((race.len() - 1) as f64, game.position(seat));
            let explained = at_the_start - gardener.luck + gardener.lost;
            assert!((taken + bots_value(now) - explained).abs() < 1e-9);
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
    for gardener in Reviewer::new(&Told::of(&facts)).unwrap().finish().gardeners {
        let costliest = gardener.costliest.unwrap();
        let before = costliest.before.position;
        let turn = &Told::of(&facts).turns[costliest.turn];
        assert_eq!((turn.round, &turn.planted), (costliest.round, &costliest.played));
        assert_eq!(costliest.better[0].looks, costliest.played[0].looks);
        let turns_after = |play: &[Plant]| outlook(&after(before, play)).turns;
        let cost = turns_after(&costliest.played) - turns_after(&costliest.better);
        assert!((cost - costliest.cost).abs() < 1e-8 && costliest.cost <= gardener.lost);
    }
}

#[test]
fn an_unfinished_turn_is_left_out() {
    let facts = facts_of(&mut Table::default(), Setup::of_bots(4, &[Level::Easy; 2], 5));
    let first_plant = facts.iter().position(|fact| matches!(fact, Fact::Planted { .. })).unwrap();
    let review = |facts: &[Fact]| Reviewer::new(&Told::of(facts)).unwrap().finish();
    assert_eq!(review(&facts[..=first_plant]), review(&facts[..first_plant - 1]));
}

#[test]
fn slices_add_up_to_the_whole_review() {
    let facts = facts_of(&mut Table::default(), Setup::of_bots(8, &Level::ALL, 1));
    let mut reviewer = Reviewer::new(&Told::of(&facts)).unwrap();
    assert_eq!(reviewer.step(), None);
    assert!(0.0 < reviewer.progress() && reviewer.progress() < 1.0);
    let sliced = iter::repeat_with(|| reviewer.step()).flatten().next();
    assert_eq!(sliced, Some(Reviewer::new(&Told::of(&facts)).unwrap().finish()));
    assert_eq!(reviewer.progress(), 1.0);
}

#[test]
fn a_garden_above_8_by_8_has_a_race_but_no_review() {
    let facts = facts_of(&mut Table::default(), Setup::of_bots(9, &[Level::Medium; 2], 1));
    let refusal = Reviewer::new(&Told::of(&facts)).err().unwrap();
    assert!(refusal.clause(&Words::english()).ends_with("up to 8 × 8, and these are 9 × 9"));
    assert!(race(&Told::of(&facts)).iter().any(|race| race.last() == Some(&81)));
}

#[test]
fn figures_are_said_as_averages() {
    let words = Words::english();
    let said = |luck: f64, lost: f64| {
        let gardener = GardenerReview { luck, lost, ..GardenerReview::default() };
        format!("{}. {}.", words.luck(&gardener), words.lost(&gardener))
    };
    assert_eq!(
        said(1.31, 0.0),
        "Lucky dice: 1.31 turns ahead of average. No turns lost to planting."
    );
    assert_eq!(
        said(-2.0, 0.03),
        "Unlucky dice: 2.00 turns behind average. Better places save 0.03 turns on average."
    );
}

#[test]
fn a_loss_and_its_costliest_move_are_shown_together_and_agree() {
    let (mut table, words) = (Table::default(), Words::english());
    for (side, seed) in (3..=4).flat_map(|side| (0..150).map(move |seed| (side, seed))) {
        let facts = facts_of(&mut table, Setup::of_bots(side, &[Level::Easy, Level::Medium], seed));
        for gardener in Reviewer::new(&Told::of(&facts)).unwrap().finish().gardeners {
            assert_eq!(gardener.costliest.is_none(), words.lost(&gardener).starts_with("No turns"));
            let Some(costliest) = gardener.costliest else { continue };
            let shown = |turns: f64| words.turns(turns).parse::<f64>().ok();
            assert!(shown(costliest.cost) <= shown(gardener.lost));
            assert!(!words.costliest(&costliest).contains("0.00"));
        }
    }
}
