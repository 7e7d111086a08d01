kind: questionnaire
instrument: FFI-short
orders: 4
