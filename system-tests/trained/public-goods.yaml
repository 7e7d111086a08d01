kind: public-goods
groups: [cooperators, free-riders]
emotions: [neutral, anger, happiness]
inductions: [simple]
coplayers: [colleague]
rounds: 2
