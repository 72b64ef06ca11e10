# Three villagers see a live zombie in a minecart through a clocked trapdoor, and sleep while it hides him. Golems appear
# on the roof, where water, set as sources only, carries them to lava. Hoppers fill the barrel at 4 62 5.
gamerule spawn_mobs false
gamerule advance_weather false
difficulty normal
time set 13000
fill -2 63 -2 4 67 2 glass
fill -1 64 -1 1 66 1 air
fill 2 65 -1 2 65 1 air
fill 3 64 0 3 66 0 air
setblock -1 64 0 red_bed[facing=north,part=foot]
setblock -1 64 -1 red_bed[facing=north,part=head]
setblock 0 64 0 red_bed[facing=north,part=foot]
setblock 0 64 -1 red_bed[facing=north,part=head]
setblock 1 64 0 red_bed[facing=north,part=foot]
setblock 1 64 -1 red_bed[facing=north,part=head]
setblock 2 64 0 stone
setblock 2 65 0 iron_trapdoor[facing=west,half=top]
setblock 2 62 0 stone
setblock 2 63 0 redstone_torch
setblock 3 64 0 rail
# The pit and the roof. Its rim is of panes, since a golem that appears beside a full block sticks in it.
fill -5 63 3 5 71 6 glass
fill -4 64 4 4 71 5 air
fill -4 69 3 4 71 3 air
fill -4 68 -5 4 68 3 glass
fill -3 68 -4 3 68 3 stone
fill -4 69 -5 4 71 -5 glass_pane
fill -4 69 -4 -4 71 3 glass_pane
fill 4 69 -4 4 71 3 glass_pane
fill -4 63 4 4 63 4 hopper[facing=south]
fill -4 63 5 3 63 5 hopper[facing=east]
setblock 4 63 5 hopper[facing=down]
setblock 4 62 5 barrel
fill -4 65 4 4 65 5 crimson_fence_gate[open=true]
fill -4 66 4 4 66 5 lava
fill -3 69 -4 3 69 -4 water
# The clock: a torch and nine repeaters, 136 ticks round. The torch starts it.
fill -5 61 -4 2 61 -1 glass keep
setblock -5 62 -2 stone
setblock -5 63 -2 glass
fill -3 62 -2 0 62 -2 repeater[facing=west,delay=4]
fill -3 62 -4 0 62 -4 repeater[facing=east,delay=4]
setblock -5 62 -3 repeater[facing=north,delay=1]
setblock 2 62 -1 repeater[facing=north,delay=1]
setblock 1 62 -2 redstone_wire
setblock 1 62 -3 redstone_wire
setblock 1 62 -4 redstone_wire
setblock -4 62 -4 redstone_wire
setblock -5 62 -4 redstone_wire
setblock 2 62 -2 redstone_wire
setblock -4 62 -2 redstone_wall_torch[facing=east]
summon villager -0.5 64 1.5 {CustomName:"Ferris",PersistenceRequired:1b}
summon villager 0.5 64 1.5 {CustomName:"Rusty",PersistenceRequired:1b}
summon villager 1.5 64 1.5 {CustomName:"Ingrid",PersistenceRequired:1b}
summon minecart 3.5 64.0625 0.5 {Passengers:[{id:"minecraft:zombie",PersistenceRequired:1b}]}
tick step 72000
