//! Tests of the example hosts and of the guide.

mod conformance;
mod guide;
mod own_keys;
mod own_mob;
