# Two copper golems sort a copper chest into three chests, while an allay gathers windfall apples for a player.
# In the garden a sniffer digs for seeds, and an armadillo hides from a zombie that looks in.
gamerule advance_time false
time set noon
fill -12 63 -12 12 70 12 glass hollow
fill -12 63 -12 12 63 12 grass_block
fill -11 64 -4 11 69 -4 glass
fill -11 63 -11 11 63 -5 smooth_stone

setblock -9 64 -8 copper_chest[facing=east]{Items:[{Slot:0b,id:"cobblestone",count:40},{Slot:1b,id:"wheat",count:30},{Slot:2b,id:"coal",count:20}]}
setblock -2 64 -11 chest[facing=south]{Items:[{Slot:0b,id:"coal",count:1}]}
setblock 2 64 -11 chest[facing=south]{Items:[{Slot:0b,id:"wheat",count:1}]}
setblock 6 64 -11 chest[facing=south]{Items:[{Slot:0b,id:"cobblestone",count:1}]}
summon copper_golem -4 64 -7
summon copper_golem 0 64 -7

summon sniffer -4 64 4
summon armadillo 6 64 8
summon allay 8 65 0
player Alex spawn at 10.5 64 0.5
item replace entity Alex weapon.mainhand with apple
player Alex look at 8.5 65.3 0.5
player Alex use once
summon item -8 64 9 {Item:{id:"apple",count:5}}
tick step 60s

summon zombie 0 64 4 {NoAI:1b,equipment:{head:{id:"leather_helmet"}}}
summon item -9 64 -1 {Item:{id:"apple",count:3}}
tick step 30s
kill @e[type=zombie]
tick step 90s
