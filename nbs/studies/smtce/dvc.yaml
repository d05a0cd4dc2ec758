vars:
  - stage: python -m vihate.apps.stage --params nbs/studies/smtce/params.yaml nbs/stages

stages:
  fetch:
    wdir: ../../..
    cmd: ${stage}/fetch.ipynb fetch out=work/smtce/data
    params:
      - nbs/studies/smtce/params.yaml: [run.fetch]
    deps: [nbs/stages/fetch.ipynb, catalog.yaml, vihate/data/catalog.py, vihate/data/sources.py]
    outs: [work/smtce/data]

  prepare:
    wdir: ../../..
    cmd: >-
      ${stage}/prepare.ipynb prepare data=work/smtce/data
      out=work/smtce/prepared pool=work/smtce/pool.parquet audit=results/smtce/audit.json
    params:
      - nbs/studies/smtce/params.yaml: [run.prepare]
    deps: [nbs/stages/prepare.ipynb, catalog.yaml, vihate/tasks.py, vihate/data, vihate/files, vihate/text, work/smtce/data]
    outs:
      - work/smtce/prepared
      - work/smtce/pool.parquet
      - results/smtce/audit.json: {cache: false}

  fit:
    foreach: ${run.fitted}
    do:
      wdir: ../../..
      cmd: >-
        ${stage}/linear.ipynb recipes.${item} prepared=work/smtce/prepared
        out=work/smtce/models/${item} results=results/smtce
      params:
        - nbs/studies/smtce/params.yaml: ["run.recipes.${item}"]
      deps:
        - nbs/stages/linear.ipynb
        - vihate/text
        - vihate/models
        - vihate/training
        - work/smtce/prepared
      outs:
        - work/smtce/models/${item}
        - results/smtce/predictions/${item}: {cache: false}
        - results/smtce/training/${item}.json: {cache: false}

  train:
    foreach: ${run.trained}
    do:
      wdir: ../../..
      cmd: >-
        ${stage}/train.ipynb recipes.${item} prepared=work/smtce/prepared pool=work/smtce/pool.parquet
        out=work/smtce/models/${item} results=results/smtce
      params:
        - nbs/studies/smtce/params.yaml: ["run.recipes.${item}"]
      deps:
        - nbs/stages/train.ipynb
        - vihate/text
        - vihate/models
        - vihate/training
        - work/smtce/prepared
        - work/smtce/pool.parquet
      outs:
        - work/smtce/models/${item}
        - results/smtce/predictions/${item}: {cache: false}
        - results/smtce/training/${item}.csv: {cache: false}
        - results/smtce/training/${item}.json: {cache: false}

  blend:
    foreach: ${run.blended}
    do:
      wdir: ../../..
      cmd: >-
        ${stage}/ensemble.ipynb blends.${item} prepared=work/smtce/prepared
        out=work/smtce/models/${item} results=results/smtce
      params:
        - nbs/studies/smtce/params.yaml: ["run.blends.${item}"]
      deps:
        - nbs/stages/ensemble.ipynb
        - vihate/models
        - vihate/training
        - work/smtce/prepared
        - results/smtce/predictions/tfidf
        - results/smtce/predictions/compact
        - results/smtce/predictions/xlmr_emotion
        - results/smtce/predictions/xlmr_constructive
        - results/smtce/predictions/xlmr_complaint
        - results/smtce/predictions/large_emotion
      outs:
        - results/smtce/predictions/${item}: {cache: false}
        - results/smtce/training/${item}.json: {cache: false}

  compare:
    wdir: ../../..
    cmd: >-
      ${stage}/compare.ipynb compare prepared=work/smtce/prepared results=results/smtce failures=work/smtce/failures
    params:
      - nbs/studies/smtce/params.yaml: [run.compare]
    deps:
      - nbs/stages/compare.ipynb
      - vihate/evaluation
      - work/smtce/prepared
      - results/published/smtce.csv
      - results/smtce/predictions
      - results/smtce/training
    outs:
      - work/smtce/failures
      - results/smtce/report.json: {cache: false}
      - results/smtce/table.md: {cache: false}
      - results/smtce/tables: {cache: false}
    metrics:
      - results/smtce/metrics.json: {cache: false}
    plots:
      - results/smtce/plots: {cache: false}

  clean:
    foreach: ${run.variants}
    do:
      wdir: ../../..
      cmd: >-
        ${stage}/linear.ipynb cleaning.${item} prepared=work/smtce/prepared
        out=work/smtce/models/${item}-0 results=results/smtce/cleaning
      params:
        - nbs/studies/smtce/params.yaml: ["run.cleaning.${item}"]
      deps:
        - nbs/stages/linear.ipynb
        - vihate/text
        - vihate/models
        - vihate/training
        - work/smtce/prepared
      outs:
        - work/smtce/models/${item}-0
        - results/smtce/cleaning/predictions/${item}-0: {cache: false}
        - results/smtce/cleaning/training/${item}-0.json: {cache: false}

  ablate:
    wdir: ../../..
    cmd: ${stage}/ablate.ipynb ablate prepared=work/smtce/prepared results=results/smtce/cleaning
    params:
      - nbs/studies/smtce/params.yaml: [run.ablate]
    deps: [nbs/stages/ablate.ipynb, vihate/evaluation, work/smtce/prepared, results/smtce/cleaning/predictions]
    outs:
      - results/smtce/cleaning/answers.csv: {cache: false}
    metrics:
      - results/smtce/cleaning/metrics.json: {cache: false}
    plots:
      - results/smtce/cleaning/plots: {cache: false}
