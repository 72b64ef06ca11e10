//! Minecraft's brain mobs, ready to embed in a server.
