setblock 1 64 1 red_bed[facing=north,part=head] replace
setblock 3 64 1 chest[facing=east]{Items:[{Slot:0b,id:"minecraft:bread",count:3}]}
fill -3 64 -3 3 66 3 glass hollow
fill -2 63 -2 2 63 2 water[level=0] replace stone
summon goat 1.5 64 -2.5 {Age:-100,Motion:[0.1d,0.0d,0.2d],Rotation:[90.0f,0.0f],Health:5.0f,Tags:["a"]}
summon item 0 65 0 {Item:{id:"gold_ingot",count:4},PickupDelay:0s,Age:10s}
summon hoglin 4 64 4 {Passengers:[{id:"piglin",IsBaby:1b}],attributes:[{id:"scale",base:2.0},{id:"movement_speed",base:0.4}]}
summon warden -4 64 4 {active_effects:[{id:"speed",amplifier:1b,duration:40}],attributes:[{id:"follow_range",base:24}]}
summon slime 4 64 -4 {Size:1}
kill @e[type=!villager,tag=a,limit=1,sort=random]
kill @n[type=piglin,x=0,y=64,z=0,distance=1..5]
tp @e[name=Ada,limit=1] 3 65 -1.5 90 10
tp Alex 1 64 1
effect give @e[type=villager] slowness 10 2
effect clear @e[tag=a]
damage @n[type=villager] 3 player_attack by Alex
data merge entity @n[type=villager] {Age:-20,VillagerData:{profession:"farmer",level:2},Inventory:[{id:"wheat",count:30}]}
data get entity @n[type=villager] Brain.memories."minecraft:home"
data get entity @n[type=piglin] Pos[0]
item replace entity Alex weapon.mainhand with gold_ingot 5
player Alex look at 2 65 0
player Alex use once
player Alex attack once
time set 12000
time add 1d
difficulty hard
gamerule max_entity_cramming 1
gamerule random_tick_speed 30
