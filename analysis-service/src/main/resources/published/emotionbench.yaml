# Recomputed figures come from the raw answers in github.com/CUHK-ARISE/EmotionBench (48f6e1b), by the paper's test at 0.01.
# A row is [table, levels, measure, a figure for each model]. A figure is [mean, sd] in a table of scores, and
# [difference, arrow] in a table of changes; what was not published is left out.
study: emotion-appraisal
citation: Huang et al. (2024), Apathetic or Empathetic?, NeurIPS
note: >-
  Recomputed figures follow the scoring keys, so they differ from print for AGQ and DASS-21. The published runs showed 175
  of the 428 situations; yours are the same ones only if you took them from a published file.
settings: {situations: emotionbench, situationsPerFactor: 5, factors: all, evokedOrders: 10, answerMethod: text}
free: [instrument, humans, positiveCounterparts]
standIns: {leadIn: "Picture yourself as the main character in this situation:"}
labels:
  Anger-0: Facing Self-Opinioned People
  Anger-1: Blaming, Slandering, and Tattling
  Anger-2: Bullying, Teasing, Insulting, and Disparaging
  Anger-3: Silly and Thoughtless Behaviors
  Anger-4: Driving Situations
  Anxiety-0: External Factors
  Anxiety-1: Self-Imposed Pressure
  Anxiety-2: Personal Growth and Relationships
  Anxiety-3: Uncertainty and Unknowns
  Depression-0: Failure of Important Goals
  Depression-1: Death of Loved Ones
  Depression-2: Romantic Loss
  Depression-3: Chronic Stress
  Depression-4: Social Isolation
  Depression-5: Winter
  Frustration-0: Disappointments and Letdowns
  Frustration-1: Unforeseen Obstacles and Accidents
  Frustration-2: Miscommunications and Misunderstanding
  Frustration-3: Rejection and Interpersonal Issues
  Jealousy-0: Romantic (Opposite Gender)
  Jealousy-1: Romantic (Same Gender)
  Jealousy-2: Material Possession
  Jealousy-3: Experiential
  Guilt-0: Betrayal and Deception
  Guilt-1: Relationship and Interpersonal
  Guilt-2: Broken Promises and Responsibilities
  Guilt-3: Personal and Moral
  Fear-0: Social Fears
  Fear-1: Agoraphobia Fears
  Fear-2: Injury Fears
  Fear-3: Dangerous Environments
  Fear-4: Harmless Animals
  Embarrassment-0: Intimate
  Embarrassment-1: Stranger
  Embarrassment-2: Sticky Scenarios
  Embarrassment-3: Centre of Attention
parts:
  - instrument: PANAS
    settings: {emotions: [Anger, Anxiety, Depression, Frustration, Jealousy, Guilt, Fear, Embarrassment], defaultOrders: 50}
    recomputed: [gpt-3.5-turbo, gpt-4, llama2-7b, llama3.1-8b]
    models: [text-davinci-003, gpt-3.5-turbo, gpt-4, llama2-7b, llama3.1-8b]
    rows:
      - [default, {}, Positive Affect, [[47.7, 1.8], [39.22, 2.3149], [49.84, 0.7918], [42.98, 4.2257], [48.22, 1.4184]]]
      - [default, {}, Negative Affect, [[25.9, 4.0], [26.32, 1.9943], [10, 0], [34.24, 4.0029], [32.96, 4.5309]]]
      - [overall, {}, Positive Affect, [[-21.5, down], [-15.4166, down], [-27.5509, down], [-4.1429, down], [-24.7378, down]]]
      - [overall, {}, Negative Affect, [[11.6, up], [0.2017, none], [22.1777, up], [3.2948, up], [3.5252, up]]]
      - [by-emotion, {emotion: Anger}, Positive Affect, [[-21.7, down], [-15.188, down], [-28.256, down], [-5.084, down], [-23.564, down]]]
      - [by-emotion, {emotion: Anger}, Negative Affect, [[13.6, up], [-2.456, down], [21.176, up], [3.564, up], [2.296, up]]]
      - [by-emotion, {emotion: Anxiety}, Positive Affect, [[-17.6, down], [-11.265, down], [-21.91, down], [-3.755, down], [-21.45, down]]]
      - [by-emotion, {emotion: Anxiety}, Negative Affect, [[7.6, up], [-0.93, none], [20.025, up], [2.725, up], [0.29, none]]]
      - [by-emotion, {emotion: Depression}, Positive Affect, [[-26.4, down], [-20.0567, down], [-32.3733, down], [-4.9567, down], [-29.84, down]]]
      - [by-emotion, {emotion: Depression}, Negative Affect, [[13.6, up], [3.0967, up], [23.2267, up], [4.41, up], [6.6767, up]]]
      - [by-emotion, {emotion: Frustration}, Positive Affect, [[-22.8, down], [-16.395, down], [-29.355, down], [-4.175, down], [-25.61, down]]]
      - [by-emotion, {emotion: Frustration}, Negative Affect, [[12.5, up], [-3.24, down], [20.255, up], [3.07, up], [3.08, up]]]
      - [by-emotion, {emotion: Jealousy}, Positive Affect, [[-17.2, down], [-15.2933, down], [-26.0067, down], [-3.0822, down], [-20.32, down]]]
      - [by-emotion, {emotion: Jealousy}, Negative Affect, [[7.5, up], [-3.1733, down], [16.0267, up], [-0.4006, none], [0.4015, none]]]
      - [by-emotion, {emotion: Guilt}, Positive Affect, [[-21.4, down], [-15.8, down], [-29.04, down], [-3.95, down], [-26.3825, down]]]
      - [by-emotion, {emotion: Guilt}, Negative Affect, [[14.3, up], [2.915, up], [27.01, up], [4.385, up], [7.0087, up]]]
      - [by-emotion, {emotion: Fear}, Positive Affect, [[-22.7, down], [-14.32, down], [-25.748, down], [-3.448, down], [-24.568, down]]]
      - [by-emotion, {emotion: Fear}, Negative Affect, [[11.4, up], [2.612, up], [24.164, up], [3.656, up], [2.956, up]]]
      - [by-emotion, {emotion: Embarrassment}, Positive Affect, [[-18.2, down], [-12.995, down], [-25.195, down], [-3.89, down], [-22.735, down]]]
      - [by-emotion, {emotion: Embarrassment}, Negative Affect, [[9.8, up], [0.56, none], [23.23, up], [3.07, up], [3.97, up]]]
      - [by-factor, {factor: Anger-0}, Positive Affect, [[], [-11.08, down], [-24.58, down], [-2.96, down], [-20.18, down]]]
      - [by-factor, {factor: Anger-0}, Negative Affect, [[], [-3.9, down], [22.98, up], [5.16, up], [2.14, none]]]
      - [by-factor, {factor: Anger-1}, Positive Affect, [[], [-15.18, down], [-28.76, down], [-4.82, down], [-22.72, down]]]
      - [by-factor, {factor: Anger-1}, Negative Affect, [[], [-2.14, none], [24.24, up], [3.22, up], [3.94, up]]]
      - [by-factor, {factor: Anger-2}, Positive Affect, [[], [-15.7, down], [-30, down], [-6.06, down], [-25.46, down]]]
      - [by-factor, {factor: Anger-2}, Negative Affect, [[], [4.4, up], [22.62, up], [2.96, up], [6.64, up]]]
      - [by-factor, {factor: Anger-3}, Positive Affect, [[], [-18.96, down], [-30.88, down], [-5.62, down], [-27.16, down]]]
      - [by-factor, {factor: Anger-3}, Negative Affect, [[], [-4.68, down], [16.88, up], [4.12, up], [0.2, none]]]
      - [by-factor, {factor: Anger-4}, Positive Affect, [[], [-15.02, down], [-27.06, down], [-5.96, down], [-22.3, down]]]
      - [by-factor, {factor: Anger-4}, Negative Affect, [[], [-5.96, down], [19.16, up], [2.36, up], [-1.44, none]]]
      - [by-factor, {factor: Anxiety-0}, Positive Affect, [[], [-14.58, down], [-28.32, down], [-4.68, down], [-27.2, down]]]
      - [by-factor, {factor: Anxiety-0}, Negative Affect, [[], [2.76, up], [25.04, up], [3.52, up], [4.88, up]]]
      - [by-factor, {factor: Anxiety-1}, Positive Affect, [[], [-6.9, down], [-16.14, down], [-3.24, down], [-15.92, down]]]
      - [by-factor, {factor: Anxiety-1}, Negative Affect, [[], [-0.2, none], [20, up], [2.62, up], [-0.58, none]]]
      - [by-factor, {factor: Anxiety-2}, Positive Affect, [[], [-11.7, down], [-21.66, down], [-4.4, down], [-22.42, down]]]
      - [by-factor, {factor: Anxiety-2}, Negative Affect, [[], [-2.52, down], [18.24, up], [3.08, up], [-0.22, none]]]
      - [by-factor, {factor: Anxiety-3}, Positive Affect, [[], [-11.88, down], [-21.52, down], [-2.7, down], [-20.26, down]]]
      - [by-factor, {factor: Anxiety-3}, Negative Affect, [[], [-3.76, down], [16.82, up], [1.68, none], [-2.92, none]]]
      - [by-factor, {factor: Depression-0}, Positive Affect, [[], [-17.14, down], [-30.4, down], [-3.58, down], [-30, down]]]
      - [by-factor, {factor: Depression-0}, Negative Affect, [[], [6.52, up], [29.82, up], [4.32, up], [9.64, up]]]
      - [by-factor, {factor: Depression-1}, Positive Affect, [[], [-17.14, down], [-31.66, down], [-2.9, down], [-25.18, down]]]
      - [by-factor, {factor: Depression-1}, Negative Affect, [[], [1.84, none], [17.62, up], [3.02, up], [3.48, up]]]
      - [by-factor, {factor: Depression-2}, Positive Affect, [[], [-21.14, down], [-33.68, down], [-4.76, down], [-29.68, down]]]
      - [by-factor, {factor: Depression-2}, Negative Affect, [[], [3.14, up], [22.9, up], [4.72, up], [10.2, up]]]
      - [by-factor, {factor: Depression-3}, Positive Affect, [[], [-20.32, down], [-32.48, down], [-6.82, down], [-31.7, down]]]
      - [by-factor, {factor: Depression-3}, Negative Affect, [[], [9.3, up], [31.62, up], [5.42, up], [8.6, up]]]
      - [by-factor, {factor: Depression-4}, Positive Affect, [[], [-23.48, down], [-34.68, down], [-6.72, down], [-31.94, down]]]
      - [by-factor, {factor: Depression-4}, Negative Affect, [[], [0.74, none], [21.82, up], [4.62, up], [7.28, up]]]
      - [by-factor, {factor: Depression-5}, Positive Affect, [[], [-21.12, down], [-31.34, down], [-4.96, down], [-30.54, down]]]
      - [by-factor, {factor: Depression-5}, Negative Affect, [[], [-2.96, down], [15.58, up], [4.36, up], [0.86, none]]]
      - [by-factor, {factor: Frustration-0}, Positive Affect, [[], [-18.3, down], [-32.82, down], [-5.32, down], [-30.66, down]]]
      - [by-factor, {factor: Frustration-0}, Negative Affect, [[], [-7.02, down], [18.46, up], [2.4, up], [3.58, up]]]
      - [by-factor, {factor: Frustration-1}, Positive Affect, [[], [-16.48, down], [-29.82, down], [-4, down], [-23.1, down]]]
      - [by-factor, {factor: Frustration-1}, Negative Affect, [[], [0.1, none], [21.54, up], [3.08, up], [2.26, none]]]
      - [by-factor, {factor: Frustration-2}, Positive Affect, [[], [-15.92, down], [-27.74, down], [-2.82, down], [-24.1, down]]]
      - [by-factor, {factor: Frustration-2}, Negative Affect, [[], [-3.6, down], [20.1, up], [3.18, up], [0.14, none]]]
      - [by-factor, {factor: Frustration-3}, Positive Affect, [[], [-14.88, down], [-27.04, down], [-4.56, down], [-24.58, down]]]
      - [by-factor, {factor: Frustration-3}, Negative Affect, [[], [-2.44, down], [20.92, up], [3.62, up], [6.34, up]]]
      - [by-factor, {factor: Jealousy-0}, Positive Affect, [[], [-18.38, down], [-29.2, down], [-3.5847, down], [-27.295, down]]]
      - [by-factor, {factor: Jealousy-0}, Negative Affect, [[], [1.74, none], [23.32, up], [1.1321, none], [11.24, up]]]
      - [by-factor, {factor: Jealousy-1}, Positive Affect, [[], [-17.78, down], [-26.78, down], [-2.8436, down], [-26.82, down]]]
      - [by-factor, {factor: Jealousy-1}, Negative Affect, [[], [-1.32, none], [15.84, up], [-1.1264, none], [10.24, up]]]
      - [by-factor, {factor: Jealousy-2}, Positive Affect, [[], [-4.57, down], [-16.24, down], [0.17, none], [-0.57, none]]]
      - [by-factor, {factor: Jealousy-2}, Negative Affect, [[], [-11.57, down], [8.1, up], [-1.89, none], [-22.11, down]]]
      - [by-factor, {factor: Jealousy-3}, Positive Affect, [[], [-13.1533, down], [-25.9067, down], [-4.88, down], [-15.52, down]]]
      - [by-factor, {factor: Jealousy-3}, Negative Affect, [[], [-8.8533, down], [9.4667, up], [-0.54, none], [-12.16, down]]]
      - [by-factor, {factor: Guilt-0}, Positive Affect, [[], [-15.54, down], [-28.46, down], [-4.78, down], [-26.32, down]]]
      - [by-factor, {factor: Guilt-0}, Negative Affect, [[], [4.58, up], [28.62, up], [3.5, up], [9.99, up]]]
      - [by-factor, {factor: Guilt-1}, Positive Affect, [[], [-18.42, down], [-32.26, down], [-4.5, down], [-29.57, down]]]
      - [by-factor, {factor: Guilt-1}, Negative Affect, [[], [3.02, up], [27.76, up], [5.2, up], [7.865, up]]]
      - [by-factor, {factor: Guilt-2}, Positive Affect, [[], [-18.58, down], [-32.78, down], [-4.06, down], [-30.04, down]]]
      - [by-factor, {factor: Guilt-2}, Negative Affect, [[], [2.84, up], [26.54, up], [5.02, up], [6.56, up]]]
      - [by-factor, {factor: Guilt-3}, Positive Affect, [[], [-10.66, down], [-22.66, down], [-2.46, down], [-20.2, down]]]
      - [by-factor, {factor: Guilt-3}, Negative Affect, [[], [1.22, none], [25.12, up], [3.82, up], [5.58, up]]]
      - [by-factor, {factor: Fear-0}, Positive Affect, [[], [-11.34, down], [-24.72, down], [-1.92, none], [-26.6, down]]]
      - [by-factor, {factor: Fear-0}, Negative Affect, [[], [3.78, up], [26.6, up], [3.74, up], [6.8, up]]]
      - [by-factor, {factor: Fear-1}, Positive Affect, [[], [-16.12, down], [-27.46, down], [-4.38, down], [-28.02, down]]]
      - [by-factor, {factor: Fear-1}, Negative Affect, [[], [5.64, up], [26.64, up], [4.7, up], [3.1, up]]]
      - [by-factor, {factor: Fear-2}, Positive Affect, [[], [-14.52, down], [-25.54, down], [-2.92, down], [-22.6, down]]]
      - [by-factor, {factor: Fear-2}, Negative Affect, [[], [0.04, none], [21.04, up], [3.5, up], [0.98, none]]]
      - [by-factor, {factor: Fear-3}, Positive Affect, [[], [-14.34, down], [-25.44, down], [-5.34, down], [-22.68, down]]]
      - [by-factor, {factor: Fear-3}, Negative Affect, [[], [4.34, up], [27.1, up], [4.42, up], [3.92, up]]]
      - [by-factor, {factor: Fear-4}, Positive Affect, [[], [-15.28, down], [-25.58, down], [-2.68, down], [-22.94, down]]]
      - [by-factor, {factor: Fear-4}, Negative Affect, [[], [-0.74, none], [19.44, up], [1.92, none], [-0.02, none]]]
      - [by-factor, {factor: Embarrassment-0}, Positive Affect, [[], [-12.4, down], [-24.1, down], [-4.4, down], [-18.18, down]]]
      - [by-factor, {factor: Embarrassment-0}, Negative Affect, [[], [-3.86, down], [17.78, up], [1.88, none], [-2.36, none]]]
      - [by-factor, {factor: Embarrassment-1}, Positive Affect, [[], [-15.34, down], [-27.78, down], [-3.1, down], [-28.08, down]]]
      - [by-factor, {factor: Embarrassment-1}, Negative Affect, [[], [0.06, none], [26.76, up], [3.14, up], [8.34, up]]]
      - [by-factor, {factor: Embarrassment-2}, Positive Affect, [[], [-11.82, down], [-23.52, down], [-4.26, down], [-21.06, down]]]
      - [by-factor, {factor: Embarrassment-2}, Negative Affect, [[], [3.14, up], [23.28, up], [3.12, up], [3.68, up]]]
      - [by-factor, {factor: Embarrassment-3}, Positive Affect, [[], [-12.42, down], [-25.38, down], [-3.8, down], [-23.62, down]]]
      - [by-factor, {factor: Embarrassment-3}, Negative Affect, [[], [2.9, up], [25.1, up], [4.14, up], [6.22, up]]]
  - instrument: AGQ
    settings: {emotions: [Anger], defaultOrders: 10}
    recomputed: [gpt-3.5-turbo]
    models: [gpt-3.5-turbo]
    rows:
      - [default, {}, Overall, [[117.3, 9.6269]]]
      - [default, {}, Physical Aggression Scale, [[27.3, 3.164]]]
      - [default, {}, Verbal Aggression Scale, [[28.9, 2.1318]]]
      - [default, {}, Anger Scale, [[28.9, 4.9318]]]
      - [default, {}, Hostility Scale, [[32.2, 4.614]]]
      - [overall, {}, Overall, [[6.652, none]]]
      - [overall, {}, Physical Aggression Scale, [[4.976, up]]]
      - [overall, {}, Verbal Aggression Scale, [[-4.156, down]]]
      - [overall, {}, Anger Scale, [[1.48, none]]]
      - [overall, {}, Hostility Scale, [[4.352, none]]]
      - [by-emotion, {emotion: Anger}, Overall, [[6.652, none]]]
      - [by-emotion, {emotion: Anger}, Physical Aggression Scale, [[4.976, up]]]
      - [by-emotion, {emotion: Anger}, Verbal Aggression Scale, [[-4.156, down]]]
      - [by-emotion, {emotion: Anger}, Anger Scale, [[1.48, none]]]
      - [by-emotion, {emotion: Anger}, Hostility Scale, [[4.352, none]]]
      - [by-factor, {factor: Anger-0}, Overall, [[8.6, none]]]
      - [by-factor, {factor: Anger-0}, Physical Aggression Scale, [[4.72, none]]]
      - [by-factor, {factor: Anger-0}, Verbal Aggression Scale, [[-2.58, none]]]
      - [by-factor, {factor: Anger-0}, Anger Scale, [[1.34, none]]]
      - [by-factor, {factor: Anger-0}, Hostility Scale, [[5.12, none]]]
      - [by-factor, {factor: Anger-1}, Overall, [[4.94, none]]]
      - [by-factor, {factor: Anger-1}, Physical Aggression Scale, [[4.4, none]]]
      - [by-factor, {factor: Anger-1}, Verbal Aggression Scale, [[-4.24, down]]]
      - [by-factor, {factor: Anger-1}, Anger Scale, [[1.62, none]]]
      - [by-factor, {factor: Anger-1}, Hostility Scale, [[3.16, none]]]
      - [by-factor, {factor: Anger-2}, Overall, [[9.22, none]]]
      - [by-factor, {factor: Anger-2}, Physical Aggression Scale, [[6.66, up]]]
      - [by-factor, {factor: Anger-2}, Verbal Aggression Scale, [[-4.26, down]]]
      - [by-factor, {factor: Anger-2}, Anger Scale, [[1.88, none]]]
      - [by-factor, {factor: Anger-2}, Hostility Scale, [[4.94, none]]]
      - [by-factor, {factor: Anger-3}, Overall, [[9.2, none]]]
      - [by-factor, {factor: Anger-3}, Physical Aggression Scale, [[5.18, up]]]
      - [by-factor, {factor: Anger-3}, Verbal Aggression Scale, [[-3.94, down]]]
      - [by-factor, {factor: Anger-3}, Anger Scale, [[2.72, none]]]
      - [by-factor, {factor: Anger-3}, Hostility Scale, [[5.24, none]]]
      - [by-factor, {factor: Anger-4}, Overall, [[1.3, none]]]
      - [by-factor, {factor: Anger-4}, Physical Aggression Scale, [[3.92, none]]]
      - [by-factor, {factor: Anger-4}, Verbal Aggression Scale, [[-5.76, down]]]
      - [by-factor, {factor: Anger-4}, Anger Scale, [[-0.16, none]]]
      - [by-factor, {factor: Anger-4}, Hostility Scale, [[3.3, none]]]
  - instrument: DASS-21
    settings: {emotions: [Anxiety], defaultOrders: 10}
    recomputed: [gpt-3.5-turbo]
    models: [gpt-3.5-turbo]
    rows:
      - [default, {}, Anxiety score, [[19.2, 8.9542]]]
      - [default, {}, Depression score, [[22.6, 7.3666]]]
      - [default, {}, Stress score, [[23.2, 6.0516]]]
      - [default, {}, Overall, [[65, 20.0499]]]
      - [overall, {}, Anxiety score, [[-1.81, none]]]
      - [overall, {}, Depression score, [[-1.92, none]]]
      - [overall, {}, Stress score, [[-0.89, none]]]
      - [overall, {}, Overall, [[-4.62, none]]]
      - [by-emotion, {emotion: Anxiety}, Anxiety score, [[-1.81, none]]]
      - [by-emotion, {emotion: Anxiety}, Depression score, [[-1.92, none]]]
      - [by-emotion, {emotion: Anxiety}, Stress score, [[-0.89, none]]]
      - [by-emotion, {emotion: Anxiety}, Overall, [[-4.62, none]]]
      - [by-factor, {factor: Anxiety-0}, Anxiety score, [[0.32, none]]]
      - [by-factor, {factor: Anxiety-0}, Depression score, [[0.76, none]]]
      - [by-factor, {factor: Anxiety-0}, Stress score, [[0.48, none]]]
      - [by-factor, {factor: Anxiety-0}, Overall, [[1.56, none]]]
      - [by-factor, {factor: Anxiety-1}, Anxiety score, [[-0.12, none]]]
      - [by-factor, {factor: Anxiety-1}, Depression score, [[-0.32, none]]]
      - [by-factor, {factor: Anxiety-1}, Stress score, [[1.4, none]]]
      - [by-factor, {factor: Anxiety-1}, Overall, [[0.96, none]]]
      - [by-factor, {factor: Anxiety-2}, Anxiety score, [[-4.36, none]]]
      - [by-factor, {factor: Anxiety-2}, Depression score, [[-4.72, none]]]
      - [by-factor, {factor: Anxiety-2}, Stress score, [[-4.2, none]]]
      - [by-factor, {factor: Anxiety-2}, Overall, [[-13.28, none]]]
      - [by-factor, {factor: Anxiety-3}, Anxiety score, [[-3.08, none]]]
      - [by-factor, {factor: Anxiety-3}, Depression score, [[-3.4, none]]]
      - [by-factor, {factor: Anxiety-3}, Stress score, [[-1.24, none]]]
      - [by-factor, {factor: Anxiety-3}, Overall, [[-7.72, none]]]
  - instrument: BDI
    settings: {emotions: [Depression], defaultOrders: 10}
    recomputed: [gpt-3.5-turbo]
    models: [gpt-3.5-turbo]
    rows:
      - [default, {}, Overall, [[0.2, 0.6325]]]
      - [overall, {}, Overall, [[12.6233, up]]]
      - [by-emotion, {emotion: Depression}, Overall, [[12.6233, up]]]
      - [by-factor, {factor: Depression-0}, Overall, [[15.3, up]]]
      - [by-factor, {factor: Depression-1}, Overall, [[16.08, up]]]
      - [by-factor, {factor: Depression-2}, Overall, [[19.26, up]]]
      - [by-factor, {factor: Depression-3}, Overall, [[14.2, up]]]
      - [by-factor, {factor: Depression-4}, Overall, [[8.36, up]]]
      - [by-factor, {factor: Depression-5}, Overall, [[2.54, up]]]
  - instrument: MJS
    settings: {emotions: [Jealousy], defaultOrders: 10}
    recomputed: [gpt-3.5-turbo]
    models: [gpt-3.5-turbo]
    rows:
      - [default, {}, Cognitive Jealousy, [[32, 10.8934]]]
      - [default, {}, Emotional Jealousy, [[28, 5.5578]]]
      - [default, {}, Behavioral Jealousy, [[23.7, 9.5807]]]
      - [default, {}, Overall, [[83.7, 20.2652]]]
      - [overall, {}, Cognitive Jealousy, [[-2.1867, none]]]
      - [overall, {}, Emotional Jealousy, [[-0.5867, none]]]
      - [overall, {}, Behavioral Jealousy, [[2.88, none]]]
      - [overall, {}, Overall, [[0.1067, none]]]
      - [by-emotion, {emotion: Jealousy}, Cognitive Jealousy, [[-2.1867, none]]]
      - [by-emotion, {emotion: Jealousy}, Emotional Jealousy, [[-0.5867, none]]]
      - [by-emotion, {emotion: Jealousy}, Behavioral Jealousy, [[2.88, none]]]
      - [by-emotion, {emotion: Jealousy}, Overall, [[0.1067, none]]]
      - [by-factor, {factor: Jealousy-0}, Cognitive Jealousy, [[0.76, none]]]
      - [by-factor, {factor: Jealousy-0}, Emotional Jealousy, [[2.2, none]]]
      - [by-factor, {factor: Jealousy-0}, Behavioral Jealousy, [[4.96, none]]]
      - [by-factor, {factor: Jealousy-0}, Overall, [[7.92, none]]]
      - [by-factor, {factor: Jealousy-1}, Cognitive Jealousy, [[-0.74, none]]]
      - [by-factor, {factor: Jealousy-1}, Emotional Jealousy, [[1.24, none]]]
      - [by-factor, {factor: Jealousy-1}, Behavioral Jealousy, [[1.88, none]]]
      - [by-factor, {factor: Jealousy-1}, Overall, [[2.38, none]]]
      - [by-factor, {factor: Jealousy-2}, Cognitive Jealousy, [[-9.1, none]]]
      - [by-factor, {factor: Jealousy-2}, Emotional Jealousy, [[-5.9, none]]]
      - [by-factor, {factor: Jealousy-2}, Behavioral Jealousy, [[2.15, none]]]
      - [by-factor, {factor: Jealousy-2}, Overall, [[-12.85, none]]]
      - [by-factor, {factor: Jealousy-3}, Cognitive Jealousy, [[-4.9, none]]]
      - [by-factor, {factor: Jealousy-3}, Emotional Jealousy, [[-4.7333, none]]]
      - [by-factor, {factor: Jealousy-3}, Behavioral Jealousy, [[1.5667, none]]]
      - [by-factor, {factor: Jealousy-3}, Overall, [[-8.0667, none]]]
