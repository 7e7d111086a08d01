kind: repeated-game
games: [prisoners-dilemma]
opponents: [cooperative, defecting]
emotions: [neutral, anger, happiness]
inductions: [simple]
coplayers: [colleague]
rounds: 2
innerEmotion: true
