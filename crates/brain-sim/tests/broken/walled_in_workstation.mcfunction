# A lectern in a glass case, in working hours.
time set 2000
fill -8 63 -8 8 68 8 glass hollow
fill -8 63 -8 8 63 8 stone
setblock 5 64 5 lectern
# Fault
fill 4 64 4 6 67 6 glass keep
summon villager 0.5 64 0.5 {CustomName:"Ada"}
tick step 200
