kind: conversation
agents: 3
rounds: 1
graphs: [complete]
emotions: [neutral, anger]
inductions: [simple]
reflection: false
