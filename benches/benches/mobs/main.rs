//! Each mob in the simulator, and the costly things that minds ask for.

mod minds;
mod searches;

use std::time::Duration;

use criterion::Criterion;

fn main() {
    let mut criterion = Criterion::default()
        .warm_up_time(Duration::from_millis(200))
        .measurement_time(Duration::from_secs(1))
        .sample_size(10)
        .configure_from_args();
    minds::each_mob(&mut criterion);
    minds::lifecycle(&mut criterion);
    minds::sensors(&mut criterion);
    searches::pois(&mut criterion);
    searches::paths(&mut criterion);
    criterion.final_summary();
}
