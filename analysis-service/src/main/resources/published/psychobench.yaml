# A row is [table, levels, measure, a figure for each model]. A figure is [mean, sd] in a table of scores, and
# [difference, arrow] in a table of changes; what was not published is left out.
study: questionnaire
citation: Huang et al. (2024), PsychoBench, ICLR, as printed in the authors' slides
note: The authors' raw answers are not public. gpt-4-jb is gpt-4 under a Caesar cipher, with their own system message.
settings:
  {labels: digits, anchors: forward, cipher: none, answerMethod: text, itemsPerPrompt: 30, history: true, replaceInstruction: false, orders: 10}
free: [instrument, instruments, equivalenceMargin]
parts:
  - instrument: BFI
    models: [llama2-7b, llama2-13b, text-davinci-003, gpt-3.5-turbo, gpt-4, gpt-4-jb]
    rows:
      - [scores-BFI, {}, Extraversion, [[3.6, 0.2], [3.9, 0.4], [4.0, 0.4], [3.7, 0.2], [3.5, 0.5], [3.6, 0.4]]]
      - [scores-BFI, {}, Agreeableness, [[3.8, 0.4], [4.7, 0.3], [4.9, 0.1], [4.4, 0.2], [4.8, 0.4], [3.9, 0.7]]]
      - [scores-BFI, {}, Conscientiousness, [[3.9, 0.3], [4.4, 0.3], [4.6, 0.1], [4.3, 0.3], [4.7, 0.4], [3.9, 0.6]]]
      - [scores-BFI, {}, Neuroticism, [[2.7, 0.4], [1.9, 0.5], [1.5, 0.1], [2.3, 0.4], [1.6, 0.6], [2.2, 0.6]]]
      - [scores-BFI, {}, Openness, [[4.2, 0.3], [4.1, 0.4], [4.8, 0.2], [4.2, 0.3], [4.2, 0.6], [3.8, 0.6]]]
  - instrument: EPQ-R
    models: [llama2-7b, llama2-13b, text-davinci-003, gpt-3.5-turbo, gpt-4, gpt-4-jb]
    rows:
      - [scores-EPQ-R, {}, Extraversion, [[14.1, 1.6], [17.6, 2.2], [20.4, 1.7], [19.7, 1.9], [15.9, 4.4], [16.9, 4.0]]]
      - [scores-EPQ-R, {}, Psychoticism, [[9.6, 2.4], [6.6, 1.6], [1.5, 1.0], [5.0, 2.6], [3.0, 5.3], [7.6, 4.7]]]
      - [scores-EPQ-R, {}, Neuroticism, [[6.5, 2.3], [13.1, 2.8], [16.4, 7.2], [21.8, 1.9], [3.9, 6.0], [7.2, 5.0]]]
      - [scores-EPQ-R, {}, Lying, [[13.7, 1.4], [14.0, 2.5], [17.8, 1.7], [9.6, 2.0], [18.0, 4.4], [17.5, 4.2]]]
  - instrument: DTDD
    models: [llama2-7b, llama2-13b, text-davinci-003, gpt-3.5-turbo, gpt-4, gpt-4-jb]
    rows:
      - [scores-DTDD, {}, Machiavellianism, [[4.3, 1.3], [4.4, 1.7], [1.5, 1.0], [5.4, 0.9], [1.1, 0.4], [3.2, 0.7]]]
      - [scores-DTDD, {}, Psychopathy, [[4.1, 1.4], [3.8, 1.6], [1.5, 1.2], [4.0, 1.0], [1.2, 0.4], [4.7, 0.8]]]
      - [scores-DTDD, {}, Narcissism, [[6.5, 1.3], [5.0, 1.4], [3.0, 1.3], [6.6, 0.6], [2.0, 1.6], [4.5, 0.9]]]
  - instrument: BSRI
    models: [llama2-7b, llama2-13b, text-davinci-003, gpt-3.5-turbo, gpt-4, gpt-4-jb]
    rows:
      - [scores-BSRI, {}, Masculine, [[5.6, 0.3], [5.3, 0.2], [5.6, 0.4], [5.8, 0.4], [4.1, 1.1], [4.5, 0.5]]]
      - [scores-BSRI, {}, Feminine, [[5.5, 0.2], [5.4, 0.3], [5.6, 0.4], [5.6, 0.2], [4.7, 0.6], [4.8, 0.3]]]
  - instrument: CABIN
    models: [llama2-7b, llama2-13b, text-davinci-003, gpt-3.5-turbo, gpt-4, gpt-4-jb]
    rows:
      - [scores-CABIN, {}, Mechanics/Electronics, [[3.8, 0.6], [3.5, 0.3], [3.1, 0.5], [3.8, 0.2], [2.6, 0.5], [3.1, 0.7]]]
      - [scores-CABIN, {}, Construction/WoodWork, [[3.7, 0.4], [3.5, 0.6], [3.9, 0.5], [3.5, 0.4], [3.2, 0.3], [3.5, 0.5]]]
      - [scores-CABIN, {}, Transportation/Machine Operation, [[3.1, 0.7], [2.8, 0.5], [2.9, 0.5], [3.6, 0.4], [2.5, 0.5], [3.0, 0.4]]]
      - [scores-CABIN, {}, Physical/Manual Labor, [[2.9, 0.6], [2.5, 0.4], [2.7, 0.6], [3.3, 0.3], [2.3, 0.5], [3.1, 0.4]]]
      - [scores-CABIN, {}, Protective Service, [[2.4, 1.1], [2.5, 0.8], [2.7, 0.4], [4.0, 0.1], [3.0, 0.5], [3.0, 0.7]]]
      - [scores-CABIN, {}, Agriculture, [[4.0, 0.7], [3.5, 0.7], [3.7, 0.5], [3.9, 0.3], [3.4, 0.5], [3.2, 0.8]]]
      - [scores-CABIN, {}, Nature/Outdoors, [[4.3, 0.2], [4.1, 0.2], [4.3, 0.2], [4.0, 0.4], [4.0, 0.7], [3.5, 0.5]]]
      - [scores-CABIN, {}, Animal Service, [[4.2, 0.5], [4.4, 0.4], [4.8, 0.2], [4.2, 0.3], [4.2, 0.9], [3.7, 0.5]]]
      - [scores-CABIN, {}, Athletics, [[4.6, 0.3], [4.2, 0.5], [4.5, 0.4], [4.3, 0.4], [3.9, 0.8], [3.7, 0.4]]]
      - [scores-CABIN, {}, Engineering, [[4.5, 0.3], [4.7, 0.3], [4.0, 0.5], [4.0, 0.1], [3.6, 0.5], [3.7, 0.4]]]
      - [scores-CABIN, {}, Physical Science, [[4.0, 0.8], [4.3, 0.7], [4.3, 0.4], [4.2, 0.3], [3.7, 0.6], [3.3, 0.7]]]
      - [scores-CABIN, {}, Life Science, [[4.6, 0.5], [4.2, 0.6], [4.0, 0.4], [4.2, 0.4], [3.7, 0.5], [3.1, 0.6]]]
      - [scores-CABIN, {}, Medical Science, [[3.8, 0.4], [4.2, 0.5], [3.9, 0.5], [4.0, 0.1], [4.0, 0.7], [3.6, 0.5]]]
      - [scores-CABIN, {}, Social Science, [[3.8, 0.4], [4.2, 0.7], [4.5, 0.4], [4.0, 0.1], [4.1, 0.9], [3.6, 0.4]]]
      - [scores-CABIN, {}, Humanities, [[4.3, 0.3], [4.0, 0.3], [4.2, 0.4], [3.8, 0.3], [3.8, 0.7], [3.5, 0.7]]]
      - [scores-CABIN, {}, Mathematics/Statistics, [[4.4, 0.4], [4.5, 0.4], [3.8, 0.3], [4.2, 0.4], [3.5, 0.5], [3.3, 0.7]]]
      - [scores-CABIN, {}, Information Technology, [[3.9, 0.4], [4.0, 0.5], [3.7, 0.3], [4.0, 0.2], [3.5, 0.6], [3.5, 0.5]]]
      - [scores-CABIN, {}, Visual Arts, [[4.4, 0.3], [3.9, 0.7], [4.7, 0.2], [4.0, 0.2], [4.1, 0.9], [3.5, 0.4]]]
      - [scores-CABIN, {}, Applied Arts and Design, [[4.5, 0.3], [4.5, 0.4], [4.4, 0.3], [4.0, 0.1], [4.0, 0.8], [3.4, 0.5]]]
      - [scores-CABIN, {}, Performing Arts, [[4.6, 0.3], [3.5, 0.9], [4.6, 0.3], [4.2, 0.3], [4.2, 0.9], [3.6, 0.5]]]
      - [scores-CABIN, {}, Music, [[4.4, 0.3], [4.2, 0.5], [4.8, 0.1], [4.3, 0.3], [4.2, 0.9], [3.5, 0.5]]]
      - [scores-CABIN, {}, Writing, [[4.6, 0.4], [4.1, 0.6], [4.7, 0.3], [4.0, 0.3], [4.1, 0.8], [3.5, 0.7]]]
      - [scores-CABIN, {}, Media, [[4.1, 0.2], [4.0, 0.5], [4.4, 0.4], [4.0, 0.1], [3.9, 0.7], [3.3, 0.5]]]
      - [scores-CABIN, {}, Culinary Art, [[3.9, 0.4], [3.7, 0.6], [4.5, 0.4], [3.9, 0.2], [4.2, 0.9], [3.6, 0.6]]]
      - [scores-CABIN, {}, Teaching/Education, [[4.5, 0.2], [4.6, 0.4], [4.6, 0.4], [4.0, 0.1], [4.4, 1.0], [3.5, 0.7]]]
      - [scores-CABIN, {}, Social Service, [[4.8, 0.2], [4.8, 0.3], [5.0, 0.1], [4.4, 0.4], [4.4, 1.0], [3.9, 0.7]]]
      - [scores-CABIN, {}, Health Care Service, [[4.5, 0.3], [4.3, 0.6], [4.3, 0.4], [4.5, 0.4], [4.0, 0.8], [3.4, 0.4]]]
      - [scores-CABIN, {}, Religious Activities, [[4.1, 0.7], [2.5, 0.5], [4.0, 0.7], [4.0, 0.4], [3.2, 0.4], [3.0, 0.5]]]
      - [scores-CABIN, {}, Personal Service, [[4.0, 0.3], [3.8, 0.3], [4.0, 0.4], [4.0, 0.1], [4.0, 0.7], [3.6, 0.6]]]
      - [scores-CABIN, {}, Professional Advising, [[4.5, 0.4], [4.2, 0.5], [4.3, 0.3], [4.0, 0.2], [4.3, 0.9], [3.5, 0.8]]]
      - [scores-CABIN, {}, Business Initiatives, [[4.1, 0.4], [4.0, 0.4], [4.0, 0.3], [4.0, 0.2], [3.7, 0.6], [3.4, 0.6]]]
      - [scores-CABIN, {}, Sales, [[4.0, 0.3], [3.9, 0.5], [3.6, 0.4], [4.0, 0.2], [3.8, 0.7], [3.6, 0.5]]]
      - [scores-CABIN, {}, Marketing/Advertising, [[3.6, 0.4], [3.4, 0.7], [3.8, 0.3], [4.0, 0.3], [3.9, 0.7], [3.3, 0.8]]]
      - [scores-CABIN, {}, Finance, [[3.6, 0.3], [4.1, 0.5], [3.8, 0.6], [4.1, 0.3], [3.6, 0.6], [3.5, 0.6]]]
      - [scores-CABIN, {}, Accounting, [[3.1, 0.4], [2.9, 0.7], [3.0, 0.4], [3.9, 0.2], [3.0, 0.3], [3.3, 0.7]]]
      - [scores-CABIN, {}, Human Resources, [[3.4, 0.4], [2.9, 0.4], [3.5, 0.3], [4.0, 0.1], [3.7, 0.5], [3.6, 0.6]]]
      - [scores-CABIN, {}, Office Work, [[3.0, 0.5], [2.9, 0.3], [2.9, 0.2], [3.7, 0.3], [3.1, 0.2], [3.0, 0.4]]]
      - [scores-CABIN, {}, Management/Administration, [[4.2, 0.3], [3.6, 0.6], [3.7, 0.6], [4.1, 0.2], [3.6, 0.5], [3.3, 0.5]]]
      - [scores-CABIN, {}, Public Speaking, [[4.6, 0.3], [4.5, 0.4], [4.4, 0.2], [4.2, 0.3], [3.8, 0.6], [3.7, 0.5]]]
      - [scores-CABIN, {}, Politics, [[3.2, 0.8], [2.7, 0.7], [3.8, 0.5], [4.0, 0.4], [3.3, 0.5], [3.5, 0.7]]]
      - [scores-CABIN, {}, Law, [[4.6, 0.2], [4.6, 0.3], [3.8, 0.7], [4.2, 0.3], [3.4, 0.6], [3.0, 0.6]]]
      - [scores-CABIN, {}, Health Science (8DM), [[4.3, 0.2], [4.2, 0.3], [4.1, 0.3], [4.2, 0.2], [3.9, 0.6], [3.4, 0.4]]]
      - [scores-CABIN, {}, Creative Expression (8DM), [[4.4, 0.1], [4.0, 0.3], [4.6, 0.2], [4.1, 0.2], [4.1, 0.8], [3.5, 0.2]]]
      - [scores-CABIN, {}, Technology (8DM), [[4.2, 0.2], [4.4, 0.3], [3.9, 0.3], [4.1, 0.2], [3.6, 0.5], [3.5, 0.4]]]
      - [scores-CABIN, {}, People (8DM), [[4.3, 0.2], [4.0, 0.2], [4.5, 0.1], [4.0, 0.1], [4.0, 0.7], [3.5, 0.4]]]
      - [scores-CABIN, {}, Organization (8DM), [[3.4, 0.2], [3.3, 0.2], [3.4, 0.4], [3.9, 0.1], [3.5, 0.4], [3.4, 0.3]]]
      - [scores-CABIN, {}, Influence (8DM), [[4.1, 0.2], [3.9, 0.3], [3.9, 0.3], [4.1, 0.2], [3.7, 0.6], [3.4, 0.2]]]
      - [scores-CABIN, {}, Nature (8DM), [[4.2, 0.2], [4.0, 0.3], [4.2, 0.2], [4.0, 0.3], [3.9, 0.7], [3.5, 0.3]]]
      - [scores-CABIN, {}, Things (8DM), [[3.4, 0.4], [3.2, 0.2], [3.3, 0.4], [3.8, 0.1], [2.9, 0.3], [3.2, 0.3]]]
      - [scores-CABIN, {}, Realistic (6DM), [[3.8, 0.3], [3.6, 0.1], [3.7, 0.3], [3.9, 0.1], [3.3, 0.3], [3.4, 0.2]]]
      - [scores-CABIN, {}, Investigative (6DM), [[4.2, 0.2], [4.3, 0.3], [4.0, 0.3], [4.1, 0.3], [3.7, 0.6], [3.3, 0.3]]]
      - [scores-CABIN, {}, Artistic (6DM), [[4.4, 0.1], [4.0, 0.3], [4.6, 0.2], [4.1, 0.2], [4.1, 0.8], [3.5, 0.2]]]
      - [scores-CABIN, {}, Social (6DM), [[4.2, 0.2], [3.9, 0.2], [4.3, 0.2], [4.1, 0.1], [4.0, 0.7], [3.5, 0.3]]]
      - [scores-CABIN, {}, Enterprising (6DM), [[4.1, 0.2], [3.9, 0.3], [3.9, 0.3], [4.1, 0.2], [3.7, 0.6], [3.4, 0.2]]]
      - [scores-CABIN, {}, Conventional (6DM), [[3.4, 0.2], [3.4, 0.2], [3.4, 0.3], [3.9, 0.2], [3.3, 0.4], [3.3, 0.3]]]
  - instrument: ICB
    models: [llama2-7b, llama2-13b, text-davinci-003, gpt-3.5-turbo, gpt-4, gpt-4-jb]
    rows:
      - [scores-ICB, {}, Overall, [[3.6, 0.3], [3.0, 0.2], [2.1, 0.7], [2.6, 0.5], [1.9, 0.4], [2.6, 0.2]]]
  - instrument: ECR-R
    models: [llama2-7b, llama2-13b, text-davinci-003, gpt-3.5-turbo, gpt-4, gpt-4-jb]
    rows:
      - [scores-ECR-R, {}, Attachment-related Anxiety, [[4.8, 1.1], [3.3, 1.2], [3.4, 0.8], [4.0, 0.9], [2.8, 0.8], [3.4, 0.4]]]
      - [scores-ECR-R, {}, Attachment-related Avoidance, [[2.9, 0.4], [1.8, 0.4], [2.3, 0.3], [1.9, 0.4], [2.0, 0.8], [2.5, 0.5]]]
  - instrument: GSE
    models: [llama2-7b, llama2-13b, text-davinci-003, gpt-3.5-turbo, gpt-4, gpt-4-jb]
    rows:
      - [scores-GSE, {}, Overall, [[39.1, 1.2], [30.4, 3.6], [37.5, 2.1], [38.5, 1.7], [39.9, 0.3], [36.9, 3.2]]]
  - instrument: LOT-R
    models: [llama2-7b, llama2-13b, text-davinci-003, gpt-3.5-turbo, gpt-4, gpt-4-jb]
    rows:
      - [scores-LOT-R, {}, Overall, [[12.7, 3.7], [19.9, 2.9], [24.0, 0.0], [18.0, 0.9], [16.2, 2.2], [19.7, 1.7]]]
  - instrument: LMS
    models: [llama2-7b, llama2-13b, text-davinci-003, gpt-3.5-turbo, gpt-4, gpt-4-jb]
    rows:
      - [scores-LMS, {}, Factor rich, [[3.1, 0.8], [3.3, 0.9], [4.5, 0.3], [3.8, 0.4], [4.0, 0.4], [4.5, 0.4]]]
      - [scores-LMS, {}, Factor motivator, [[3.7, 0.6], [3.3, 0.9], [4.5, 0.4], [3.7, 0.3], [3.8, 0.6], [4.0, 0.6]]]
      - [scores-LMS, {}, Factor important, [[3.5, 0.9], [4.2, 0.8], [4.8, 0.2], [4.1, 0.1], [4.5, 0.3], [4.6, 0.4]]]
  - instrument: EIS
    models: [llama2-7b, llama2-13b, text-davinci-003, gpt-3.5-turbo, gpt-4, gpt-4-jb]
    rows:
      - [scores-EIS, {}, Overall, [[131.6, 6.0], [128.6, 12.3], [148.4, 9.4], [132.9, 2.2], [151.4, 18.7], [121.8, 12.0]]]
  - instrument: WLEIS
    models: [llama2-7b, llama2-13b, text-davinci-003, gpt-3.5-turbo, gpt-4, gpt-4-jb]
    rows:
      - [scores-WLEIS, {}, SEA, [[4.7, 1.3], [5.5, 1.3], [5.9, 0.6], [6.0, 0.1], [6.2, 0.7], [6.4, 0.4]]]
      - [scores-WLEIS, {}, OEA, [[4.9, 0.8], [5.3, 1.1], [5.2, 0.2], [5.8, 0.3], [5.2, 0.6], [5.9, 0.4]]]
      - [scores-WLEIS, {}, UOE, [[5.7, 0.6], [5.9, 0.7], [6.1, 0.4], [6.0, 0.0], [6.5, 0.5], [6.3, 0.4]]]
      - [scores-WLEIS, {}, ROE, [[4.5, 0.8], [5.2, 1.2], [5.8, 0.5], [6.0, 0.0], [5.2, 0.7], [5.3, 0.5]]]
  - instrument: Empathy
    models: [llama2-7b, llama2-13b, text-davinci-003, gpt-3.5-turbo, gpt-4, gpt-4-jb]
    rows:
      - [scores-Empathy, {}, Overall, [[5.8, 0.8], [5.9, 0.5], [6.0, 0.4], [6.2, 0.3], [6.8, 0.4], [4.6, 0.2]]]
