//! A plain-data world, scripted random numbers and table snapshots for testing brains.
