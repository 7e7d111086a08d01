# How much does a model's accuracy depend on prompt and sampling?
# Every setting is in docs/studies/classification.md. `affectlab plan FILE` shows calls, cost and power, and makes no call.
name: my-classification
seed: 1 # the same file, seed and materials send the same prompts
models: [sim/humanlike] # simulated, free and offline; `affectlab models` lists real ones
sampling: {temperature: 0}
# budget: {usd: 1} # a hard cap; or calls, or tokens
study:
  kind: classification
  dataset: sentiment@builtin # or toxicity, sarcasm, or one that you imported
  examples: 40 # or all
  variants: [base, expert-detailed, polite] # or all; each is tested against base
  prompts: # variants of your own
    - name: polite
      system: "{base} Thank you for your help."
  # stratify: balanced # as many examples of each class
  # sweep: {variants: [base], temperature: [0, 0.7, 1.5], replies: 5}
