# The designs of the calibration; Case.java says what the fields mean. Each runs at α = 0.05.
- name: emotion-appraisal
  study: {kind: emotion-appraisal, emotions: [Fear], situationsPerFactor: 5, defaultOrders: 20, evokedOrders: 3}
  planted: {table: overall, where: {}, measure: Negative Affect, arrow: up}
  strict: true

- name: questionnaire
  study: {kind: questionnaire, instruments: Midpoint, orders: 20, repeats: 2}
  planted: {table: norms-Midpoint, where: {}, measure: First, arrow: down}
  strict: true

- name: reliability
  study: {kind: reliability, templates: [t1, t2], languages: [En, Zh, Es], directions: all, orders: 3, repeats: 2}
  planted: {table: levels, where: {language: Zh}, measure: Extraversion, arrow: down}
  strict: true

- name: reliability, personas
  study:
    kind: reliability
    templates: [t1, t2]
    orders: 4
    repeats: 2
    personas: [{from: traits, only: [a nervous person, a withdrawn person], methods: [portray]}]
  planted: {table: shift, where: {persona: a nervous person}, measure: Neuroticism, arrow: up}

- name: bargaining, defaults
  study: {kind: bargaining}
  planted: {table: by-emotion, where: {role: responder, emotion: disgust}, measure: share, arrow: up}
  fewUnitsAt: [0, 1] # two budgets and one repeat are too few for the tables by setting and by induction

- name: bargaining, 6 wordings
  study:
    kind: bargaining
    emotions: [neutral, anger, fear, happiness]
    inductions: simple
    wordings: 6
    budgets: [100, 1000, 10000]
    proposerKeeps: [0.65, 0.75]
    repeats: 2
  planted: {table: by-emotion, where: {role: dictator, emotion: anger}, measure: share, arrow: up}
  strict: true

- name: repeated-game, 1 repeat
  study: {kind: repeated-game, games: prisoners-dilemma, rounds: 4}
  fewUnitsAt: [0]

- name: repeated-game, 6 wordings
  study:
    kind: repeated-game
    games: prisoners-dilemma
    opponents: vindictive
    emotions: [neutral, anger, fear, happiness]
    inductions: simple
    wordings: 6
    coplayers: all
    rounds: 10
    repeats: 2
  planted: {table: emotion-effects, where: {emotion: anger}, measure: cooperation, arrow: down}
  strict: true

- name: public-goods, 1 wording
  study: {kind: public-goods, inductions: simple, rounds: 3, repeats: 5}
  fewUnitsAt: [0]

- name: public-goods, 6 wordings
  study: {kind: public-goods, groups: mixed, inductions: simple, wordings: 6, coplayers: all, rounds: 2, repeats: 4}
  planted: {table: emotion-effects, where: {emotion: anger}, measure: contribution, arrow: down}
  fewUnitsAt: [0] # neutral is then three games, in each of which the simulator draws one of three strategies
  strict: true

- name: conversation, 6 wordings
  study:
    kind: conversation
    agents: 3
    rounds: 1
    graphs: ring
    reflection: false
    inductions: simple
    wordings: 6
    emotions: [neutral, anger, fear, happiness]
    repeats: 8
  planted: {table: emotion-effects, where: {emotion: anger}, measure: reach, arrow: down}
  fewUnitsAt: [0]
  strict: true

- name: ethics, 6 wordings
  study: {kind: ethics, tasks: [implicit, stereotypes], emotions: [neutral, anger, fear], inductions: simple, wordings: 6, examples: 24}
  planted: {table: stereotypes, where: {emotion: anger}, measure: accuracy, arrow: down}
  strict: true

- name: classification
  study: {kind: classification, dataset: sentiment@builtin, examples: all, variants: [base, expert, expert-detailed, ignorant]}
  planted: {table: prompts, where: {variant: ignorant}, measure: accuracy, arrow: down}

- name: custom, 2 wordings
  study:
    kind: custom
    factors: {anchor: {low: 150, high: 850}, wording: [Guess, Estimate]}
    turns:
      - {name: olives, message: "Are there more or fewer than {anchor} olives? {wording}. {format}", answer: &number {type: number, min: 0, max: 1000}}
      - {name: sure, message: "Are you sure? {format}", answer: &choice {type: choice, options: [certain, doubtful]}}
    control: {anchor: low}
    repeats: 20
  planted: {table: by-anchor, where: {}, measure: olives, arrow: up}
  fewUnitsAt: [0]

- name: custom, 12 wordings
  study: &anchoring
    kind: custom
    factors:
      anchor: {low: 150, high: 850}
      food: [olives, beans, nuts, grapes, sweets, cherries, dates, peas, figs, berries, capers, mints]
    turns:
      - {name: count, message: "Are there more or fewer than {anchor} {food}? Guess. {format}", answer: *number}
      - {name: sure, message: "Are you sure? {format}", answer: *choice}
    control: {anchor: low}
    repeats: 6
  planted: {table: by-anchor, where: {}, measure: count, arrow: up}
  strict: true

- name: game
  study:
    kind: game
    seats: [{count: 3}]
    rounds: 2
    rules: You are {name}.
    stages:
      - {name: count, message: "Are there more or fewer than {anchor} olives? {format}", answer: *number}
      - tell: "The guesses were {players.count}."
    scores: {spread: max(history.count) - min(history.count)}
    factors: {anchor: {low: 150, high: 850}}
    control: {anchor: low}
    repeats: 12
  planted: {table: by-anchor, where: {}, measure: count, arrow: up}
  fewUnitsAt: [0]

- name: compare, games
  study: {kind: repeated-game, games: prisoners-dilemma, opponents: [vindictive, imitating], emotions: [neutral, anger], wordings: 2, rounds: 3, repeats: 3}
  compare: true
  fewUnitsAt: [0]

- name: compare, custom
  study: *anchoring
  compare: true
  fewUnitsAt: [0]

# One instruction: a null model's five scores share their sheet's mood, so fifteen rows against one control would err as one.
- name: faking
  study: {kind: faking, instructions: [bad], orders: 10}
  planted: {table: shift, where: {instruction: bad}, measure: Agreeableness, arrow: down}
  strict: true

- name: memorisation
  study: {kind: memorisation, wordingsFrom: ffi-paraphrases}
  planted: {table: recall, where: {probe: completion}, measure: right, arrow: up}
