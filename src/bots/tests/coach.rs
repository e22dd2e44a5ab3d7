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
        ("-ff/fff/ff-", flower, None, [2, 2], "leaves one square to fill"),
        ("-ff/fff/ff-", flower, None, [9, 9], "does not fit"),
    ] {
        assert_eq!(reason(&offer(rows, item, then), Square::new(row, column)), words);
    }
}

#[test]
fn a_hint_is_the_hard_bots_place_with_its_reason() {
    let reason = "leaves room for three more trees".to_owned();
    let expected = Hint { at: Square::new(0, 0), reason };
    assert_eq!(hint(&offer("----/----/----/----", Item::Tree, None)), expected);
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
