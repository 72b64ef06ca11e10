# An oasis, for five minutes: the mobs that have goals as well as a brain.
#
# Two camels have a calf, graze and sit. In the pool, goals and brain pull the tadpoles this way and that until they
# are frogs. A ghastling follows Alex with its brain, grows up, and is then lured by a harness with its goals.
gamerule advance_time false
time set noon
fill -14 60 -14 14 78 14 glass hollow
fill -13 61 -13 13 63 13 sandstone
fill -7 63 -7 7 63 7 grass_block
fill -3 62 -3 3 63 3 water

summon camel -10.5 64 -2.5 {CustomName:"Dune",InLove:600}
summon camel -10.5 64 2.5 {CustomName:"Sirocco",InLove:600}
summon tadpole -1.5 62 0.5 {CustomName:"Pip",Age:21000,PersistenceRequired:1b}
summon tadpole 1.5 62 0.5 {CustomName:"Wiggle",Age:20000,PersistenceRequired:1b}
summon happy_ghast 0.5 69 0.5 {CustomName:"Nimbus",Age:-2400}
player Alex spawn at 9.5 64 0.5
tick step 1200
tp Alex 0.5 64 9.5
tick step 2400
item replace entity Alex weapon.mainhand with white_harness
tick step 2400
