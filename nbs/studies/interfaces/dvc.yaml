# Run it on a machine that is doing nothing else. The comments come from the SMTCE and Jigsaw studies.
stages:
  measure:
    wdir: ../../..
    cmd: python -m vihate.apps.stage --params nbs/studies/interfaces/params.yaml nbs/studies/interfaces/measure.ipynb measure
    params:
      - nbs/studies/interfaces/params.yaml: [run.measure]
    deps:
      - nbs/studies/interfaces/measure.ipynb
      - vihate/apps
      - vihate/bundled
      - vihate/files
      - vihate/models
      - vihate/text
      - work/smtce/prepared
      - work/jigsaw/prepared
      - work/laptop/prepared/dev
    outs:
      - results/interfaces/timings.csv: {cache: false}
