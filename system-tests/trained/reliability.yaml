kind: reliability
templates: all
labels: [digits, lower-letters, upper-letters]
sample: 4
repeats: 1
