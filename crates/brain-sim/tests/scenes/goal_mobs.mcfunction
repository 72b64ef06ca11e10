# Each mob that has only goals spends a night in a pen of its own, out of the others' sight.
time set 18000
gamerule random_tick_speed 0
fill -1 63 -1 66 68 5 stone
fill 0 63 0 65 63 4 grass_block
fill 0 64 0 4 67 4 air
summon chicken 2 64 2
fill 6 64 0 10 67 4 air
summon cow 8 64 2
fill 12 64 0 16 67 4 air
summon husk 14 64 2
fill 18 64 0 22 67 4 air
summon iron_golem 20 64 2
fill 24 64 0 28 67 4 air
summon magma_cube 26 64 2
fill 30 64 0 34 67 4 air
summon pig 32 64 2
fill 36 64 0 40 67 4 air
summon sheep 38 64 2
fill 42 64 0 46 67 4 air
summon slime 44 64 2
fill 48 64 0 52 67 4 air
summon zombie 50 64 2
fill 54 64 0 58 67 4 air
summon zombie_villager 56 64 2
fill 60 64 0 64 67 4 air
summon zombified_piglin 62 64 2
tick step 300
