run:
  name: budget
  measure:
    # The sizes of ViSoBERT and ViT5-base, which are not downloaded.
    encoder: {vocab_size: 15004, max_position_embeddings: 514}
    t5: {vocab_size: 36096, d_model: 768, d_ff: 3072, num_heads: 12, num_layers: 12, num_decoder_layers: 12}
    # Laid over each stage's schedule in the paper profile. A step keeps its number of rows.
    settings:
      paper: {labeller: {}, pretrain: {}, finetune: {}}
      8 GB:
        labeller: {}
        pretrain: {batch_size: 8, accumulation: 16, checkpointing: true}
        finetune: {batch_size: 8, accumulation: 4, checkpointing: true}
    usual_tokens: 40 # assumed, since VOZ-HSD was not read
