//! Small helps for making sentences.

pub(super) fn capitalised(text: impl ToString) -> String {
    let text = text.to_string();
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// "3, 6 or 7"
pub(super) fn listed(choices: &[impl ToString]) -> String {
    let words: Vec<String> = choices.iter().map(ToString::to_string).collect();
    match words.split_last() {
        Some((last, earlier @ [_, ..])) => format!("{} or {last}", earlier.join(", ")),
        _ => words.concat(),
    }
}
