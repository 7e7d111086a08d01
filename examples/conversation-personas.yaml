# Personas, contacts and news of the campaign's own, with a questionnaire before and after. It runs offline.
name: conversation-personas
seed: 7
models: [sim/humanlike]
sampling: {temperature: 1, seed: 7}
study:
  kind: conversation
  personas:
    - {name: Ines, description: You keep the harbour cafe and hear everything first.}
    - {name: Tomas, description: You captain the ferry.}
    - {name: Noor, description: You look after the lighthouse and seldom come ashore.}
  edges: [[Ines, Tomas], [Tomas, Noor]]
  source: Ines
  news: The ferry will stop running in November.
  decoys: [The ferry will get a new engine in November., The harbour will be dredged in November.]
  questionnaire: FFI-short
  rounds: 3
  emotions: [neutral, happiness]
  inductions: [external]
  repeats: 4
