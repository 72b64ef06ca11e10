//! Minecraft's brain sensors and targeting tests.
