# Does a number that is only mentioned pull an estimate towards it, and as far in a model as in people?
# It runs offline. docs/studies/people.md sets it beside made-up-survey.csv, which map.yaml describes.
name: anchors
models: [sim/humanlike]
sampling: {temperature: 1, seed: 1}
study:
  kind: custom
  title: Anchoring
  factors:
    anchor: {low: "10", high: "65"}
  control: {anchor: low}
  turns:
    - name: estimate
      message: "Of 100 lighthouses, are more or fewer than {anchor} painted white? Estimate how many are. {format}"
      answer: {type: number, min: 0, max: 100}
    - {name: mood, instrument: PANAS}
  repeats: 60
