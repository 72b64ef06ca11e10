# Goats breed, follow wheat, swim, panic, ram a player and leap onto pillars.
time set 6000
fill -9 61 -9 9 72 9 glass hollow
fill -8 62 -8 8 63 8 stone
fill -8 62 -8 -6 63 -6 water
fill 6 64 6 8 65 8 stone
fill -8 64 6 -6 65 8 stone
fill 6 64 -8 8 65 -6 stone
player Alex spawn at 0.5 64 0.5
effect give Alex resistance infinite 4
summon goat 3.5 64 0.5 {InLove:600,Brain:{memories:{ram_cooldown_ticks:{value:9000},long_jump_cooling_down:{value:200}}}}
summon goat 3.5 64 2.5 {InLove:600,Brain:{memories:{ram_cooldown_ticks:{value:9000},long_jump_cooling_down:{value:200}}}}
summon goat -6.5 62 -6.5 {IsScreamingGoat:1b,Brain:{memories:{ram_cooldown_ticks:{value:100},long_jump_cooling_down:{value:9000}}}}
summon goat -4.5 64 4.5 {Age:-24000,Brain:{memories:{ram_cooldown_ticks:{value:9000},long_jump_cooling_down:{value:9000}}}}
# On an island of its own, a goat has only one place to leap to.
setblock 30 63 0 stone
setblock 35 63 0 stone
summon goat 30.5 64 0.5 {OnGround:1b,Brain:{memories:{ram_cooldown_ticks:{value:9000}}}}
summon goat -4.5 64 0.5 {IsScreamingGoat:1b,Brain:{memories:{ram_cooldown_ticks:{value:40},long_jump_cooling_down:{value:9000}}}}
tick step 500
item replace entity Alex weapon.mainhand with wheat
tick step 60
item replace entity Alex weapon.mainhand with air
damage @e[type=goat,limit=1] 1 player_attack by Alex
tick step 200
