//! Why a mob does what it does, at one tick of a scene.
