//! Runs `xtask` as a user does, on checkouts in temporary folders.

mod bad_jars;
mod changes;
mod checkout;
mod downloading;
mod generating;
mod jar;
mod own_data;
mod pinning;
mod reading;
