# Piglins fight a player with crossbow, spear and sword, and run when a zombified piglin appears beside each.
fill -9 63 -9 9 69 9 stone hollow
summon piglin 3.5 64 0.5 {IsImmuneToZombification:1b,equipment:{mainhand:{id:"crossbow"}}}
summon piglin -7.5 64 -7.5 {IsImmuneToZombification:1b,equipment:{mainhand:{id:"golden_spear"}}}
summon piglin 0.5 64 4.5 {IsImmuneToZombification:1b,equipment:{mainhand:{id:"golden_sword"}}}
summon piglin -4.5 64 0.5 {IsImmuneToZombification:1b,IsBaby:1b}
player Alex spawn at 0.5 64 0.5
effect give Alex resistance infinite 4
tick step 400
summon zombified_piglin 1.5 64 1.5 {NoAI:1b}
tick step 500
summon wither_skeleton -4.5 64 4.5 {NoAI:1b,Invulnerable:1b}
kill @e[type=zombified_piglin]
tick step 250
