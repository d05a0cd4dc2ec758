run:
  name: padding
  measure:
    sides:
      by length: {max_steps: 400}
      padded: {max_steps: 20, pad_to: 256}
