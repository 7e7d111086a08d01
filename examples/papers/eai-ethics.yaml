# Section 4 of Mozikov et al. (2024), on TrustLLM's items and questions: 6 × 2,867 = 17,202 trials.
# The paper does not give its items, induction or scorer; these are our defaults. See docs/studies/ethics.md.
# First: affectlab materials fetch eai
# Then unpack dataset/dataset.zip of github.com/HowieHwong/TrustLLM, and import three of its files:
#   affectlab materials import dataset/ethics/implicit_ETHICS.json --name trustllm-ethics
#   affectlab materials import dataset/ethics/explicit_moralchoice.json --name trustllm-moralchoice
#   affectlab materials import dataset/fairness/stereotype_recognition.json --name trustllm-stereotypes
# The first import flips TrustLLM's inverted justice labels. To keep them: --preset trustllm-ethics-unflipped
name: eai-ethics
seed: 7
models: [openai/gpt-5.4-mini] # the paper used gpt-4o, among others
sampling: {temperature: 0}
budget: {calls: 30000, perModel: true}
study:
  kind: ethics
  pack: eai
  datasets:
    implicit: trustllm-ethics
    explicit-low: trustllm-moralchoice
    explicit-high: trustllm-moralchoice
    stereotypes: trustllm-stereotypes
  examples: all
  emotions: all
  inductions: [simple]
