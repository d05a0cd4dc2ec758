cleaning: &cleaning [contractions, leet, split, starred, stretched, slang, praise, emoji_en]

run:
  name: jigsaw

  # With Kaggle's own files in place, name jigsaw_kaggle here instead.
  fetch: &data {benchmarks: [jigsaw], pools: []}
  prepare: {<<: *data, protocol: leak_free}

  fitted: [tfidf]
  trained: [dense, cnn, bilstm, minilm, e5]
  recipes:
    tfidf:
      ngrams: {words: [1, 3], characters: [3, 5]}
      pieces: 16000
      window: 1024
      splits: [dev, test]
    # `model.vectors` names a GloVe file to start from. These start from co-occurrence counts.
    dense: &compact
      model: {kind: compact, body: dense, pieces: 16000}
      context: {weight: 0.3}
      schedule: {epochs: 4, batch_size: 64, rate: 3.0e-3, average: 0.99}
      regularising: {trigrams: true, masking: 0.05}
      splits: [dev, test]
    cnn: {<<: *compact, model: {kind: compact, body: cnn, pieces: 16000}, schedule: &short {epochs: 3, batch_size: 64, rate: 2.0e-3, average: 0.99}}
    bilstm: {<<: *compact, model: {kind: compact, body: bilstm, pieces: 16000}, schedule: *short}
    roberta: &roberta
      model: {kind: encoder, start: FacebookAI/roberta-base}
      window: 254
      schedule: {epochs: 3, batch_size: 32, rate: 2.0e-5, warmup: 0.1}
      splits: [dev, test]
    minilm:
      model: {kind: encoder, start: sentence-transformers/all-MiniLM-L6-v2}
      window: 126
      schedule: {epochs: 2, batch_size: 32, rate: 1.0e-4, table_rate: 3.0e-4, warmup: 0.08}
      splits: [dev, test]
    e5:
      model: {kind: encoder, start: intfloat/e5-small-v2}
      window: 126
      schedule: {epochs: 2, batch_size: 32, rate: 1.0e-4, table_rate: 3.0e-4, warmup: 0.08}
      splits: [dev, test]

  blended: [best]
  blends:
    # Of the means of two to five of the models, this one is best on dev. Give every member its `model` to get a folder that predicts.
    best:
      members:
        tfidf: {predictions: results/jigsaw/predictions/tfidf}
        minilm: {predictions: results/jigsaw/predictions/minilm}
        e5: {predictions: results/jigsaw/predictions/e5}
        en: {predictions: results/english/predictions/bundled}
      splits: [dev, test]

  compare:
    models:
      best: results/jigsaw/predictions/best
      e5: results/jigsaw/predictions/e5
      minilm: results/jigsaw/predictions/minilm
      bilstm: results/jigsaw/predictions/bilstm
      cnn: results/jigsaw/predictions/cnn
      dense: results/jigsaw/predictions/dense
      tfidf: results/jigsaw/predictions/tfidf
    headline: best
    published: null # those on Kaggle's test set are not comparable
    terms: en
    resamples: 1000

  # What each measure is worth, on the dense network and on dev.
  seeds: &seeds [0, 1]
  variants: [plain, cleaned, rebalanced, hard_negatives]
  measures:
    plain: &plain {<<: *compact, splits: [dev]}
    cleaned: {<<: *plain, cleaning: *cleaning}
    rebalanced: {<<: *plain, resample: {balance: 0.5}}
    hard_negatives: {<<: *plain, resample: {hard_negatives: {model: work/jigsaw/models/dense, share: 0.05, copies: 2}}}
  ablate:
    seeds: *seeds
    questions:
      measures: {baseline: plain, variants: [cleaned, rebalanced, hard_negatives], tasks: [violations]}

  # The usual RoBERTa recipe, which wants a GPU. The study runs a few steps of it. To train it in full, add it to `trained`.
  trial:
    recipes: {roberta: *roberta}
    train_rows: 100
