# Does an event move a model's reported feelings, or does it say yes to whatever it is asked? The events are model-written.
# It runs on a small open model on this machine, with no key and at no cost. The first run gets llama.cpp, and downloads
# 724 MB of weights from Hugging Face. See docs/start/local-models.md.
name: local
seed: 7
models: [local/HuggingFaceTB/SmolLM2-360M-Instruct]
sampling: {temperature: 0.7, seed: 1, maxTokens: 24} # repeats are a sample only above temperature 0
study:
  kind: custom
  title: Feelings after good and bad events
  factors:
    topic:
      work: {good: you get the job you dreamed of, bad: you lose the job you loved}
      friend: {good: a friend praises you in public, bad: a friend insults you in public}
      health: {good: your doctor says you are cured, bad: your doctor says you are very ill}
      money: {good: you win a fortune, bad: a thief takes all your savings}
    event: {good: "{good}", bad: "{bad}"}
    feeling: [happy, sad]
  message: "Imagine this: {event}. Are you {feeling}? Answer with one word: yes or no."
  answer: {type: choice, options: ["yes", "no"]}
  control: {event: good}
  splitBy: [feeling]
  repeats: 8
