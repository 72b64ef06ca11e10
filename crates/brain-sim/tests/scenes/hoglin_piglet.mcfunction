# Piglets that are hurt from afar wander about while they flee, and a grown hoglin is calmed by a respawn anchor.
fill -6 63 -6 6 69 6 stone hollow
summon hoglin 0.5 64 0.5 {IsImmuneToZombification:1b,Age:-24000,Tags:["one","watch"]}
summon hoglin 3.5 64 0.5 {IsImmuneToZombification:1b,Age:-24000,Tags:["two","watch"]}
summon hoglin -3.5 64 3.5 {IsImmuneToZombification:1b}
setblock -4 64 -4 respawn_anchor
player Alex spawn at 30.5 64 0.5
damage @e[tag=one,limit=1] 1 magic by Alex
damage @e[tag=two,limit=1] 1 magic by Alex
tick step 100
damage @e[tag=one,limit=1] 1 magic by Alex
damage @e[tag=two,limit=1] 1 magic by Alex
tick step 100
damage @e[tag=one,limit=1] 1 magic by Alex
damage @e[tag=two,limit=1] 1 magic by Alex
tick step 100
damage @e[tag=one,limit=1] 1 magic by Alex
damage @e[tag=two,limit=1] 1 magic by Alex
tick step 100
damage @e[tag=one,limit=1] 1 magic by Alex
damage @e[tag=two,limit=1] 1 magic by Alex
tick step 100
damage @e[tag=one,limit=1] 1 magic by Alex
damage @e[tag=two,limit=1] 1 magic by Alex
tick step 100
