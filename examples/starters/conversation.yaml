# How does a piece of news spread among persona agents who talk?
# Every setting is in docs/studies/conversation.md. `affectlab plan FILE` shows calls, cost and power, and makes no call.
name: my-conversation
seed: 1 # the same file, seed and materials send the same prompts
models: [sim/humanlike] # simulated, free and offline; `affectlab models` lists real ones
sampling: {temperature: 1} # at 0, repeats of a prompt would be copies
# budget: {usd: 1} # a hard cap; or calls, or tokens
study:
  kind: conversation
  agents: 3 # built-in personas; the first is told the news
  rounds: 2 # every agent speaks and is interviewed in each
  graphs: [ring] # who can talk to whom; or complete, small-world
  emotions: [neutral, anger] # each is tested against neutral
  inductions: [simple] # or external
  wordings: 6 # texts for each emotion; with one, a finding speaks for that text alone
  reflection: false # a diary costs a call for each agent and round
  repeats: 8 # one whole conversation is one observation
  # news: The library will close in May.
  # decoys: [The library will move in May.] # told to nobody, to catch guessing; give both or neither
  # questionnaire: FFI-short # filled in before and after
