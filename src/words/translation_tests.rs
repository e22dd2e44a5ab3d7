//! Every language has every message, in a shape that the game can use.

use std::collections::{BTreeMap, BTreeSet};

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};

use super::{Language, Words};
use crate::words::say;

const COUNTS: [u32; 7] = [0, 1, 2, 5, 11, 21, 22];
const PLURALS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

type Bundle = FluentBundle<FluentResource>;

/// What a message takes, with any messages that it refers to.
#[derive(Default)]
struct Shape {
    variables: BTreeSet<String>,
    /// The words that each variable selects by.
    keys: BTreeMap<String, BTreeSet<String>>,
}

impl Shape {
    fn of(bundle: &Bundle, id: &str) -> Self {
        let mut shape = Self::default();
        shape.take_message(bundle, id);
        shape
    }

    fn take_message(&mut self, bundle: &Bundle, id: &str) {
        self.take_pattern(bundle, pattern(bundle, id));
    }

    fn take_pattern(&mut self, bundle: &Bundle, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            match element {
                PatternElement::Placeable { expression: Expression::Inline(inline) } => {
                    match inline {
                        InlineExpression::VariableReference { id } => {
                            _ = self.variables.insert(id.name.into())
                        }
                        InlineExpression::MessageReference { id, .. } => {
                            self.take_message(bundle, id.name)
                        }
                        _ => {}
                    }
                }
                PatternElement::Placeable {
                    expression: Expression::Select { selector, variants },
                } => {
                    let InlineExpression::VariableReference { id } = selector else {
                        panic!("{selector:?}")
                    };
                    let names = variants.iter().filter_map(|variant| match variant.key {
                        VariantKey::Identifier { name } => Some(name.to_owned()),
                        VariantKey::NumberLiteral { .. } => None,
                    });
                    let words: Vec<String> =
                        names.filter(|name| !PLURALS.contains(&&**name)).collect();
                    self.variables.insert(id.name.into());
                    if !words.is_empty() {
                        self.keys.entry(id.name.into()).or_default().extend(words);
                    }
                    for variant in variants.iter() {
                        self.take_pattern(bundle, &variant.value);
                    }
                }
                PatternElement::TextElement { .. } => {}
            }
        }
    }

    /// With every word that selects, in every combination.
    fn cases(&self, count: u32) -> Vec<BTreeMap<&str, FluentValue<'_>>> {
        let counted = self.variables.iter().map(|name| (name.as_str(), count.into()));
        self.keys.iter().fold(vec![counted.collect()], |cases, (name, keys)| {
            let mut all = Vec::new();
            for (mut case, key) in
                cases.iter().flat_map(|case| keys.iter().map(|key| (case.clone(), key)))
            {
                case.insert(name.as_str(), key.as_str().into());
                all.push(case);
            }
            all
        })
    }
}

fn pattern<'a>(bundle: &'a Bundle, id: &str) -> &'a Pattern<&'a str> {
    bundle.get_message(id).and_then(|message| message.value()).unwrap_or_else(|| panic!("no {id}"))
}

/// It fails on a syntax error, or on an id that is given twice.
fn parsed(language: Language) -> (BTreeSet<String>, Bundle) {
    let resource = FluentResource::try_new(language.text().unwrap().to_owned());
    let resource = resource.unwrap_or_else(|(_, errors)| panic!("{}: {errors:?}", language.tag()));
    let ids = resource.entries().filter_map(|entry| match entry {
        Entry::Message(message) => Some(message.id.name.to_owned()),
        _ => None,
    });
    let (ids, mut bundle) = (ids.collect(), Bundle::new(vec![language.tag().parse().unwrap()]));
    bundle.add_resource(resource).unwrap();
    (ids, bundle)
}

#[test]
fn every_message_exists_and_formats_in_every_language_for_every_count() {
    let (ids, english) = parsed(Language::default());
    for language in Language::all() {
        let ((own_ids, bundle), tag) = (parsed(language), language.tag());
        assert_eq!(Vec::from_iter(ids.symmetric_difference(&own_ids)), [""; 0], "{tag}");
        for id in &ids {
            let (given, used) = (Shape::of(&english, id), Shape::of(&bundle, id));
            assert_eq!(used.keys, given.keys, "{tag}: {id}");
            assert_eq!(
                used.variables.contains("name"),
                given.variables.contains("name"),
                "{tag}: {id}"
            );
            for case in COUNTS.into_iter().flat_map(|count| given.cases(count)) {
                let (arguments, mut errors) = (FluentArgs::from_iter(case), Vec::new());
                let text =
                    bundle.format_pattern(pattern(&bundle, id), Some(&arguments), &mut errors);
                assert!(errors.is_empty() && !text.trim().is_empty(), "{tag}: {id}: {errors:?}");
            }
        }
    }
}

#[test]
fn russian_and_ukrainian_counts_have_their_three_forms() {
    for (tag, [one, few, many]) in
        [("ru", ["день", "дня", "дней"]), ("uk", ["день", "дні", "днів"])]
    {
        let words = Words::of(Language::among([tag]));
        for (days, form) in COUNTS.into_iter().zip([many, one, few, many, many, one, few]) {
            assert!(say!(words, "streak", days = days).starts_with(&format!("{days} {form} ")));
        }
    }
}

#[test]
fn what_the_page_reads_for_itself_is_plain_text_on_one_line() {
    for language in Language::all() {
        let ((ids, bundle), text) = (parsed(language), language.text().unwrap());
        for id in ids.iter().filter(|id| id.starts_with("page-") || *id == "ui-game-title") {
            let said = bundle.format_pattern(pattern(&bundle, id), None, &mut Vec::new());
            assert!(
                text.lines().any(|line| line == format!("{id} = {said}")),
                "{}: {id}",
                language.tag()
            );
        }
    }
}
