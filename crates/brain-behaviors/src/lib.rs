//! Behavior combinators for any game, and the behaviors that Minecraft's mobs share.
