# A warden emerges in a hall with a breeze and a player, for three minutes.
#
# The breeze leaps around the player and shoots at it. The blind warden hears the landings and bursts, looks into them,
# roars, and hunts the breeze down. Then it smells out the player, who flees to a pillar, where only the sonic boom
# reaches. Once the player has left, the warden calms down and digs away.
time set midnight
gamerule advance_time false
fill -11 63 -11 11 76 11 glass hollow
fill -11 63 -11 11 63 11 deepslate_tiles
fill 0 64 8 0 68 8 polished_deepslate

player Alex spawn at 4.5 64 0.5
effect give Alex resistance infinite 4
summon breeze -5.5 64 0.5 {CustomName:"Gust",PersistenceRequired:1b}
summon warden -7.5 64 -7.5 {CustomName:"Keeper",Brain:{memories:{"minecraft:dig_cooldown":{value:{},ttl:1200L},"minecraft:is_emerging":{value:{},ttl:134L}}}}
tick step 1000

tp Alex 0.5 69 8.5
damage @e[type=warden,limit=1] 1 player_attack by Alex
tick step 500

kill @e[type=breeze]
gamemode spectator Alex
tick step 2100
