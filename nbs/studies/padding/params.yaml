run:
  name: padding
  measure:
    pad_to: 256
    steps: {by_length: 400, padded: 20}
    rounds: 3
