//! How long a garden takes to solve on the spot.

fn main() {
    nancys_garden::bench::solving();
}
