//! A headless simulator for Minecraft's brain mobs.
