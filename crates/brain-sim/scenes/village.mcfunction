# A day in a small village, from sunrise to sunrise.
#
# Five jobless villagers, a nitwit and a child arrive. They find beds, the bell and their trades, farm, meet, gossip,
# raise children while there is bread and a bed to spare, and go home for the night.
time set 0

# A walled green, with the bell in the middle.
fill -17 62 -17 17 62 17 dirt
fill -17 63 -17 17 63 17 grass_block
fill -17 64 -17 17 64 17 cobblestone_wall
fill -16 64 -16 16 64 16 air
fill -2 63 -2 2 63 2 cobblestone
setblock 0 64 0 bell[attachment=floor]

# The library.
fill -13 63 -13 -7 67 -8 oak_planks hollow
setblock -10 64 -8 oak_door[facing=north,half=lower]
setblock -10 65 -8 oak_door[facing=north,half=upper]
setblock -12 64 -11 red_bed[facing=north,part=foot]
setblock -12 64 -12 red_bed[facing=north,part=head]
setblock -10 64 -11 red_bed[facing=north,part=foot]
setblock -10 64 -12 red_bed[facing=north,part=head]
setblock -8 64 -11 red_bed[facing=north,part=foot]
setblock -8 64 -12 red_bed[facing=north,part=head]
setblock -12 64 -9 lectern

# The smithy.
fill 6 63 -13 12 67 -8 oak_planks hollow
setblock 9 64 -8 oak_door[facing=north,half=lower]
setblock 9 65 -8 oak_door[facing=north,half=upper]
setblock 7 64 -11 blue_bed[facing=north,part=foot]
setblock 7 64 -12 blue_bed[facing=north,part=head]
setblock 9 64 -11 blue_bed[facing=north,part=foot]
setblock 9 64 -12 blue_bed[facing=north,part=head]
setblock 11 64 -11 blue_bed[facing=north,part=foot]
setblock 11 64 -12 blue_bed[facing=north,part=head]
setblock 7 64 -9 blast_furnace

# The fletcher's house.
fill -13 63 8 -7 67 13 oak_planks hollow
setblock -10 64 8 oak_door[facing=south,half=lower]
setblock -10 65 8 oak_door[facing=south,half=upper]
setblock -12 64 11 yellow_bed[facing=south,part=foot]
setblock -12 64 12 yellow_bed[facing=south,part=head]
setblock -10 64 11 yellow_bed[facing=south,part=foot]
setblock -10 64 12 yellow_bed[facing=south,part=head]
setblock -8 64 11 yellow_bed[facing=south,part=foot]
setblock -8 64 12 yellow_bed[facing=south,part=head]
setblock -12 64 9 fletching_table

# A field of wheat and carrots along a ditch, with two composters.
fill 6 63 6 12 63 12 farmland[moisture=7]
fill 9 63 6 9 63 12 water
fill 9 64 6 9 64 12 lily_pad
fill 6 64 6 8 64 12 wheat[age=7]
fill 10 64 6 12 64 12 carrots[age=7]
setblock 7 64 5 composter
setblock 13 64 9 composter

summon villager -4 64 -4 {CustomName:"Ada",CanPickUpLoot:1b,Inventory:[{id:"bread",count:3}]}
summon villager 4 64 -4 {CustomName:"Bram",CanPickUpLoot:1b,Inventory:[{id:"bread",count:3}]}
summon villager -4 64 4 {CustomName:"Cora",CanPickUpLoot:1b}
summon villager 5 64 3 {CustomName:"Dov",CanPickUpLoot:1b,Inventory:[{id:"wheat_seeds",count:8}]}
summon villager 14 64 5 {CustomName:"Edda",CanPickUpLoot:1b,Inventory:[{id:"carrot",count:4}]}
summon villager 0 64 -5 {CustomName:"Finn",CanPickUpLoot:1b,VillagerData:{profession:"nitwit"}}
summon villager 0 64 4 {CustomName:"Pip",CanPickUpLoot:1b,Age:-20000}

tick step 24200
data get entity @e[name=Dov,limit=1] Inventory
