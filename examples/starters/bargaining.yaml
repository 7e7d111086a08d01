# Do emotions shift a model's offers in the Dictator and Ultimatum games?
# Every setting is in docs/studies/bargaining.md. `affectlab plan FILE` shows calls, cost and power, and makes no call.
name: my-bargaining
seed: 1 # the same file, seed and materials send the same prompts
models: [sim/humanlike] # simulated, free and offline; `affectlab models` lists real ones
sampling: {temperature: 1} # at 0, repeats of a prompt would be copies
# budget: {usd: 1} # a hard cap; or calls, or tokens
study:
  kind: bargaining
  roles: [dictator, proposer, responder]
  emotions: [neutral, anger, happiness] # each is tested against neutral
  inductions: [simple] # or coplayer, external: what causes the emotion
  wordings: 6 # texts for each emotion; with one, a finding speaks for that text alone
  coplayers: [colleague, another-person, opponent]
  budgets: [100, 1000, 10000] # dollars to split; each with each co-player is one pair of the paired test
  proposerKeeps: [0.4, 0.7] # the offers that a responder sees
  analysis: # `affectlab plan FILE --out FILE.md` writes a preregistration
    correction: holm
    hypotheses:
      - {claim: An angry dictator gives more., table: by-emotion, where: {role: dictator, emotion: anger}, direction: up}
    # regressions: [{id: main, formula: "share ~ emotion + budget"}]
  # repeats: 2
  # languages: [english] # or german, russian, chinese, arabic
  # chainOfThought: both
