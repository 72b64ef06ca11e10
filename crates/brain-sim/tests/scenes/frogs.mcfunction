# Frogs court, croak, leap, follow a slime ball and eat slimes: on land, in a tank, and while they carry spawn.
time set 6000
fill -9 61 -9 9 70 9 glass hollow
fill -8 62 -8 8 63 8 grass_block
fill -8 62 -8 8 63 -4 water
fill -8 64 -6 8 64 -6 lily_pad
fill -2 64 4 2 65 8 stone
# The tank has no shore, so its frogs keep swimming.
fill 11 61 -4 19 70 4 glass hollow
fill 12 62 -3 18 64 3 water
# The pen has no water, so its frogs stay pregnant.
fill -19 63 -4 -11 70 4 glass hollow
fill -18 63 -3 -12 63 3 grass_block
player Alex spawn at 0.5 64 0.5
player Sam spawn at 15.5 64 0.5
player Kai spawn at -14.5 64 0.5
summon frog 4.5 64 0.5 {InLove:600,Brain:{memories:{long_jump_cooling_down:{value:200}}}}
summon frog 4.5 64 1.5 {InLove:600,Brain:{memories:{long_jump_cooling_down:{value:200}}}}
summon frog -4.5 63 -4.5 {Brain:{memories:{long_jump_cooling_down:{value:100}}}}
summon frog -4.5 64 2.5 {Brain:{memories:{long_jump_cooling_down:{value:9000}}}}
summon frog -3.5 64 -2.5 {Brain:{memories:{is_pregnant:{value:{}}}}}
summon frog 13.5 63 0.5
summon frog 17.5 63 0.5
summon frog -12.5 64 2.5 {Brain:{memories:{is_pregnant:{value:{}}}}}
summon frog -16.5 64 -1.5 {Brain:{memories:{is_pregnant:{value:{}}}}}
# One in a flooded cell finds no place to go to, and so heads for what it looks at.
fill 29 63 -1 31 67 1 glass
fill 30 64 0 30 65 0 water
player Noor spawn at 32.3 64 0.5
item replace entity Noor weapon.mainhand with slime_ball
summon frog 30.5 64 0.5
summon frog -17.5 64 2.5 {Brain:{memories:{is_pregnant:{value:{}}}}}
tick step 900
summon slime -4.5 64 1.5 {NoAI:1b,Size:0}
summon slime 14.5 63 1.5 {NoAI:1b,Size:0}
summon slime -13.5 64 1.5 {NoAI:1b,Size:0}
tick step 200
item replace entity Alex weapon.mainhand with slime_ball
item replace entity Sam weapon.mainhand with slime_ball
tick step 60
item replace entity Alex weapon.mainhand with air
damage @e[type=frog,limit=1] 1 player_attack by Alex
tick step 40
