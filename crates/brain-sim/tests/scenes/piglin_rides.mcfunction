# Baby piglins ride a baby hoglin under the eyes of a player with gold, and get off when they are hurt.
fill -4 63 -4 4 70 4 stone hollow
summon hoglin 0.5 64 0.5 {IsImmuneToZombification:1b,Age:-24000}
summon piglin 2.5 64 0.5 {IsImmuneToZombification:1b,IsBaby:1b}
summon piglin -1.5 64 0.5 {IsImmuneToZombification:1b,IsBaby:1b}
summon piglin 0.5 64 2.5 {IsImmuneToZombification:1b,IsBaby:1b}
summon piglin 0.5 64 -1.5 {IsImmuneToZombification:1b,IsBaby:1b}
player Alex spawn at 3.5 64 3.5
gamemode creative Alex
tick step 650
item replace entity Alex weapon.mainhand with gold_ingot
tick step 150
damage @e[type=piglin,limit=1] 1 magic
tick step 200
