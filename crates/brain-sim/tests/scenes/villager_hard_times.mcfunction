# Two homeless villagers get through a night, a bell, a beating and a zombie. One loses a job, and one falls in a pond.
gamerule advance_time false
time set 13000
fill -9 60 -9 9 63 9 stone
fill -9 63 -9 9 67 9 stone hollow
fill 5 61 5 8 63 8 water
setblock -7 64 -7 red_bed[facing=south,part=foot]
setblock -7 64 -6 red_bed[facing=south,part=head]
setblock 0 64 -3 bell[attachment=floor,facing=north]
summon villager 6 62 6 {Tags:["wet"]}
summon villager 0 64 3 {VillagerData:{profession:"mason"}}
tick step 5
summon villager -6 64 -7 {Brain:{memories:{home:{value:{dimension:"overworld",pos:[I;-7,64,-6]}}}}}
tick step 800
player Alex spawn at 0.5 64 -0.5
player Alex look at 0.5 64.5 -2.5
player Alex use once
tick step 500
tp @e[type=villager] 1.5 64 0.5
damage @e[tag=wet,limit=1] 1 player_attack by Alex
tick step 100
summon zombie 0 64 0 {NoAI:1b}
tick step 600
