# Axolotls hunt, play dead, leave off both for a mate, follow a bucket of fish, and crawl back to the water.
time set 6000
fill -9 60 -9 9 68 9 glass hollow
fill -8 61 -8 8 63 8 water
fill 2 61 -8 8 63 8 stone
player Alex spawn at -2.5 62 0.5
effect give Alex resistance infinite 4
summon axolotl -4.5 62 0.5 {Brain:{memories:{play_dead_ticks:{value:200}}}}
damage @e[type=axolotl,limit=1] 1 player_attack by Alex
summon axolotl 7.5 64 0.5
summon axolotl -7.5 62 7.5 {Age:-24000}
summon axolotl -5.5 62 -5.5 {InLove:600,Brain:{memories:{play_dead_ticks:{value:200}}}}
summon axolotl -4.5 62 -5.5 {InLove:600}
# One in a dry cell finds no place to go to, and so heads for what it looks at.
fill 29 63 -1 31 67 1 glass
fill 30 64 0 30 65 0 air
player Noor spawn at 32.3 64 0.5
item replace entity Noor weapon.mainhand with tropical_fish_bucket
summon axolotl 30.5 64 0.5
tick step 300
item replace entity Alex weapon.mainhand with tropical_fish_bucket
tick step 60
item replace entity Alex weapon.mainhand with air
tick step 40
kill @e[type=axolotl]
summon drowned -5.5 61 5.5 {NoAI:1b}
summon axolotl -4.5 62 4.5 {InLove:600}
tick step 80
summon axolotl -3.5 62 4.5 {InLove:600,Brain:{memories:{has_hunting_cooldown:{value:1b}}}}
tick step 60
