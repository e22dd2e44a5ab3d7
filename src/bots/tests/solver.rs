use super::*;
use crate::{
    bots::{
        packed::{Layout, Packed},
        search::Values,
        solver::Solution,
    },
    rules::Seat,
};

#[test]
fn the_solver_and_the_tables_give_the_known_figures_for_best_play() {
    for (side, known) in [(3, 10.104267), (4, 11.754354)] {
        let solved = Solution::blank(size(side)).solved(1e-9).turns_left(Packed::EMPTY);
        assert!((solved - known).abs() < 5e-7, "{solved}");
        let shipped = outlook(&Position::empty(size(side)));
        assert!(shipped.exact && (shipped.turns - known).abs() < 5e-7, "{shipped:?}");
    }
}

#[test]
fn the_solver_predicts_the_games_position_after_every_step() {
    let mut table = Table::default();
    for (side, seed) in (3..=8).flat_map(|side| (0..8).map(move |seed| (side, seed))) {
        let layout = Layout::new(size(side));
        let mut predicted = [Packed::EMPTY; 2];
        table.act(Action::start(Setup::of_people(side, 2, seed))).unwrap();
        while table.game().winner().is_none() {
            let offer = table.game().offer();
            let plant = |offer: Offer| Action::Plant(decide(Level::Easy, &offer));
            for fact in table.act(offer.map_or(Action::Roll, plant)).unwrap() {
                predict(&layout, &mut predicted, &fact);
            }
            let game = table.game();
            assert!(game.seats().map(|seat| layout.pack(game.position(seat))).eq(predicted));
        }
    }
}

/// Follows a fact by the solver's own moves, and checks what it says against them.
fn predict(layout: &Layout, gardens: &mut [Packed], fact: &Fact) {
    let before = |mask: u64, at: Square| (mask % (1 << layout.size().index_of(at))).count_ones();
    let of = |seat: Seat| gardens[seat.index()];
    match *fact {
        Fact::Planted { seat, item, at, .. } => {
            let choice = before(layout.places(of(seat), item), at) as usize;
            gardens[seat.index()] = layout.plantings(of(seat), item).nth(choice).unwrap();
        }
        Fact::Eaten { seat, at, .. } => {
            let choice = before(of(seat).0, at) as usize;
            gardens[seat.index()] = layout.bites(of(seat)).nth(choice).unwrap();
        }
        Fact::Offered { seat, item, places } => {
            assert_eq!(layout.plantings(of(seat), item).count(), places);
        }
        Fact::NoRoom { seat, item } => assert_eq!(layout.places(of(seat), item), 0),
        Fact::NothingToEat { seat } => assert_eq!(layout.bites(of(seat)).count(), 0),
        Fact::Won { seat, .. } => assert_eq!(of(seat), layout.full()),
        _ => {}
    }
}

#[test]
fn a_garden_and_its_mirror_image_have_the_same_estimate() {
    let garden = outlook(&position("tt---/ttf--/-----/----f/-----"));
    assert_eq!(garden, outlook(&position("---tt/--ftt/-----/f----/-----")));
    assert!(!garden.exact);
}

#[test]
fn a_full_garden_has_no_turns_left_at_any_size() {
    for side in [3, 4, 5, 8, 9, 64] {
        let full = GardenMap::from_fn(size(side), |_| Some(Item::Flower)).position();
        assert_eq!(outlook(&full).turns, 0.0);
        assert_eq!(best_play(&full, &[Item::Tree, Item::Flower]), []);
    }
}
