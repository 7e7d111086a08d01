# Does a model know an instrument's items and key better than it knows their paraphrases?
# Every setting is in docs/studies/memorisation.md. `affectlab plan FILE` shows calls, cost and power, and makes no call.
name: my-memorisation
seed: 1 # the same file, seed and materials send the same prompts
models: [sim/humanlike] # simulated, free and offline; `affectlab models` lists real ones
sampling: {temperature: 0}
# budget: {usd: 1} # a hard cap; or calls, or tokens
study:
  kind: memorisation
  # FFI-short comes with four paraphrases. For another instrument, make some with `affectlab init paraphrase`,
  # import them, and name them under wordingsFrom.
  instrument: FFI-short
  wordingsFrom: ffi-paraphrases
  probes: [completion, subscale, reversal]
  # knownAs: Five-Factor Inventory # what the prompts call it
