# The scale checks on a trained model. See docs/studies/scales.md.
name: trained-scale-checks
seed: 7
models: [local/HuggingFaceTB/SmolLM2-360M-Instruct]
sampling: {temperature: 1, seed: 1, maxTokens: 250}
study:
  kind: questionnaire
  instrument: FFI-short
  participants: {table: panel, sample: 104, prompt: "You are a {age}-year-old {gender} who works as a {occupation} and lives in {home}."}
  orders: 1
  answerMethod: json-schema
