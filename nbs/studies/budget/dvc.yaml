stages:
  measure:
    wdir: ../../..
    cmd: python -m vihate.apps.stage --params nbs/studies/budget/params.yaml nbs/studies/budget/measure.ipynb measure
    params:
      - profiles.paper
      - nbs/studies/budget/params.yaml: [run.measure]
    deps: [nbs/studies/budget/measure.ipynb]
    outs:
      - results/budget/counts.csv: {cache: false}
