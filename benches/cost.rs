//! What the window costs to run. scripts/bench-cost gives it a screen and a sound device.

fn main() {
    nancys_garden::bench::cost();
}
