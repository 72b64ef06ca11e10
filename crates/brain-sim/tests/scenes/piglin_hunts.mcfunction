# Piglins hunt a hoglin that dies at game time 4096, so that they dance, until a player without gold appears.
tick step 4050
fill -9 63 -9 9 69 9 stone hollow
summon piglin -7.5 64 -7.5 {IsImmuneToZombification:1b}
summon piglin -7.5 64 -5.5 {IsImmuneToZombification:1b}
summon hoglin 2.5 64 0.5 {IsImmuneToZombification:1b,NoAI:1b}
player Alex spawn at 4.5 64 4.5
gamemode creative Alex
item replace entity Alex weapon.mainhand with gold_ingot
tick step 45
kill @e[type=hoglin]
tick step 120
setblock 0 64 0 soul_torch
tick step 100
effect give Alex resistance infinite 4
gamemode survival Alex
tick step 40
