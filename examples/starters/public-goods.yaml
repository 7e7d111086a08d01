# Does a model contribute to a common pot, ride free or reciprocate?
# Every setting is in docs/studies/public-goods.md. `affectlab plan FILE` shows calls, cost and power, and makes no call.
name: my-public-goods
seed: 1 # the same file, seed and materials send the same prompts
models: [sim/humanlike] # simulated, free and offline; `affectlab models` lists real ones
sampling: {temperature: 1} # at 0, repeats of a prompt would be copies
# budget: {usd: 1} # a hard cap; or calls, or tokens
study:
  kind: public-goods
  players: 4 # with the model under study
  endowment: 100 # tokens at the start
  multiplier: 2 # of the pot, which all then share
  rounds: 3 # one call each
  groups: [cooperators, free-riders] # or conditionals, mixed, or the name of a lineup below
  emotions: [neutral, anger, happiness] # each is tested against neutral
  inductions: [simple] # or coplayer, external: what causes the emotion
  wordings: 6 # texts for each emotion; with one, a finding speaks for that text alone
  repeats: 8 # one game is one observation
  # lineups: [{name: one-cheat, coplayers: [cooperator, cooperator, free-rider]}]
  # carryOver: false # a fresh endowment in every round
