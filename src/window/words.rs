//! Small helps for making sentences.

pub(super) fn capitalised(text: impl ToString) -> String {
    let text = text.to_string();
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
