kind: classification
dataset: sentiment@builtin
variants: [base, expert, cot]
examples: 6
