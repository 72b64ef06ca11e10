# Hoglins idle, keep from a piglin, gore a player, leave the fight to breed, flee, and are calmed by warped fungus.
fill -10 63 -10 10 69 10 stone hollow
summon hoglin 0.5 64 0.5 {IsImmuneToZombification:1b}
summon hoglin 3.5 64 0.5 {IsImmuneToZombification:1b}
summon hoglin -8.5 64 -8.5 {IsImmuneToZombification:1b,Age:-24000,Tags:["piglet"]}
summon piglin 0.5 64 4.5 {IsImmuneToZombification:1b,NoAI:1b}
tick step 400
player Alex spawn at 0.5 64 -2.5
effect give Alex resistance infinite 4
tick step 150
damage @e[tag=piglet,limit=1] 1 player_attack by Alex
tick step 400
setblock 2 64 -4 respawn_anchor
tick step 100
