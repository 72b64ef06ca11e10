# An iron farm, for one hour.
#
# Three villagers in a glass pod are kept afraid of a zombie, and summon golems. The only floor that a golem can appear
# on is the platform above them, where a stream sweeps it over the edge. It must get out of their range quickly, for a
# villager that notices a golem wants no other for 30 seconds.
time set 13000

# The pod: three beds, and behind a window the zombie.
fill -3 63 -2 2 67 2 glass hollow
setblock -1 64 -1 white_bed[facing=west,part=foot]
setblock -2 64 -1 white_bed[facing=west,part=head]
setblock -1 64 0 white_bed[facing=west,part=foot]
setblock -2 64 0 white_bed[facing=west,part=head]
setblock -1 64 1 white_bed[facing=west,part=foot]
setblock -2 64 1 white_bed[facing=west,part=head]
fill 2 63 -1 3 67 1 glass
fill 3 64 0 3 65 0 air
summon zombie 3.5 64 0.5 {NoAI:1b,PersistenceRequired:1b}
summon villager 0.5 64 -0.5 {CustomName:"Ferris"}
summon villager 0.5 64 0.5 {CustomName:"Rusty"}
summon villager 0.5 64 1.5 {CustomName:"Ingrid"}

# The platform. The simulator lets no water spread, so each step of the stream is set by hand.
fill -5 68 -11 3 69 11 glass
fill -4 68 -10 3 68 10 smooth_stone
fill -4 69 -10 -4 69 10 water
fill -3 69 -10 -3 69 10 water[level=1]
fill -2 69 -10 -2 69 10 water[level=2]
fill -1 69 -10 -1 69 10 water[level=3]
fill 0 69 -10 0 69 10 water[level=4]
fill 1 69 -10 1 69 10 water[level=5]
fill 2 69 -10 2 69 10 water[level=6]
fill 3 69 -10 3 69 10 water[level=7]

# Far below, a pool of lava.
fill 2 38 -12 9 40 12 glass
fill 3 39 -11 8 40 11 air
fill 3 39 -11 8 39 11 lava

# Only villagers that have slept within a day summon golems. So the window is shut for a moment each night, which in
# the game is a job for a piston and a daylight detector.
tick step 200
setblock 2 65 0 air
tick step 23800
setblock 2 65 0 glass
tick step 200
setblock 2 65 0 air
tick step 23800
setblock 2 65 0 glass
tick step 200
setblock 2 65 0 air
tick step 23800
