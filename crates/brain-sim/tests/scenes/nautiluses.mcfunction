# Nautiluses breed, and both kinds follow a fish and charge the player who hits them.
time set 18000
fill -7 60 -7 7 68 7 glass hollow
fill -6 61 -6 6 66 6 water
player Alex spawn at 0.5 63 0.5
effect give Alex resistance infinite 4
summon nautilus 3.5 63 0.5 {InLove:600}
summon nautilus 3.5 63 1.5 {InLove:600}
summon zombie_nautilus -3.5 63 0.5
# A stranded one finds no place to swim to, and so heads for what it looks at.
fill 29 63 -1 31 67 1 glass
fill 30 64 0 30 65 0 air
player Noor spawn at 32.3 64 0.5
item replace entity Noor weapon.mainhand with cod
summon nautilus 30.5 64 0.5
summon zombie_nautilus 30.5 64 0.5
tick step 100
item replace entity Alex weapon.mainhand with cod
tick step 60
item replace entity Alex weapon.mainhand with air
tick step 40
damage @e[type=nautilus,limit=1] 1 player_attack by Alex
damage @e[type=zombie_nautilus,limit=1] 1 player_attack by Alex
tick step 200
