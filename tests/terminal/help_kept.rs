//! Hints, undos and undone real dice stay with a game that is left and resumed.

use serde_json::json;

use crate::home::{ANN_AND_BEN, Home};

const DAILY: &str = "text --daily 2027-01-02 --gardener Mia";
const RESUME: &str = "text --resume game.json --record game.json";

/// A line for each of Mia's plantings, as the hints have them.
fn best_play() -> Vec<String> {
    let (home, mut places) = (Home::new(), Vec::<String>::new());
    home.run(&format!("{DAILY} --record game.json"), "quit\n");
    loop {
        let last = places.last().cloned().unwrap_or_default();
        let out = home.run(RESUME, format!("{last}hint\nquit\n")).out;
        let Some((_, hint)) = out.split_once("Try ") else { return places };
        places.push(format!("{}\n", &hint[..3]));
    }
}

#[test]
fn a_resumed_daily_game_earns_three_stars_unless_it_was_helped() {
    let places = best_play();
    let (first, rest) = (&places[0], places[1..].concat());
    let stars = |before: &str, edit: fn(String) -> String| {
        let home = Home::new();
        home.run(&format!("{DAILY} --record game.json"), before);
        home.write("game.json", &edit(home.read("game.json")));
        let run = home.run(RESUME, &rest);
        run.shows(0, &["Mia wins"]);
        run.out.matches('⭐').count()
    };
    assert_eq!(stars(&format!("{first}quit\n"), |text| text), 3);
    // The input ends with no planting after the hint.
    assert_eq!(stars(&format!("{first}hint\n"), |text| text), 2);
    assert_eq!(stars(&format!("{first}undo\n{first}quit\n"), |text| text), 2);
    assert_eq!(stars(first, |text| text.replace("\"helped\": false,", "")), 2);
}

#[test]
fn real_dice_that_were_undone_come_again_after_a_resume() {
    let home = Home::new();
    home.run(
        &format!("{ANN_AND_BEN} --real-dice --record game.json"),
        "3 4\n1 1\n1 6\nundo\nquit\n",
    );
    home.run(RESUME, "0 0\n2 2\nquit\n")
        .shows(0, &["Ben rolls 1 + 6", "Ben plants a flower at 2 2"]);
    let turns =
        json!([{"dice": [3, 4], "planted": [[0, 0]]}, {"dice": [1, 6], "planted": [[2, 2]]}]);
    assert_eq!(home.json("game.json")["turns"], turns);
}
