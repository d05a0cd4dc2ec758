run:
  name: english

  excerpts: {harmless_share: 0.1}
  # Adding the Jigsaw study's e5 gains 0.001 on dev, and triples the time of labelling.
  blend:
    members:
      tfidf: {model: work/jigsaw/models/tfidf, predictions: results/jigsaw/predictions/tfidf}
      cnn: {model: work/jigsaw/models/cnn, predictions: results/jigsaw/predictions/cnn}
      minilm: {model: work/jigsaw/models/minilm, predictions: results/jigsaw/predictions/minilm}
  teacher: {task: violations, labeller: work/english/blend/models/teacher}

  lessons:
    recipe:
      language: en
      harmless_copies: 0.0
      harmful_copies: 0.5
      templates: 130000
      template_copies: 0.25
      template_tasks: [violations]
      doubt: 0.0
      mentions: 14000
      mention_floor: {toxic: 0.02, identity_hate: 0.015}
      joined: 2000
      fragments: 16000

  meanings: {encoder: sentence-transformers/all-MiniLM-L6-v2, words: 20000, width: 64, weight: 0.3}

  student:
    model: {kind: compact, pieces: 16000, width: 64, dilations: [1, 3, 9], dropout: 0.1, vectors: work/english/vectors.txt}
    cleaning: [contractions, leet, split, starred, stretched, slang, praise, emoji_en]
    spellings: work/english/lessons/spellings.json
    window: 256
    schedule: {epochs: 4, batch_size: 64, rate: 3.0e-3, table_rate: 1.5e-3, warmup: 0.03, average: 0.998}
    regularising: {trigrams: true, masking: 0.05, adversarial: 0.1}
    teaching: {taught: 130000, gold_weight: 0.5, temperature: 2}
    # Without these, the loss hardly cares how the unlikely comments are ranked for a rare label.
    loss: {class_weights: {violations: {identity_hate: 4.0, threat: 3.0, severe_toxic: 2.0}}}

  # At the thresholds that suit Jigsaw's dev, over a quarter of the suite's harmless dev sentences about groups are flagged.
  export: {least_threshold: 0.55, splits: [dev, test]}

  probe:
    models: {bundled: work/english/models/bundled, tfidf: work/jigsaw/models/tfidf}
    suite: behaviour/en
    robustness: false

  speed: {rounds: 5}

  compare:
    models: {bundled: results/english/predictions/bundled, tfidf: results/jigsaw/predictions/tfidf}
    headline: bundled
    published: null
    terms: en
    resamples: 1000

  bundle: {}
