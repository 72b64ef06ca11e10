# Wardens turn to a roar from each calm activity, strike, swim, and get off a mount to dig away.
fill -8 63 -8 8 63 8 stone
fill -8 64 -8 8 68 8 glass outline
summon cow 6.5 65 6.5 {NoAI:1b,UUID:[I;0,0,0,1],Health:1000f,attributes:[{id:"max_health",base:1000}]}
summon warden -4.5 65 -4.5 {anger:{suspects:[{uuid:[I;0,0,0,1],anger:150}]},Brain:{memories:{dig_cooldown:{value:{}},sniff_cooldown:{value:{}}}}}
summon warden -4.5 65 4.5 {anger:{suspects:[{uuid:[I;0,0,0,1],anger:150}]},Brain:{memories:{dig_cooldown:{value:{}},is_sniffing:{value:{}}}}}

# In a cell with a player, one touch after another angers it.
fill 39 63 -1 41 68 1 glass hollow
summon warden 40.5 64 0.5 {Brain:{memories:{dig_cooldown:{value:{}}}}}
player Alex spawn at 40.5 64 0.5
effect give Alex resistance infinite 4

# Struck out of the blue, it faces its attacker.
fill 79 63 -1 84 68 1 glass hollow
summon warden 80.5 64 0.5 {Tags:["struck"],Brain:{memories:{dig_cooldown:{value:{}},sniff_cooldown:{value:{}}}}}
summon cow 83.5 64 0.5 {NoAI:1b,Tags:["attacker"]}

fill -41 63 -1 -39 70 1 glass hollow
fill -40 64 0 -40 66 0 water
summon warden -39.5 64 0.5 {Brain:{memories:{dig_cooldown:{value:{}}}}}

fill -82 63 -2 -78 63 2 stone
summon pig -79.5 64 0.5 {Passengers:[{id:"warden"}]}

tick step 25
damage @e[tag=struck,limit=1] 1 mob_attack by @e[tag=attacker,limit=1]
tick step 275
