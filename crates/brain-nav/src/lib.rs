//! Path finding, movement controls, line of sight and points of interest for Minecraft hosts.
