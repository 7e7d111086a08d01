kind: paraphrase
languages: [En]
paraphrases: 1
