# A clocked dropper hands a piglin one gold ingot every 136 ticks. Hoppers take what it throws back:
# obsidian through an item filter to the barrel at 3 65 0, the rest to the double chest.
gamerule spawn_mobs false
gamerule advance_weather false
difficulty normal
time set 6000
fill -1 68 -1 1 69 1 glass
fill 0 68 0 0 69 0 air
setblock 0 70 0 dropper[facing=down]{Items:[{Slot:0b,id:"minecraft:gold_ingot",count:64},{Slot:1b,id:"minecraft:gold_ingot",count:64},{Slot:2b,id:"minecraft:gold_ingot",count:64},{Slot:3b,id:"minecraft:gold_ingot",count:64}]}
fill 0 67 0 3 67 0 hopper[facing=east]
setblock 4 67 0 chest[facing=east,type=left]
setblock 4 67 1 chest[facing=east,type=right]
# The filter: a 23rd item raises the comparator to 2, which unlocks the lower hopper.
setblock 2 63 2 stone
setblock 2 64 1 stone
setblock 2 64 3 stone
fill 2 65 1 2 65 2 stone
setblock 2 64 2 repeater[facing=south]
setblock 2 65 0 hopper[facing=east]
setblock 3 65 0 barrel
setblock 2 64 0 redstone_wall_torch[facing=north]
setblock 2 66 1 comparator[facing=north]
setblock 2 66 2 redstone_wire
setblock 2 65 3 redstone_wire
setblock 2 66 0 hopper[facing=south]{Items:[{Slot:0b,id:"minecraft:obsidian",count:18},{Slot:1b,id:"minecraft:stick",count:1},{Slot:2b,id:"minecraft:stick",count:1},{Slot:3b,id:"minecraft:stick",count:1},{Slot:4b,id:"minecraft:stick",count:1}]}
# The clock: a torch and nine repeaters, 136 ticks round. The torch starts it.
fill -7 69 -4 0 69 -1 glass keep
setblock -7 70 -2 stone
setblock -7 71 -2 glass
fill -5 70 -2 -2 70 -2 repeater[facing=west,delay=4]
fill -5 70 -4 -2 70 -4 repeater[facing=east,delay=4]
setblock -7 70 -3 repeater[facing=north,delay=1]
setblock 0 70 -1 repeater[facing=north,delay=1]
setblock -1 70 -2 redstone_wire
setblock -1 70 -3 redstone_wire
setblock -1 70 -4 redstone_wire
setblock -6 70 -4 redstone_wire
setblock -7 70 -4 redstone_wire
setblock 0 70 -2 redstone_wire
setblock -6 70 -2 redstone_wall_torch[facing=east]
summon piglin 0.5 68 0.5 {PersistenceRequired:1b,IsImmuneToZombification:1b,CanPickUpLoot:1b}
tick step 24000
