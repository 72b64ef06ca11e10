# A copper golem carries coal through a door, idles beside a player, and panics. Only a save gives it a gaze cooldown.
fill -10 63 -10 10 69 10 glass hollow
fill -10 63 -10 10 63 10 grass_block
fill 0 64 -9 0 68 9 glass
setblock 0 64 0 oak_door[facing=east,half=lower]
setblock 0 65 0 oak_door[facing=east,half=upper]
setblock -4 64 0 copper_chest{Items:[{Slot:0b,id:"coal",count:5}]}
setblock 4 64 0 chest
summon copper_golem -2 64 0 {Brain:{memories:{"minecraft:gaze_cooldown_ticks":{value:5}}}}
player Alex spawn at -2.5 64 2.5
tick step 900
damage @e[type=copper_golem,limit=1] 1 cactus
tick step 40
