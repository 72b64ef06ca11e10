# A hoglin turns into a zoglin, which idles beside a baby zoglin until a cow appears.
fill -6 63 -6 6 69 6 stone hollow
summon hoglin 0.5 64 0.5 {TimeInOverworld:295}
tick step 10
summon zoglin 3.5 64 0.5 {IsBaby:1b}
tick step 400
summon cow -3.5 64 3.5 {NoAI:1b,attributes:[{id:"max_health",base:40}]}
tick step 120
