kind: memorisation
probes: [completion, subscale, reversal]
