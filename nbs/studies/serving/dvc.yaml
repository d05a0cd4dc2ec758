# Run it on a quiet machine. It takes about four minutes, and listens on loopback only.
vars:
  - stage: python -m vihate.apps.stage --params nbs/studies/serving/params.yaml

stages:
  fetch:
    wdir: ../../..
    cmd: ${stage} nbs/stages/fetch.ipynb fetch out=work/serving/data
    params:
      - nbs/studies/serving/params.yaml: [run.fetch]
    deps:
      - nbs/stages/fetch.ipynb
      - catalog.yaml
      - vihate/data/catalog.py
      - vihate/data/sources.py
    outs:
      - work/serving/data

  prepare:
    wdir: ../../..
    cmd: >-
      ${stage} nbs/stages/prepare.ipynb prepare data=work/serving/data
      out=work/serving/prepared pool=work/serving/pool.parquet audit=work/serving/audit.json
    params:
      - nbs/studies/serving/params.yaml: [run.prepare]
    deps:
      - nbs/stages/prepare.ipynb
      - catalog.yaml
      - vihate/tasks.py
      - vihate/data
      - vihate/text
      - work/serving/data
    outs:
      - work/serving/prepared
      - work/serving/pool.parquet
      - work/serving/audit.json

  measure:
    wdir: ../../..
    cmd: ${stage} nbs/studies/serving/measure.ipynb measure
    params:
      - nbs/studies/serving/params.yaml: [run.measure]
    deps:
      - nbs/studies/serving/measure.ipynb
      - vihate/speed/load.py
      - vihate/speed/plain.py
      - vihate/apps/web/app.py
      - vihate/apps/web/command.py
      - vihate/apps/web/guard.py
      - vihate/apps/web/jobs.py
      - vihate/apps/web/limits.py
      - vihate/apps/web/ranking.py
      - vihate/apps/web/schemas.py
      - vihate/apps/web/served.py
      - vihate/apps/web/unpacking.py
      - vihate/apps/web/uploads.py
      - vihate/apps/web/worker.py
      - vihate/bundled/vi
      - vihate/files
      - vihate/models
      - vihate/text
      - work/serving/prepared
    outs:
      - results/serving/loads.csv: {cache: false}
      - results/serving/memory.csv: {cache: false}
      - results/serving/upload.json: {cache: false}
