# Run these with the laptop profile selected, on a quiet machine.
vars:
  - measure: python -m vihate.apps.stage --params nbs/studies/padding/params.yaml nbs/studies/padding/measure.ipynb

stages:
  measure:
    wdir: ../../..
    cmd: ${measure} measure out=results/padding/timings.csv
    params:
      - profiles.laptop.finetune
      - nbs/studies/padding/params.yaml: [run.measure]
    deps: &deps
      - nbs/studies/padding/measure.ipynb
      - vihate/models
      - vihate/training
      - work/laptop/prepared
      - work/laptop/labelled.parquet
      - work/laptop/pretrained
    outs:
      - results/padding/timings.csv: {cache: false}

  gpu:
    foreach: [small, base]
    do:
      wdir: ../../..
      cmd: VIHATE_COMPUTE_DEVICE=cuda ${measure} gpu.${item} out=results/padding/gpu.${item}.csv
      params:
        - profiles.laptop.finetune
        - profiles.paper.finetune
        - nbs/studies/padding/params.yaml: ["run.gpu.${item}"]
      deps: *deps
      outs:
        - results/padding/gpu.${item}.csv: {cache: false}
