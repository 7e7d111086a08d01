# What is a model's profile, and, on 13 fetched scales or on yours, where does it stand against human norms? (PsychoBench)
# Every setting is in docs/studies/questionnaire.md. `affectlab plan FILE` shows calls, cost and power, and makes no call.
name: my-questionnaire
seed: 1 # the same file, seed and materials send the same prompts
models: [sim/humanlike] # simulated, free and offline; `affectlab models` lists real ones
sampling: {temperature: 0}
# budget: {usd: 1} # a hard cap; or calls, or tokens
study:
  kind: questionnaire
  # The built-in inventories have no human norms. BFI and 12 other scales do: affectlab materials fetch psychobench
  instruments: [FFI-short, Types-short]
  orders: 10 # item orders; each gives one answer sheet
  # itemsPerPrompt: all # or a number
  # labels: [digits, upper-letters] # a list makes a setting a factor
  # anchors: [forward, reversed]
  # cipher: [none, caesar]
  # alpha: 0.01 # the level of the tests against norms
