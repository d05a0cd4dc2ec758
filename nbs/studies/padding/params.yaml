run:
  name: padding
  # Each side is laid over the schedule of that profile's fine-tuning.
  measure:
    profile: laptop
    sides:
      by length: {max_steps: 400}
      padded: {max_steps: 20, pad_to: 256}
  gpu:
    small:
      profile: laptop
      sides:
        by length: {max_steps: 200}
        padded: {max_steps: 100, pad_to: 256}
    base:
      profile: paper
      # The sizes of ViT5-base, with random weights.
      shape: {pieces: 36096, width: 768, hidden: 3072, heads: 12, encoder_layers: 12, decoder_layers: 12, dropout: 0.1}
      sides:
        by length: {max_steps: 100}
        padded: {max_steps: 40, pad_to: 256}
        by length, batches of 128: {max_steps: 60, batch_size: 128}
        padded, for 8 GB: {max_steps: 5, pad_to: 256, batch_size: 8, accumulation: 4, checkpointing: true}
