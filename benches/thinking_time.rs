//! The longest that a bot or a review keeps its caller waiting.

fn main() {
    nancys_garden::bench::thinking_time();
}
