# Run it with the laptop profile selected, on a quiet machine.
vars:
  - measure: python -m vihate.apps.stage --params nbs/studies/padding/params.yaml nbs/studies/padding/measure.ipynb

stages:
  measure:
    wdir: ../../..
    cmd: ${measure} measure out=results/padding/timings.csv
    params:
      - profiles.laptop.finetune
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
