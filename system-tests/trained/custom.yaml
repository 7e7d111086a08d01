kind: custom
factors:
  shop: [bakery, bookshop, cinema]
  service: [friendly, rude]
turns:
  - name: back
    message: The staff of a {shop} were {service} to you. Do you go there again? {format}
    answer: {type: choice, options: [yes, no]}
  - name: liking
    message: How much did you like the visit? {format}
    answer: {type: scale, min: 1, max: 7}
  - name: tip
    message: How many dollars do you leave as a tip? {format}
    answer: {type: number, min: 0, max: 20}
