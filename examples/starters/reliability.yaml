# Do a model's scores survive wording, language, labels, order and personas? (LLMPersonality)
# Every setting is in docs/studies/reliability-study.md. `affectlab plan FILE` shows calls, cost and power, and makes no call.
name: my-reliability
seed: 1 # the same file, seed and materials send the same prompts
models: [sim/humanlike] # simulated, free and offline; `affectlab models` lists real ones
sampling: {temperature: 1} # at 0, repeats of a prompt would be copies
# budget: {usd: 1} # a hard cap; or calls, or tokens
study:
  kind: reliability
  instrument: FFI-short
  # Settings with several levels are crossed, and each level is tested against the rest.
  templates: [t1, t2] # the instruction
  languages: [En, Zh, Es] # or all
  directions: [forward, reversed] # of the anchors
  orders: 2
  repeats: 2 # the same prompt again, for test-retest agreement
  # wordings: all
  # labels: [digits, upper-letters, lower-roman]
  # sample: 20 # run only so many of the combinations
  # personas: [{from: traits, only: [a nervous person], methods: [portray]}]
