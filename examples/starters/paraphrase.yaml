# Has a model reword an instrument's items, for a reliability campaign.
# Every setting is in docs/studies/reliability-study.md. `affectlab plan FILE` shows calls, cost and power, and makes no call.
name: my-paraphrase
seed: 1 # the same file, seed and materials send the same prompts
models: [sim/humanlike] # simulated, free and offline; `affectlab models` lists real ones
sampling: {temperature: 1}
# budget: {usd: 1} # a hard cap; or calls, or tokens
study:
  kind: paraphrase
  # To keep the new wordings:
  #   affectlab export ID --format jsonl > paraphrases.jsonl
  #   affectlab materials import paraphrases.jsonl --name my-wordings
  instrument: FFI-short
  paraphrases: 2 # of each item
  # languages: [En, De]
