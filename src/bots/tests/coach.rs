use super::*;

#[test]
fn a_reason_says_what_the_place_does() {
    let (flower, tree) = (Item::Flower, Item::Tree);
    for (rows, item, then, [row, column], words) in [
        ("--f/--f/fff", tree, None, [0, 0], "fills the garden"),
        ("--f/--f/ff-", tree, Some(flower), [0, 0], "lets the next flower fill the garden"),
        ("--f/--f/ff-", tree, None, [0, 0], "is the only place that fits"),
        ("--f/--f/ff-", flower, None, [2, 2], "fills a gap too small for a tree"),
        ("tt--/tt--/----/----", tree, None, [0, 2], "leaves room for two more trees"),
        ("--f/-ff/ff-", flower, None, [2, 2], "keeps a gap that nearly fits a tree"),
    ] {
        let reason = Hint::at(&offer(rows, item, then), Square::new(row, column)).reason.unwrap();
        assert_eq!(reason.clause(&Words::english()), format!("it {words}"));
    }
}

#[test]
fn a_place_that_nothing_sets_apart_has_no_reason() {
    for (rows, item, [row, column]) in [
        ("---/---/---", Item::Tree, [0, 0]),
        ("-ff/fff/ff-", Item::Flower, [2, 2]),
        ("-ff/fff/ff-", Item::Flower, [9, 9]),
        ("----/----/----/----", Item::Tree, [0, 1]),
    ] {
        assert_eq!(Hint::at(&offer(rows, item, None), Square::new(row, column)).reason, None);
    }
}

#[test]
fn a_hint_is_the_hard_bots_place_with_its_reason() {
    let hint = hint(&offer("----/----/----/----", Item::Tree, None));
    assert_eq!(hint, Hint { at: Square::new(0, 0), reason: Some(Reason::LeavesRoom(3)) });
    let words = Words::english();
    assert_eq!(words.hint_reason(Reason::LeavesRoom(1)), "Leaves room for one more tree");
    assert_eq!(words.hint_reason(Reason::LeavesRoom(15)), "Leaves room for 15 more trees");
    let spoken = "Hint: row 0, column 0. It leaves room for three more trees.";
    assert_eq!(words.spoken_hint(&hint), spoken);
    assert_eq!(words.spoken_hint(&Hint { reason: None, ..hint }), "Hint: row 0, column 0.");
}

#[test]
fn every_count_of_trees_on_4_by_4_is_exact() {
    fn by_trying_all(position: &Position) -> usize {
        let with_one_at = |at| 1 + by_trying_all(&position.with(Item::Tree, at));
        position.places(Item::Tree).map(with_one_at).max().unwrap_or(0)
    }
    let mut counts_given = 0;
    for planted in 0..=u16::MAX {
        let on = |at| (planted >> size(4).index_of(at) & 1 == 1).then_some(Item::Flower);
        let position = GardenMap::from_fn(size(4).into(), on).position();
        assert_eq!(room::most_trees(&position), Some(by_trying_all(&position)), "{position:?}");
        for item in [Item::Flower, Item::Tree] {
            for at in position.places(item) {
                if let Some(Reason::LeavesRoom(trees)) = reason_for(&position, item, None, at) {
                    assert_eq!(trees, by_trying_all(&position.with(item, at)), "{position:?}");
                    counts_given += 1;
                }
            }
        }
    }
    assert!(counts_given > 0);
}

#[test]
fn no_trees_are_counted_in_a_garden_too_large_to_count_exactly() {
    let hint = hint(&offer(&["---------"; 9].join("/"), Item::Tree, None));
    assert_eq!(hint.reason, Some(Reason::KeepsMostPlaces));
}

#[test]
fn only_a_needless_block_of_every_tree_in_a_nearly_empty_garden_is_warned_of() {
    let blocking = |rows: &str, item: Item| -> Vec<[u8; 2]> {
        let offer = offer(rows, item, None);
        let squares = size(5).squares().filter(|&at| blocks_every_tree(&offer, at));
        squares.map(<[u8; 2]>::from).collect()
    };
    assert_eq!(blocking("---/---/---", Item::Flower), [[1, 1]]);
    assert_eq!(blocking("-f-/---/---", Item::Flower), [[1, 1], [2, 1]]);
    assert_eq!(blocking("--f/--f/-f-", Item::Flower), [[0, 0], [0, 1], [1, 0], [1, 1]]);
    assert_eq!(blocking("----/-ff-/-f--/----", Item::Flower), [[2, 2], [2, 3], [3, 2], [3, 3]]);
    for (rows, item) in [
        ("---/---/---", Item::Tree),
        ("---/-f-/---", Item::Flower),
        ("--f/--f/ff-", Item::Flower),
        ("----/----/----/----", Item::Flower),
    ] {
        assert!(blocking(rows, item).is_empty(), "{rows}");
    }
}

#[test]
fn winning_totals_allow_for_lost_and_spare_items() {
    let totals = |rows: &str| -> Vec<u8> {
        winning_totals(&position(rows)).into_iter().map(|total| total.get()).collect()
    };
    assert_eq!(totals("fff/fff/ff-"), [3, 6, 7, 9, 11]);
    assert_eq!(totals("-ff/fff/ff-"), [6]);
    assert_eq!(totals("--f/--f/fff"), [2, 3, 4, 8, 12]);
    assert_eq!(totals("--f/--f/ff-"), [3]);
    assert_eq!(totals("----/----/tttt/tttt"), [12]);
    assert!(totals("---/---/---").is_empty() && totals("fff/fff/fff").is_empty());
}
