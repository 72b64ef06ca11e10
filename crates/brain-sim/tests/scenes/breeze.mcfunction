# A breeze in deep water swims, and shoots from where it is. Another, alone, strolls.
fill -4 63 -4 4 72 4 glass hollow
fill -3 64 -3 3 67 3 water
fill 3 64 0 3 67 0 stone
player Alex spawn at 3.5 68 0.5
effect give Alex resistance infinite 4
summon breeze -1.5 64 0.5 {PersistenceRequired:1b}

fill 52 63 -8 68 70 8 glass hollow
fill 52 63 -8 68 63 8 stone
summon breeze 60.5 64 0.5 {PersistenceRequired:1b}
tick step 300
