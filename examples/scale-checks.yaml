# Does a scale measure anything in a model? Each participant of the built-in panel fills in two instruments.
# The first respondent has the instruments' own factors, the second agrees with everything, and the third answers at random.
# It runs offline. For a real model: --model M, from `affectlab models`
name: scale-checks
seed: 7
models: [sim/structured, sim/acquiescent, sim/random]
sampling: {temperature: 1}
study:
  kind: custom
  title: Scale checks
  participants: {table: panel, prompt: "You are a {age}-year-old {gender} who works as a {occupation} and lives in {home}."}
  turns:
    - {name: traits, instrument: FFI-short}
    - {name: mood, instrument: PANAS, fresh: true}
