//! Players' files: regions, structures, schematics and data packs.
