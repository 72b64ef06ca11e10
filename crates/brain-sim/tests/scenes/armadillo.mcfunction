# Two armadillos follow a player, breed, and roll up at a husk. One then flees from a pool and a prick.
fill -10 63 -10 10 69 10 glass hollow
fill -10 63 -10 10 63 10 grass_block
summon armadillo 0 64 0 {InLove:600,Tags:["first"]}
summon armadillo 2 64 0 {InLove:600}
summon armadillo -8 64 0 {Age:-24000}
player Alex spawn at 4.5 64 2.5
tick step 400
item replace entity Alex weapon.mainhand with spider_eye
tick step 100
item replace entity Alex weapon.mainhand with air
tp @e[tag=first] 0 64 0
summon husk 1 64 1 {NoAI:1b}
tick step 40
kill @e[type=husk]
tick step 120
setblock 0 62 0 stone
setblock 0 63 0 water
tp @e[tag=first] 0 63 0
damage @e[tag=first,limit=1] 1 cactus
tick step 40
