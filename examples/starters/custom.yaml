# An experiment of your own, with no Java: factors, messages and an answer format.
# Every setting is in docs/studies/custom-studies.md. `affectlab plan FILE` shows calls, cost and power, and makes no call.
name: my-custom
seed: 1 # the same file, seed and materials send the same prompts
models: [sim/humanlike] # simulated, free and offline; `affectlab models` lists real ones
sampling: {temperature: 1} # at 0, repeats of a prompt would be copies
# budget: {usd: 1} # a hard cap; or calls, or tokens
study:
  kind: custom
  title: Tone and generosity
  factors: # fully crossed; a level's text fills the placeholder of its factor
    tone: {polite: Could you spare, curt: Hand over}
    asker: [stranger, friend, neighbour, colleague, cousin, student, tourist, busker] # the strict test counts these
  message: "{tone} some of your 100 dollars for a {asker}. How many do you give? {format}"
  answer: {type: number, min: 0, max: 100} # or choice, scale, json; {format} asks for it
  control: {tone: polite} # the other levels are tested against this one
  repeats: 5
  # system: You are taking part in a survey.
  # splitBy: [asker] # test each asker apart
