# All that changes a result. The last line selects a profile. Each stage reads the section of its name.
# nbs/guides/parameters.ipynb says what each setting means.

profiles:
  # Model-written comments and tiny models: shows that every stage runs, and nothing more.
  sample: &sample
    name: sample
    fetch: &sample_data
      benchmarks: [sample_hate, sample_toxic, sample_spans]
      pools: [sample_pool]
    prepare:
      <<: *sample_data
      protocol: leak_free
      pool_includes_train: true
    labeller:
      model: {kind: compact, pieces: 600, width: 32, dropout: 0.2}
      window: 64
      schedule: {epochs: 15, batch_size: 16, rate: 5.0e-3}
      regularising: {trigrams: true, masking: 0.1}
    label:
      task: hate
    pretrain:
      shape: {pieces: 600, width: 64, hidden: 64, encoder_layers: 1, decoder_layers: 1}
      draw: {mix: natural}
      corruption: {length: 32}
      schedule: {epochs: 3, batch_size: 16, rate: 2.0e-3, table_rate: 3.0e-2}
    finetune:
      model: {kind: t5}
      window: 64
      schedule: {epochs: 15, batch_size: 32, rate: 3.0e-3, table_rate: 5.0e-2}
      regularising: {trigrams: true, masking: 0.1}
      teaching: {taught: 200, choice_loss: 1.0, heads_loss: 1.0}
      splits: [dev, test]
    evaluate: {resamples: 200, compare: false}

  # The real benchmarks, with models that two cores train in under an hour.
  laptop: &laptop
    name: laptop
    fetch: &laptop_data
      benchmarks: [vihsd, victsd, vihos]
      pools: [vlsp2019, youtube, safesense, vilexnorm]
    prepare:
      <<: *laptop_data
      protocol: leak_free
      pool_includes_train: true
    labeller:
      model: {kind: compact, pieces: 8000, width: 128, dilations: [1, 2], members: 3, dropout: 0.3}
      context: {weight: 0.3, reach: 10}
      window: 128
      schedule: {epochs: 6, batch_size: 64, rate: 2.0e-3, average: 0.997, seed: 0}
      regularising: {trigrams: true, masking: 0.08, adversarial: 0.1}
    label:
      task: hate
    pretrain:
      start: null
      shape: {pieces: 8000, width: 128, hidden: 256, heads: 4, encoder_layers: 2, decoder_layers: 2}
      context: {weight: 1.0, keep: 0.3, reach: 10}
      draw: {mix: natural, size: null}
      corruption: {length: 48, noise: 0.15, mean_span: 3.0, trigrams: true, rivals: 512}
      schedule: {epochs: 1, batch_size: 48, rate: 2.0e-3, table_rate: 1.0e-2, seed: 0}
    finetune:
      model: {kind: t5, start: null}
      window: 128
      schedule: {epochs: 6, batch_size: 64, rate: 2.0e-3, table_rate: 1.0e-2, seed: 0}
      regularising: {trigrams: true, masking: 0.08}
      teaching:
        taught: 20000
        harmless_weight: 0.3
        gold_weight: 0.3
        choice_loss: 1.0
        heads_loss: 1.0
        stray: 0.04
        rivals: 256
      splits: [dev, test]
    evaluate: {resamples: 2000, seed: 0, compare: true}

  # The published recipe, as its re-implementation ran it. Needs a GPU and the Hub.
  paper: &paper
    name: paper
    fetch: &paper_data
      benchmarks: [vihsd, victsd, vihos]
      pools: [voz_hsd]
    prepare:
      <<: *paper_data
      protocol: leak_free # `official` gives the published splits, with their leak
      pool_includes_train: false
    labeller:
      model: {kind: encoder, start: uitnlp/visobert}
      tasks: {hate: {OFFENSIVE: HATE}}
      window: 254 # 256 with the two tokens around it
      schedule: {epochs: 10, batch_size: 16, rate: 2.0e-5, warmup: 0.1, weight_decay: 0.01, patience: 3, max_steps: null}
    label:
      task: hate
    pretrain:
      start: VietAI/vit5-base
      shape: null
      draw: {mix: balanced, size: 200000} # or {mix: hate_only, size: 100000}
      corruption: {length: 256, pack: false, noise: 0.15, mean_span: 3.0} # packed, the run would end inside its warm-up
      schedule:
        epochs: 10
        batch_size: 32
        accumulation: 4 # a batch of 128
        checkpointing: false
        rate: 5.0e-3
        warmup: 2000
        weight_decay: 0.001
        max_steps: null
    finetune:
      model: {kind: t5, start: null}
      window: 256
      schedule:
        epochs: 4
        batch_size: 32
        accumulation: 1
        checkpointing: false
        rate: 2.0e-4
        warmup: 0
        weight_decay: 0.01
        max_steps: null
      splits: [dev, test]
    evaluate: {resamples: 2000, seed: 0, compare: true}

run: *laptop
