//! A night raid on a camp, told as a timeline in the creatures' own reasons.
//!
//! `cargo run -p creature-ai --example night_raid -- [TICKS_PER_SECOND]`

mod arena;
mod raid;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let rate = std::env::args().nth(1).map_or(Ok(20), |rate| rate.parse())?;
    print!("{}", raid::tell(rate)?);
    Ok(())
}
