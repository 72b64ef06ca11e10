# One lectern, which another villager has claimed before Ada comes.
time set 2000
fill -8 63 -8 8 68 8 glass hollow
fill -8 63 -8 8 63 8 stone
setblock 5 64 5 lectern
# Fault
summon villager 3.5 64 3.5 {CustomName:"Bram"}
tick step 60
summon villager 0.5 64 0.5 {CustomName:"Ada"}
tick step 150
