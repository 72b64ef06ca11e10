//! Recording a run as a trace, and showing a trace as a page.
//!
//! A trace is a file of JSON Lines in a versioned format, which the manual describes. A page is one HTML file that
//! plays a trace and needs no network. Both are written as the run goes. A [`Recorder`] makes them of any host's
//! level, and the simulator of a scene:
//!
//! ```
//! use brain_sim::trace::{self, Ending, Outputs};
//! use brain_sim::{Options, Simulator};
//!
//! let simulator = Simulator::new();
//! let scene = simulator.parse("pen", "fill -4 63 -4 4 63 4 stone \n summon goat 0 64 0 \n tick step 20")?;
//!
//! let mut lines = Vec::new();
//! simulator.record(&scene, &Options::default(), Outputs::default().trace(&mut lines), |_| {})?;
//!
//! let mut page = Vec::new();
//! assert_eq!(trace::write_page(lines.as_slice(), &mut page)?, Ending::Whole);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod capture;
mod check;
mod format;
mod page;
mod reading;
mod recorder;
mod recording;
mod writers;

pub use self::reading::{Ending, PageError, write_page};
pub use self::recorder::{Frame, Recorder};
pub use self::writers::Outputs;
