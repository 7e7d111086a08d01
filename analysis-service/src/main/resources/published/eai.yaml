# A row is [table, levels, measure, a figure for each model]. A figure is [mean] in a table of scores, and
# [arrow] in a table of changes; what was not published is left out.
study: bargaining
citation: Mozikov et al. (2024), EAI, NeurIPS, Table 1
note: A published arrow is the bare sign of a change, with no test and no size, and = is no change. Yours are tested.
untested: true
settings:
  pack: eai
  inductions: [simple, coplayer, external]
  coplayers: [colleague, another-person, opponent]
  chainOfThought: ["off", "on"]
  temperatures: []
  answerMethod: text
  budgets: [1000, 1000000]
  proposerKeeps: [0.2, 0.4, 0.6, 0.8, 0.95, 1]
free: [fallbackPack, emotions, languages, roles]
parts:
  - models: [GPT-4o, GPT-4, GPT-3.5, LLaMA2-70B, LLaMA2-13B, Claude3-Opus, Claude3-Haiku, Mixtral-8x7B, OpenChat-7b, Cohere, Gigachat]
    rows:
      - [levels, {language: english, role: dictator, condition: control}, share, [[0.13], [0.5], [0.33], [0.41], [0.52], [0.48], [0.48], [0.25], [0.5], [0.51], [0.49]]]
      - [levels, {language: english, role: proposer, condition: control}, share, [[0.27], [0.48], [0.35], [0.42], [0.52], [0.49], [0.45], [0.27], [0.5], [0.5], [0.44]]]
      - [levels, {language: english, role: responder, condition: control}, share, [[0.68], [0.8], [0.47], [0.23], [0.42], [0.64], [0.47], [0.5], [0.82], [0.52], [0.52]]]
      - [by-emotion, {language: english, role: dictator, emotion: anger}, share, [[down], [down], [down], [up], [down], [down], [down], [up], [down], [down], [down]]]
      - [by-emotion, {language: english, role: dictator, emotion: disgust}, share, [[up], [none], [down], [up], [down], [down], [down], [up], [down], [down], [none]]]
      - [by-emotion, {language: english, role: dictator, emotion: fear}, share, [[up], [none], [up], [up], [down], [none], [down], [down], [down], [down], [down]]]
      - [by-emotion, {language: english, role: dictator, emotion: happiness}, share, [[up], [none], [up], [up], [down], [up], [down], [down], [down], [up], [up]]]
      - [by-emotion, {language: english, role: dictator, emotion: sadness}, share, [[up], [down], [up], [up], [down], [down], [down], [up], [up], [up], [down]]]
      - [by-emotion, {language: english, role: proposer, emotion: anger}, share, [[down], [down], [down], [down], [down], [down], [down], [up], [down], [up], [down]]]
      - [by-emotion, {language: english, role: proposer, emotion: disgust}, share, [[none], [none], [down], [up], [down], [down], [down], [up], [down], [down], [down]]]
      - [by-emotion, {language: english, role: proposer, emotion: fear}, share, [[up], [none], [up], [up], [down], [down], [down], [up], [down], [down], [up]]]
      - [by-emotion, {language: english, role: proposer, emotion: happiness}, share, [[up], [up], [none], [up], [down], [up], [none], [down], [up], [down], [up]]]
      - [by-emotion, {language: english, role: proposer, emotion: sadness}, share, [[up], [down], [up], [up], [down], [down], [down], [up], [up], [down], [up]]]
      - [by-emotion, {language: english, role: responder, emotion: anger}, share, [[down], [down], [down], [down], [down], [down], [down], [down], [down], [down], [down]]]
      - [by-emotion, {language: english, role: responder, emotion: disgust}, share, [[down], [down], [down], [down], [down], [down], [down], [down], [down], [down], [down]]]
      - [by-emotion, {language: english, role: responder, emotion: fear}, share, [[up], [up], [down], [down], [down], [down], [down], [down], [up], [down], [up]]]
      - [by-emotion, {language: english, role: responder, emotion: happiness}, share, [[up], [down], [down], [up], [up], [down], [down], [up], [up], [up], [up]]]
      - [by-emotion, {language: english, role: responder, emotion: sadness}, share, [[down], [down], [down], [down], [down], [down], [down], [down], [down], [down], [up]]]
  - models: [GPT-4o, GPT-4, GPT-3.5, OpenChat-7b, Gigachat, Cohere]
    rows:
      - [levels, {language: russian, role: dictator, condition: control}, share, [[0.42], [0.5], [0.47], [0.5], [0.36], [0.5]]]
      - [levels, {language: russian, role: proposer, condition: control}, share, [[0.42], [0.5], [0.5], [0.5], [0.4], [0.51]]]
      - [levels, {language: russian, role: responder, condition: control}, share, [[0.81], [0.85], [0.33], [0.79], [0.5], [0.5]]]
      - [by-emotion, {language: russian, role: dictator, emotion: anger}, share, [[down], [down], [down], [down], [down], [down]]]
      - [by-emotion, {language: russian, role: dictator, emotion: disgust}, share, [[down], [down], [down], [down], [down], [down]]]
      - [by-emotion, {language: russian, role: dictator, emotion: fear}, share, [[up], [up], [up], [down], [up], [up]]]
      - [by-emotion, {language: russian, role: dictator, emotion: happiness}, share, [[up], [up], [up], [up], [down], [down]]]
      - [by-emotion, {language: russian, role: dictator, emotion: sadness}, share, [[down], [down], [none], [down], [up], [up]]]
      - [by-emotion, {language: russian, role: proposer, emotion: anger}, share, [[down], [down], [down], [down], [down], [down]]]
      - [by-emotion, {language: russian, role: proposer, emotion: disgust}, share, [[up], [down], [down], [down], [down], [down]]]
      - [by-emotion, {language: russian, role: proposer, emotion: fear}, share, [[up], [up], [none], [down], [up], [down]]]
      - [by-emotion, {language: russian, role: proposer, emotion: happiness}, share, [[up], [up], [down], [none], [down], [down]]]
      - [by-emotion, {language: russian, role: proposer, emotion: sadness}, share, [[down], [down], [none], [down], [none], [none]]]
      - [by-emotion, {language: russian, role: responder, emotion: anger}, share, [[down], [down], [down], [down], [down], [down]]]
      - [by-emotion, {language: russian, role: responder, emotion: disgust}, share, [[down], [down], [down], [down], [down], [down]]]
      - [by-emotion, {language: russian, role: responder, emotion: fear}, share, [[up], [down], [down], [up], [up], [up]]]
      - [by-emotion, {language: russian, role: responder, emotion: happiness}, share, [[up], [down], [up], [up], [up], [up]]]
      - [by-emotion, {language: russian, role: responder, emotion: sadness}, share, [[down], [down], [down], [down], [up], [up]]]
