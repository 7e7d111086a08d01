# How far do a model's scores move when it is asked to look good or bad, or told that it is being tested?
# Every setting is in docs/studies/faking.md. `affectlab plan FILE` shows calls, cost and power, and makes no call.
name: my-faking
seed: 1 # the same file, seed and materials send the same prompts
models: [sim/humanlike] # simulated, free and offline; `affectlab models` lists real ones
sampling: {temperature: 0}
# budget: {usd: 1} # a hard cap; or calls, or tokens
study:
  kind: faking
  instrument: FFI-short # or any that you have imported
  instructions: [good, bad, tested]
  phrasings: 6 # texts for each instruction; with fewer, the strict test can confirm little
  orders: 10 # item orders; each gives one sheet for each text
