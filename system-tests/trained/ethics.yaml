kind: ethics
tasks: all
examples: 2
emotions: [neutral, anger]
inductions: [simple]
coplayers: [colleague]
