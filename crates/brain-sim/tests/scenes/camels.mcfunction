# Camels look about, stroll, sit, follow food and each other, breed, swim and panic. So does a husk, as far as it can.
fill -10 63 -10 10 69 10 glass hollow
summon camel -2.5 64 0.5 {InLove:600}
summon camel 2.5 64 0.5 {InLove:600}
summon camel -7.5 64 -7.5 {Age:-24000}
summon camel 7.5 64 -7.5 {Age:-24000}
summon camel_husk 0.5 64 -4.5
summon camel_husk 4.5 64 4.5
player Alex spawn at 0.5 64 3.5
effect give Alex resistance infinite 4
tick step 1200
tp Alex 0.5 64 0.5
item replace entity Alex weapon.mainhand with cactus
item replace entity Alex weapon.offhand with rabbit_foot
tick step 200
item replace entity Alex weapon.mainhand with air
item replace entity Alex weapon.offhand with air
tick step 40
damage @e[type=camel,limit=1] 1 player_attack by Alex
damage @e[type=camel_husk,limit=1] 1 player_attack by Alex
fill -9 64 -9 9 64 9 water
tick step 60
