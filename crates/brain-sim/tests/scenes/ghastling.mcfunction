# A ghastling swims up, strolls, follows a cow, a player and a snowball, and panics.
fill -10 63 -10 10 73 10 glass hollow
fill -9 64 -9 9 64 9 water
summon happy_ghast 0.5 64 0.5 {Age:-24000}
tick step 100
fill -9 64 -9 9 64 9 air
summon cow 6.5 64 6.5 {NoAI:1b}
tick step 400
kill @e[type=cow]
player Alex spawn at -3.5 64 -3.5
tick step 400
item replace entity Alex weapon.mainhand with snowball
tick step 40
tp @e[type=happy_ghast] -2.5 64 -3.5
tick step 40
item replace entity Alex weapon.mainhand with air
damage @e[type=happy_ghast,limit=1] 1 player_attack by Alex
tick step 60
