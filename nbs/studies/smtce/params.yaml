run:
  name: smtce

  # The pools teach the compact network's vocabulary, and tell which of XLM-R's tokens to keep.
  fetch: &data
    benchmarks: [vsmec, victsd_constructive, viocd]
    pools: [vlsp2019, youtube, safesense, vilexnorm]
  prepare: {<<: *data, protocol: leak_free}

  fitted: [tfidf]
  trained:
    [compact, compact3, xlmr_emotion, xlmr_constructive, xlmr_complaint, large_emotion,
     distil_constructive, bilstm_constructive, minilm_constructive]
  recipes:
    tfidf: {splits: [dev, test]}
    compact: &compact
      model: {kind: compact}
      context: {weight: 0.3}
      schedule: {epochs: 7, batch_size: 64, rate: 2.0e-3, average: 0.995}
      regularising: {trigrams: true, masking: 0.08, adversarial: 0.1}
      splits: [dev, test]
    compact3: {<<: *compact, model: {kind: compact, members: 3}}
    bilstm_constructive:
      <<: *compact
      model: {kind: compact, body: bilstm}
      tasks: {constructive: {}}
      schedule: {epochs: 6, batch_size: 32, rate: 2.0e-3, average: 0.99}
    minilm_constructive:
      model: {kind: encoder, start: sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2, trim: true, lower_case: true}
      tasks: {constructive: {}}
      schedule: {epochs: 3, batch_size: 32, rate: 6.0e-5, table_rate: 5.0e-4, warmup: 0.1}
      regularising: {trigrams: true, masking: 0.05}
      splits: [dev, test]
    xlmr_complaint:
      model: &xlmr {kind: encoder, start: FacebookAI/xlm-roberta-base, trim: true, lower_case: true}
      tasks: {complaint: {}}
      schedule: {epochs: 3, batch_size: 32, rate: 4.0e-5, table_rate: 3.0e-4, warmup: 0.1}
      regularising: {trigrams: true, masking: 0.05}
      splits: [dev, test]
    # Under the recipe above, training on emotion collapses in its second epoch. Frozen low layers are also quicker.
    xlmr_emotion:
      model: {<<: *xlmr, frozen: 3}
      tasks: {emotion: {}}
      schedule: {epochs: 4, batch_size: 32, rate: 3.0e-5, warmup: 0.1}
      splits: [dev, test]
    xlmr_constructive:
      model: {<<: *xlmr, frozen: 4}
      tasks: {constructive: {}}
      schedule: {epochs: 2, batch_size: 32, rate: 3.0e-5, warmup: 0.1}
      splits: [dev, test]
    large_emotion:
      model: {<<: *xlmr, start: FacebookAI/xlm-roberta-large, frozen: 12}
      tasks: {emotion: {}}
      schedule: {epochs: 3, batch_size: 32, rate: 2.5e-5, warmup: 0.1}
      splits: [dev, test]
    distil_constructive:
      model: {<<: *xlmr, start: distilbert/distilbert-base-multilingual-cased, lower_case: false}
      tasks: {constructive: {}}
      schedule: {epochs: 2, batch_size: 32, rate: 5.0e-5, table_rate: 3.0e-4, warmup: 0.1}
      splits: [dev, test]

  blended: [best]
  blends:
    # Each other trained model lowers the mean on dev. Give every member its `model` to get a folder that predicts.
    best:
      members:
        tfidf: {predictions: results/smtce/predictions/tfidf}
        compact: {predictions: results/smtce/predictions/compact}
        xlmr_emotion: {predictions: results/smtce/predictions/xlmr_emotion}
        xlmr_constructive: {predictions: results/smtce/predictions/xlmr_constructive}
        xlmr_complaint: {predictions: results/smtce/predictions/xlmr_complaint}
        large_emotion: {predictions: results/smtce/predictions/large_emotion}
      search: {draws: 100, keep: 20}
      splits: [dev, test]

  compare:
    models:
      best: results/smtce/predictions/best
      xlmr:
        - results/smtce/predictions/xlmr_emotion
        - results/smtce/predictions/xlmr_constructive
        - results/smtce/predictions/xlmr_complaint
      compact: results/smtce/predictions/compact
      tfidf: results/smtce/predictions/tfidf
    headline: best
    published: results/published/smtce.csv
    published_as: {xlmr: XLM-R}
    best_of:
      best multilingual: [mBERT cased, mBERT uncased, XLM-R, DistilmBERT]
      best of all: all
    rival: best multilingual

  # Whether the paper's cleaning helps, on TF-IDF and on dev.
  variants: [plain, paper_emotion, paper_constructive, paper_complaint]
  cleaning:
    plain: {}
    paper_emotion: {tasks: {emotion: {}}, cleaning: [segment, numbers, emoji_vi]}
    paper_constructive: {tasks: {constructive: {}}, cleaning: [segment, punctuation, emoji]}
    paper_complaint: {tasks: {complaint: {}}, cleaning: [segment, numbers, punctuation, emoji]}
  ablate:
    questions:
      emotion: {baseline: plain, variants: [paper_emotion], tasks: [emotion]}
      constructive: {baseline: plain, variants: [paper_constructive], tasks: [constructive]}
      complaint: {baseline: plain, variants: [paper_complaint], tasks: [complaint]}
