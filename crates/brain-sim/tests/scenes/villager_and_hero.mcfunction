# A farmer in a small yard trades with a hero, shows it offers and throws it gifts: while idle, at work and at the bell.
gamerule advance_time false
gamerule random_tick_speed 0
time set 3000
fill -3 63 -3 3 67 3 glass hollow
fill -2 63 -2 2 63 0 farmland[moisture=7]
fill -2 64 -2 2 64 0 wheat
setblock 2 64 2 composter
setblock -2 64 2 bell[attachment=floor]
player Hero spawn at 0.5 64 2.5
effect give Hero hero_of_the_village infinite
item replace entity Hero weapon.mainhand with emerald
summon villager 0.5 64 1.2 {VillagerData:{profession:"farmer",level:2},Xp:10,Inventory:[{id:"bone_meal",count:64}],Offers:{Recipes:[{buy:{id:"emerald",count:1},sell:{id:"bread",count:6}}]}}
player Hero look at 0.5 65 1.2
player Hero use once
tick step 20
tp Hero 0.5 64 30
tick step 2000
tp Hero 0.5 64 2.5
tick step 1000
time set 9500
tick step 1000
time set 100
tick step 1000
