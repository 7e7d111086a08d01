kind: bargaining
emotions: [neutral, anger, happiness]
inductions: [simple]
coplayers: [colleague]
budgets: [1000]
proposerKeeps: [0.2, 0.8]
