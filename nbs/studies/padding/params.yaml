run:
  name: padding
  # Each side is laid over the schedule of that profile's fine-tuning.
  measure:
    profile: laptop
    sides:
      by length: {max_steps: 400}
      padded: {max_steps: 20, pad_to: 256}
