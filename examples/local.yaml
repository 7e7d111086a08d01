# A small emotion appraisal on a trained open model that runs on this machine, with no key and at no cost.
# The first run gets llama.cpp and downloads 724 MB of weights from Hugging Face. See docs/local-models.md.
name: local
seed: 7
models: [local/HuggingFaceTB/SmolLM2-360M-Instruct]
sampling: {temperature: 0}
study:
  kind: emotion-appraisal
  instrument: PANAS
  factors: [Anger-0]
  situationsPerFactor: 2
  defaultOrders: 2
  evokedOrders: 1
  answerMethod: json-schema
