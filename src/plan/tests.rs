use super::*;
use crate::rules::{BadName, BadPlot, Level, Square};

fn plan_of(names: &[&str]) -> Plan {
    let add = |plan: Plan, name: &&str| {
        plan.edited(&Edit::Add { name: Some((*name).into()), bot: None, face: None }).unwrap()
    };
    names.iter().fold(Plan::default(), add)
}

fn seat(index: usize) -> Seat {
    index.try_into().unwrap()
}

fn rename(whom: Whom, name: &str) -> Edit {
    Edit::Change(SeatChange { name: Some(name.into()), ..SeatChange::of(whom) })
}

#[test]
fn an_edit_follows_its_gardener_to_another_seat_and_is_refused_once_they_have_gone() {
    let plan = plan_of(&["Ann", "Ben", "Cat"]);
    let (ann, ben) = (plan.whom(seat(0)), plan.whom(seat(1)));
    let plan = plan.edited(&Edit::Remove(ann)).unwrap().edited(&rename(ben, "Benny")).unwrap();
    assert_eq!(Vec::from_iter(plan.names().iter().map(Name::to_string)), ["Benny", "Cat"]);
    assert_eq!(plan.seat_of(ben), Some(seat(0)));
    let with_another_ann =
        plan.edited(&Edit::Add { name: Some("Ann".into()), bot: None, face: None });
    assert_eq!(with_another_ann.unwrap().edited(&rename(ann, "Annie")), Err(BadEdit::Gone));
}

#[test]
fn what_no_game_could_have_is_refused() {
    let plan = plan_of(&["Ann", "Ben"]);
    let taken = BadEdit::Name(BadName::Taken("Ann".parse().unwrap()));
    assert_eq!(plan.edited(&rename(seat(1).into(), " aNN")), Err(taken));
    let off_grid = GameSettings { ponds: vec![Square::new(0, 3)], ..GameSettings::default() };
    assert_eq!(
        plan.edited(&Edit::Settings(off_grid)),
        Err(BadEdit::Plot(BadPlot::OffGrid(Square::new(0, 3))))
    );
    let ten = plan_of(&["a", "b", "c", "d", "e", "f", "g", "h", "i", "j"]);
    assert_eq!(
        ten.edited(&Edit::Add { name: None, bot: Some(Level::Easy), face: None }),
        Err(BadEdit::Full)
    );
    assert_eq!(
        plan_of(&["Ann"]).to_setup(Seed(1), Steps::of, RabbitOdds::of),
        Err(BadRoster::Count(1))
    );
}

#[test]
fn a_head_start_beyond_the_garden_is_its_largest() {
    let change =
        SeatChange { head_start: Some(99), fence: Some(true), ..SeatChange::of(seat(1).into()) };
    let plan = plan_of(&["Ann", "Ben"]).edited(&Edit::Change(change)).unwrap();
    let (setup, steps) = (
        plan.to_setup(Seed(1), Steps::of, RabbitOdds::of).unwrap(),
        Steps::of(&plan.bare_garden(seat(1))),
    );
    assert_eq!(setup.advantages[seat(0)], Advantage::default());
    assert!(setup.advantages[seat(1)].fence);
    assert_eq!(steps.number_of(&setup.advantages[seat(1)].head_start), Some(steps.most()));
}
