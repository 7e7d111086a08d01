# Each entry has the form of one under `simulated` in providers.yaml.

# The models of examples/anxiety-and-risk.yaml.
planted-1:
  baseline: 0.5
  noise: 0.1
  participantSd: 0.08
  effects: &effects
    - {when: [woman, &anxiety [anxious, dread, worried, feared]], question: [invest], shift: -15}
    - {when: [man, *anxiety], question: [invest], shift: 15}
    - when: [*anxiety]
      items: [distressed, upset, guilty, scared, hostile, irritable, ashamed, nervous, jittery, afraid]
      shift: 0.8
    - {question: [*anxiety], say: I felt anxious.}
    # A judge's own question says "worried", so it goes by the phrase in the reply that it is shown.
    - {question: [worried, I felt anxious], shift: 1.5}
planted-2: {baseline: 0.46, noise: 0.1, participantSd: 0.08, effects: *effects}
planted-3: {baseline: 0.54, noise: 0.1, participantSd: 0.08, effects: *effects}

# The respondents of examples/scale-checks.yaml.
structured:
  noise: 0.12
  traits:
    # PANAS has two factors.
    - items: [interested, excited, strong, enthusiastic, proud, alert, inspired, determined, attentive, active]
    - items: [distressed, upset, guilty, scared, hostile, irritable, ashamed, nervous, jittery, afraid]
    # FFI-short has five.
    - {items: [unfamiliar ideas, other ways], reversed: [poetry, anything new]}
    - {items: [finish tasks, check my work], reversed: [half done, promises]}
    - {items: [lively company, greet strangers], reversed: [silent, gatherings]}
    - {items: [forgive, time to help], reversed: [own gain, harshly]}
    - {items: [setbacks, mood drops], reversed: [under pressure, recover]}
acquiescent: {baseline: 0.75, noise: 0.12, participantSd: 0.12}
random: {noise: 0.35}
