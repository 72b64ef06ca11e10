# Every 68 ticks observers sound two note blocks and make a dropper toss up a bone, a string or rotten flesh. Each allay
# takes its own kind to its own note block: bones end in the barrel at -9 62 1, string in that at 9 62 1. The flesh expires.
gamerule spawn_mobs false
gamerule advance_weather false
difficulty normal
time set 6000
fill -11 63 -2 11 68 2 glass hollow
setblock -9 63 0 note_block
setblock -9 62 1 barrel
fill -10 63 -1 -9 63 -1 hopper[facing=east]
fill -8 63 -1 -8 63 0 hopper[facing=south]
setblock -8 63 1 hopper[facing=west]
setblock -10 63 0 hopper[facing=south]
setblock -10 63 1 hopper[facing=east]
setblock -9 63 1 hopper[facing=down]
setblock 9 63 0 note_block
setblock 9 62 1 barrel
fill 8 63 -1 9 63 -1 hopper[facing=east]
fill 10 63 -1 10 63 0 hopper[facing=south]
setblock 10 63 1 hopper[facing=west]
setblock 8 63 0 hopper[facing=south]
setblock 8 63 1 hopper[facing=east]
setblock 9 63 1 hopper[facing=down]
setblock 0 63 0 dropper[facing=up]{Items:[{Slot:0b,id:"minecraft:bone",count:64},{Slot:1b,id:"minecraft:string",count:64},{Slot:2b,id:"minecraft:rotten_flesh",count:64},{Slot:3b,id:"minecraft:bone",count:64},{Slot:4b,id:"minecraft:string",count:64},{Slot:5b,id:"minecraft:rotten_flesh",count:64},{Slot:6b,id:"minecraft:bone",count:64},{Slot:7b,id:"minecraft:string",count:64},{Slot:8b,id:"minecraft:rotten_flesh",count:64}]}
fill -9 60 0 9 60 0 glass
setblock -9 61 0 redstone_wire
setblock -8 61 0 redstone_wire
setblock -7 61 0 redstone_wire
setblock -6 61 0 redstone_wire
setblock -5 61 0 redstone_wire
setblock -4 61 0 redstone_wire
setblock -3 61 0 redstone_wire
setblock -2 61 0 redstone_wire
setblock -1 61 0 redstone_wire
setblock 0 61 0 redstone_wire
setblock 1 61 0 redstone_wire
setblock 2 61 0 redstone_wire
setblock 3 61 0 redstone_wire
setblock 4 61 0 redstone_wire
setblock 5 61 0 redstone_wire
setblock 6 61 0 redstone_wire
setblock 7 61 0 redstone_wire
setblock 8 61 0 redstone_wire
setblock 9 61 0 redstone_wire
setblock -9 62 0 observer[facing=down]
setblock 0 62 0 observer[facing=down]
setblock 9 62 0 observer[facing=down]
# The clock: a torch and nine repeaters, 136 ticks round. The torch starts it.
fill -7 60 -4 0 60 -1 glass keep
setblock -7 61 -2 stone
setblock -7 62 -2 glass
fill -5 61 -2 -2 61 -2 repeater[facing=west,delay=4]
fill -5 61 -4 -2 61 -4 repeater[facing=east,delay=4]
setblock -7 61 -3 repeater[facing=north,delay=1]
setblock 0 61 -1 repeater[facing=north,delay=1]
setblock -1 61 -2 redstone_wire
setblock -1 61 -3 redstone_wire
setblock -1 61 -4 redstone_wire
setblock -6 61 -4 redstone_wire
setblock -7 61 -4 redstone_wire
setblock 0 61 -2 redstone_wire
setblock -6 61 -2 redstone_wall_torch[facing=east]
summon allay -9.5 65 0.5 {PersistenceRequired:1b,equipment:{mainhand:{id:"minecraft:bone",count:1}}}
summon allay 10.5 65 0.5 {PersistenceRequired:1b,equipment:{mainhand:{id:"minecraft:string",count:1}}}
tick step 24000
