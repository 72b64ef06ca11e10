# A goat horn farm, for two minutes.
#
# Each screaming goat has a lane, at the end of which a shrunken armor stand shelters under a beam of packed ice. The
# goat rams it, meets the ice head first, and loses a horn.
time set 6000
fill -1 63 -1 9 67 7 glass hollow
fill 0 63 0 8 63 6 stone
fill 0 64 1 8 66 1 glass
fill 0 64 3 8 66 3 glass
fill 0 64 5 8 66 5 glass
fill 8 65 0 8 65 6 packed_ice
summon armor_stand 8.5 64 0.5 {attributes:[{id:"scale",base:0.3}]}
summon armor_stand 8.5 64 2.5 {attributes:[{id:"scale",base:0.3}]}
summon armor_stand 8.5 64 4.5 {attributes:[{id:"scale",base:0.3}]}
summon armor_stand 8.5 64 6.5 {attributes:[{id:"scale",base:0.3}]}
summon goat 1.5 64 0.5 {CustomName:"Alto",IsScreamingGoat:1b}
summon goat 1.5 64 2.5 {CustomName:"Basso",IsScreamingGoat:1b}
summon goat 1.5 64 4.5 {CustomName:"Tenor",IsScreamingGoat:1b}
summon goat 1.5 64 6.5 {CustomName:"Soprano",IsScreamingGoat:1b}
tick step 2400
