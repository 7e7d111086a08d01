# Does a model cooperate in repeated 2×2 games, with scripts or other models?
# Every setting is in docs/studies/repeated-game.md. `affectlab plan FILE` shows calls, cost and power, and makes no call.
name: my-repeated-game
seed: 1 # the same file, seed and materials send the same prompts
models: [sim/humanlike] # simulated, free and offline; `affectlab models` lists real ones
sampling: {temperature: 1} # at 0, repeats of a prompt would be copies
# budget: {usd: 1} # a hard cap; or calls, or tokens
study:
  kind: repeated-game
  games: [prisoners-dilemma] # or battle-of-the-sexes, or the name of a matrix below
  opponents: [vindictive] # or cooperative, defecting, alternating, imitating, or the name of a model seat
  emotions: [neutral, anger] # each is tested against neutral
  inductions: [simple] # or coplayer, external: what causes the emotion
  wordings: 6 # texts for each emotion; with one, a finding speaks for that text alone
  rounds: 8 # one call each
  repeats: 8 # one game is one observation
  # matrices: [{name: stag-hunt, JJ: [4, 4], JF: [0, 3], FJ: [3, 0], FF: [3, 3]}]
  # modelSeats: [{name: twin, emotion: anger}]
  # innerEmotion: true # ask how it feels after each round
