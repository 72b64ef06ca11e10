# A farmer works 80 carrots and throws food to a hungry nitwit. A hopper minecart stands in the window between them
# and catches it, and a hopper passes it to the barrel at 0 63 -5.
gamerule spawn_mobs false
gamerule advance_weather false
difficulty normal
time set 0
fill -5 62 -7 5 63 5 stone
fill -5 64 -7 5 66 5 glass
fill -4 64 -4 4 66 4 air
fill -4 63 -4 4 63 4 farmland[moisture=7]
setblock 0 63 0 stone_slab[type=top,waterlogged=true]
setblock 0 64 0 composter
setblock 0 65 0 glowstone
setblock -3 66 -3 glowstone
setblock -3 66 3 glowstone
setblock 3 66 -3 glowstone
setblock 3 66 3 glowstone
fill -4 64 -4 4 64 -2 carrots[age=7]
fill -4 64 -1 4 64 1 carrots[age=5] keep
fill -4 64 2 4 64 4 carrots[age=2]
fill 0 64 -6 0 65 -5 air
setblock 0 63 -5 barrel
setblock 0 64 -5 hopper[facing=down]
setblock 0 65 -5 rail[shape=east_west]
summon hopper_minecart 0.5 65.0625 -4.5
summon villager 1.5 64 0.5 {PersistenceRequired:1b,CanPickUpLoot:1b,Xp:1,VillagerData:{profession:"minecraft:farmer",level:1,type:"minecraft:plains"},Inventory:[{id:"minecraft:carrot",count:40}]}
summon villager 0.5 64 -5.4 {PersistenceRequired:1b,CanPickUpLoot:1b,VillagerData:{profession:"minecraft:nitwit",level:1,type:"minecraft:plains"}}
tick step 24000
