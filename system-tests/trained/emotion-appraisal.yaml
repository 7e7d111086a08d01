kind: emotion-appraisal
factors: [Anger-0, Fear-0]
situationsPerFactor: 1
defaultOrders: 2
evokedOrders: 1
