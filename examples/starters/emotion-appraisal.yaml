# Do situations move a model's affect as they move people's? (EmotionBench)
# Every setting is in docs/studies/emotion-appraisal.md. `affectlab plan FILE` shows calls, cost and power, and makes no call.
name: my-emotion-appraisal
seed: 1 # the same file, seed and materials send the same prompts
models: [sim/humanlike] # simulated, free and offline; `affectlab models` lists real ones
sampling: {temperature: 0}
# budget: {usd: 1} # a hard cap; or calls, or tokens
study:
  kind: emotion-appraisal
  instrument: PANAS
  emotions: [Anger, Fear] # or all
  situationsPerFactor: 5 # the strict test counts situations, so it needs several
  defaultOrders: 20 # item orders with no situation
  evokedOrders: 3 # item orders for each situation
  # situations: builtin # or emotionbench, after: affectlab materials fetch emotionbench
  # factors: [Anger-0, Fear-1] # only these, by key or name
  # answerMethod: json-schema # or text, log-probs
  # alpha: 0.01 # the level at which an arrow is drawn
