//! Writing to the standard streams, which may be closed.

use std::io::{self, ErrorKind, Write};

use brain_sim::for_terminal;

/// A reader that has seen enough, like `head`, is no error.
pub(crate) fn print(text: &str) -> io::Result<()> {
    match writeln!(io::stdout(), "{}", for_terminal(text.trim_end())) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        result => result,
    }
}

/// Writes a line to the standard error. If that is closed there is nobody left to tell.
pub(crate) fn remark(line: &str) {
    let _ = writeln!(io::stderr(), "{}", for_terminal(line));
}
