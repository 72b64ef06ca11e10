# A child with only a nitwit for company jumps on a bed, at play and while idle. Two others play tag.
gamerule advance_time false
time set 3500
fill -5 63 -5 5 68 5 glass hollow
fill -4 63 -4 4 63 4 stone
setblock 2 64 2 red_bed[facing=south,part=foot]
setblock 2 64 3 red_bed[facing=south,part=head]
summon villager 0 64 0 {Age:-24000}
summon villager -2 64 0 {VillagerData:{profession:"nitwit"}}
tick step 2000
time set 7000
tick step 2000
time set 3500
summon villager 1 64 0 {Age:-24000}
tick step 300
