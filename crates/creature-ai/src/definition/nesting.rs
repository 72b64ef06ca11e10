//! The limit on nesting.
//!
//! `toml` limits brackets and dotted keys each by itself. Together they still make a tree that overflows the stack.

use toml_parser::parser::{EventReceiver, parse_document};
use toml_parser::{ErrorSink, Source, Span};

use super::error::DefinitionError;

/// Both of brackets within brackets, and of the parts of a dotted key. The format needs three.
const MOST_LEVELS: usize = 8;

/// Looks at the text before any tree is built. Other mistakes in it are left to the reader.
pub(super) fn check_nesting(text: &str) -> Result<(), DefinitionError> {
    let mut nesting = Nesting::default();
    parse_document(&Source::new(text).lex().into_vec(), &mut nesting, &mut ());
    let refusal = || DefinitionError::new(None, format!("is nested more than {MOST_LEVELS} deep"));
    nesting.excess_at.map_or(Ok(()), |offset| Err(refusal().at(text, Some(offset))))
}

#[derive(Default)]
struct Nesting {
    brackets: usize,
    dots: usize,
    excess_at: Option<usize>,
}

impl Nesting {
    fn allows(&mut self, levels: usize, span: Span) -> bool {
        if levels > MOST_LEVELS {
            self.excess_at.get_or_insert(span.start());
        }
        self.excess_at.is_none()
    }
}

impl EventReceiver for Nesting {
    fn array_open(&mut self, span: Span, _: &mut dyn ErrorSink) -> bool {
        self.brackets += 1;
        self.allows(self.brackets, span)
    }

    fn array_close(&mut self, _: Span, _: &mut dyn ErrorSink) {
        self.brackets = self.brackets.saturating_sub(1);
    }

    fn inline_table_open(&mut self, span: Span, errors: &mut dyn ErrorSink) -> bool {
        self.array_open(span, errors)
    }

    fn inline_table_close(&mut self, span: Span, errors: &mut dyn ErrorSink) {
        self.array_close(span, errors);
    }

    fn key_sep(&mut self, span: Span, _: &mut dyn ErrorSink) {
        self.dots += 1;
        self.allows(self.dots + 1, span);
    }

    fn key_val_sep(&mut self, _: Span, _: &mut dyn ErrorSink) {
        self.dots = 0;
    }

    fn newline(&mut self, _: Span, _: &mut dyn ErrorSink) {
        self.dots = 0;
    }
}
