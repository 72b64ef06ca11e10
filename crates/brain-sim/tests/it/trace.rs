//! Recording a run, and showing the record as a page.
