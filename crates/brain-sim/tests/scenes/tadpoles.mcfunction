# A tadpole swims, watches a player, follows a slime ball and panics. Another, stranded, makes for what it looks at.
fill -5 63 -5 5 68 5 glass hollow
fill -4 64 -4 4 65 4 water
fill 2 64 2 4 65 4 stone
fill 2 66 2 4 67 4 glass
fill 3 66 3 3 67 3 air
summon tadpole 0.5 65 0.5
summon tadpole 3.5 66 3.5 {Invulnerable:1b}
player Alex spawn at 3.5 66 3.5
tick step 300
tp Alex 0.5 66 0.5
item replace entity Alex weapon.mainhand with slime_ball
tick step 60
item replace entity Alex weapon.mainhand with air
damage @e[type=tadpole,limit=1] 1 player_attack by Alex
tick step 60
