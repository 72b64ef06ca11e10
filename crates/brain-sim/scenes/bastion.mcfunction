# A bastion's courtyard, for five minutes.
#
# A player in gold trades with a pack of piglins, whose babies ride a piglet. A hoglin wanders in and is hunted. Then
# the player opens the chest, which is the end of the peace.
time set 18000
fill -12 63 -12 12 69 12 blackstone hollow
setblock 9 64 9 chest
setblock -10 64 -10 soul_lantern

summon piglin 1.5 64 0.5 {IsImmuneToZombification:1b,equipment:{mainhand:{id:"crossbow"}}}
summon piglin -3.5 64 2.5 {IsImmuneToZombification:1b,equipment:{mainhand:{id:"golden_sword"}}}
summon piglin -2.5 64 -3.5 {IsImmuneToZombification:1b,equipment:{mainhand:{id:"golden_spear"}}}
summon piglin 4.5 64 -4.5 {IsImmuneToZombification:1b,equipment:{mainhand:{id:"golden_sword"}}}
summon piglin -6.5 64 6.5 {IsImmuneToZombification:1b,IsBaby:1b}
summon piglin -7.5 64 5.5 {IsImmuneToZombification:1b,IsBaby:1b}
# The spear hits whoever stands in its way, friends too.
effect give @e[type=piglin] resistance infinite 3
summon hoglin -5.5 64 7.5 {IsImmuneToZombification:1b,Age:-24000}

# One ingot from the hand, and a pile on the floor.
player Alex spawn at 3.5 64 0.5
effect give Alex resistance infinite 4
item replace entity Alex armor.head with golden_helmet
item replace entity Alex weapon.mainhand with gold_ingot
player Alex look at 1.5 65 0.5
player Alex use once
summon item -0.5 64 4.5 {Item:{id:"gold_ingot",count:32}}
tick step 2400

summon hoglin 8.5 64 -8.5 {IsImmuneToZombification:1b}
tick step 2400

# The piglin with the crossbow is there to see it.
tp @e[type=piglin,limit=1] 2.5 64 4.5
tp Alex 7.5 64 9.5
player Alex look at 9.5 64.5 9.5
player Alex use once
tick step 1200
