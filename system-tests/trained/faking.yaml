kind: faking
phrasings: 1
orders: 2
