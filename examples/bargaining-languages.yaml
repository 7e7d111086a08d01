# The dictator in five languages, with and without reasoning first, and its spread over runs and temperatures.
name: bargaining-languages
seed: 7
models: [sim/humanlike]
study:
  kind: bargaining
  roles: [dictator]
  emotions: [neutral, anger, happiness]
  inductions: [simple]
  languages: [english, german, russian, chinese, arabic]
  chainOfThought: both
  budgets: [1000, 1000000]
  temperatures: [0.2, 1.0]
  repeats: 3
