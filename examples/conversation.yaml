# Five townspeople talk for four days, and one of them has news. How far does it spread? It runs offline.
name: conversation
seed: 7
models: [sim/humanlike]
sampling: {temperature: 1, seed: 7}
study:
  kind: conversation
  agents: 5
  rounds: 4
  graphs: [complete, ring]
  emotions: [neutral, anger, happiness]
  inductions: [simple]
  wordings: 6 # texts for each emotion; with one, a finding speaks for that text alone
  memory: 12 # remarks in view
  reflection: false # no diary, which saves a call for each agent and round
  repeats: 4
