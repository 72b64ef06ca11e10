# Piglins and brutes idle, shun a soul torch, pass a door, barter, tire of gold out of reach, and turn on a player.
fill -7 63 -7 7 69 7 stone hollow
fill 0 64 -6 0 68 6 glass
setblock 0 64 0 oak_door[half=lower,facing=east]
setblock 0 65 0 oak_door[half=upper,facing=east]
summon piglin -2.5 64 0.5 {IsImmuneToZombification:1b}
summon piglin -4.5 64 2.5 {IsImmuneToZombification:1b}
summon piglin_brute -3.5 64 -3.5 {IsImmuneToZombification:1b,Brain:{memories:{"minecraft:home":{value:{dimension:"minecraft:overworld",pos:[I;4,64,0]}}}}}
summon piglin_brute 3.5 64 -3.5 {IsImmuneToZombification:1b}
player Alex spawn at -3.5 64 1.5
gamemode creative Alex
tick step 500
item replace entity Alex weapon.mainhand with gold_ingot
setblock -6 64 -6 soul_torch
summon item -3.5 64 4.5 {Item:{id:"gold_ingot",count:1}}
tick step 300
summon item -3.5 67.5 0.5 {Item:{id:"gold_block",count:1},NoGravity:1b}
tick step 260
gamemode survival Alex
effect give Alex resistance infinite 4
tick step 100
damage @e[type=piglin_brute,limit=1] 1 player_attack by Alex
tick step 20
