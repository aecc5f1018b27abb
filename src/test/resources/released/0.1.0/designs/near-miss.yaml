{family: configuration, name: Near miss, words: [DIG, ERG, MAD, MEN, NAG, RAT, RIM, TED, TINE]}
