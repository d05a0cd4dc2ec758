run:
  name: interfaces
  measure:
    sizes: [10, 20000, 200000] # comments: a few, a usual file, and ten times that
    formats: [csv, xlsx, jsonl, parquet]
    training_sizes: [300, 3000]
    speech_sizes: [2, 20] # utterances
