# An allay collects apples for a player, follows that player, delivers to a note block, and flees from a pool.
fill -10 63 -10 10 69 10 glass hollow
fill -10 63 -10 10 63 10 grass_block
summon allay -8 65 -8
player Alex spawn at -5.5 64 -7.5
item replace entity Alex weapon.mainhand with apple
player Alex look at -7.5 65.3 -7.5
player Alex use once
tp Alex 8.5 64 8.5
tick step 200
setblock 6 64 8 note_block
tp @e[type=allay] 5 66 5
player Alex look at 6.5 64.5 8.5
player Alex use once
summon item 0 64 0 {Item:{id:"apple",count:3}}
tick step 500
setblock 0 62 0 stone
setblock 0 63 0 water
tp @e[type=allay] 0 63 0
damage @e[type=allay,limit=1] 1 cactus
tick step 40
