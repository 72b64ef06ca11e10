# Sniffers breed, follow a player, and then sniff, search and dig. One flees from a pool and a prick.
fill -10 63 -10 10 69 10 glass hollow
fill -10 63 -10 10 63 10 grass_block
summon sniffer 0 64 0 {InLove:600,Tags:["first"]}
summon sniffer 2 64 0 {InLove:600}
summon sniffer -4 64 4
summon sniffer 4 64 -4
player Alex spawn at 0.5 64 4.5
tick step 200
item replace entity Alex weapon.mainhand with torchflower_seeds
tick step 40
item replace entity Alex weapon.mainhand with air
tick step 1500
fill -2 62 -2 2 62 2 stone
fill -2 63 -2 2 63 2 water
tp @e[tag=first] 0 63 0
damage @e[tag=first,limit=1] 1 cactus
tick step 40
