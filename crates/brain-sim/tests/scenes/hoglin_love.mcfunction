# Hoglins in love breed, some idle and some in a fight, and one that is outnumbered runs from piglins until they are gone.
fill -8 63 -8 8 69 8 stone hollow
summon hoglin 0.5 64 0.5 {IsImmuneToZombification:1b,InLove:600}
summon hoglin 2.5 64 0.5 {IsImmuneToZombification:1b,InLove:600}
tick step 140
kill @e[type=hoglin]
player Alex spawn at 0.5 64 -2.5
effect give Alex resistance infinite 4
summon hoglin 0.5 64 0.5 {IsImmuneToZombification:1b,InLove:600}
tick step 45
summon hoglin 2.5 64 0.5 {IsImmuneToZombification:1b,InLove:600}
tick step 140
kill @e[type=hoglin]
player Alex kill
summon hoglin 0.5 64 0.5 {IsImmuneToZombification:1b,Tags:["lone"]}
summon piglin 3.5 64 0.5 {IsImmuneToZombification:1b,NoAI:1b}
summon piglin 3.5 64 2.5 {IsImmuneToZombification:1b,NoAI:1b}
tick step 45
damage @e[tag=lone,limit=1] 1 mob_attack by @e[type=piglin,limit=1]
tick step 70
kill @e[type=piglin]
tick step 45
