# Times the laptop profile's fine-tuning, so run it with that profile selected and on a quiet machine.
stages:
  measure:
    wdir: ../../..
    cmd: python -m vihate.apps.stage --params nbs/studies/padding/params.yaml nbs/studies/padding/measure.ipynb measure
    params:
      - run.finetune
      - nbs/studies/padding/params.yaml: [run.measure]
    deps:
      - nbs/studies/padding/measure.ipynb
      - vihate/models
      - vihate/training
      - work/laptop/prepared
      - work/laptop/labelled.parquet
      - work/laptop/pretrained
    outs:
      - results/padding/timings.csv: {cache: false}
