# Creakings idle and swim. One is woken by a gaze, strikes from behind, loses its prey and finds it again.
fill -6 63 -6 6 69 6 glass hollow
fill -6 63 -6 6 63 6 stone
summon creaking -3.5 64 0.5 {PersistenceRequired:1b}
summon cow 0.5 64 0.5 {NoAI:1b}
fill 59 63 -1 61 70 1 glass hollow
fill 60 64 0 60 66 0 water
summon creaking 60.5 64 0.5 {PersistenceRequired:1b}
tick step 600

tp @e[type=creaking,limit=1] -3.5 64 3.5
player Alex spawn at 3.5 64 3.5
effect give Alex resistance infinite 4
player Alex look at -3.5 66 3.5
tick step 25
player Alex look at 9.5 65.62 3.5
tick step 60
tp Alex 9.5 64 3.5
player Alex look at 20.5 65.62 3.5
tick step 25
tp Alex 4.5 64 3.5
tick step 25
