# An iron farm with a golem left standing on its platform.
time set 13000
fill -3 63 -2 2 67 2 glass hollow
fill -8 68 -8 8 68 8 smooth_stone
setblock -1 64 -1 white_bed[facing=west,part=foot]
setblock -2 64 -1 white_bed[facing=west,part=head]
setblock -1 64 0 white_bed[facing=west,part=foot]
setblock -2 64 0 white_bed[facing=west,part=head]
setblock -1 64 1 white_bed[facing=west,part=foot]
setblock -2 64 1 white_bed[facing=west,part=head]
fill 2 63 -1 3 67 1 glass
fill 3 64 0 3 65 0 air
summon zombie 3.5 64 0.5 {NoAI:1b,PersistenceRequired:1b}
summon villager 0.5 64 -0.5 {CustomName:"Ada"}
summon villager 0.5 64 0.5 {CustomName:"Bram"}
summon villager 0.5 64 1.5 {CustomName:"Cora"}
# Fault
summon iron_golem 5.5 69 5.5 {NoAI:1b}
tick step 60
setblock 2 65 0 air
tick step 140
