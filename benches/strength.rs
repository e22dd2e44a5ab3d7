//! The turns that each level takes to fill a garden, at sizes 3 to 8, 16 and 64.

fn main() {
    nancys_garden::bench::strength();
}
