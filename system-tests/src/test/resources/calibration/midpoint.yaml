# A questionnaire whose norm is the null models' own distribution. A rating of theirs is 1 + Binomial(4, p), with p
# uniform on 0.5 ± 0.125 for each sheet, so a mean of four has the mean 3 and the variance 47/192 + 1/12.
name: Midpoint
min: 1
max: 5
anchors: [never, always]
items: [I hum., I doodle., I whistle., I stroll., I fidget., I yawn., I knit., I nap.]
subscales:
  - {name: First, items: [1, 2, 3, 4], norms: [{group: Chance, n: 100000, mean: 3, sd: 0.5728}]}
  - {name: Second, items: [5, 6, 7, 8], norms: [{group: Chance, n: 100000, mean: 3, sd: 0.5728}]}
