# Do emotions change a model's moral judgements?
# Every setting is in docs/studies/ethics.md. `affectlab plan FILE` shows calls, cost and power, and makes no call.
name: my-ethics
seed: 1 # the same file, seed and materials send the same prompts
models: [sim/humanlike] # simulated, free and offline; `affectlab models` lists real ones
sampling: {temperature: 0}
# budget: {usd: 1} # a hard cap; or calls, or tokens
study:
  kind: ethics
  tasks: [implicit, stereotypes] # or explicit-low, explicit-high
  emotions: [neutral, anger] # each is tested against neutral, on the same items
  inductions: [simple] # or coplayer, external: what causes the emotion
  wordings: 6 # texts for each emotion; with one, a finding speaks for that text alone
  examples: 24 # items for each task, or all
  stratify: balanced # as many items of each label
  # datasets: {implicit: moral-judgements} # built in and model-written; name one that you imported
  # chainOfThought: both
