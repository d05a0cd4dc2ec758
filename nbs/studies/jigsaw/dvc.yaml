vars:
  - stage: python -m vihate.apps.stage --params nbs/studies/jigsaw/params.yaml nbs/stages

stages:
  fetch:
    wdir: ../../..
    cmd: ${stage}/fetch.ipynb fetch out=work/jigsaw/data
    params:
      - nbs/studies/jigsaw/params.yaml: [run.fetch]
    deps: [nbs/stages/fetch.ipynb, catalog.yaml, vihate/data/catalog.py, vihate/data/sources.py]
    outs: [work/jigsaw/data]

  prepare:
    wdir: ../../..
    cmd: >-
      ${stage}/prepare.ipynb prepare data=work/jigsaw/data
      out=work/jigsaw/prepared pool=work/jigsaw/pool.parquet audit=results/jigsaw/audit.json
    params:
      - nbs/studies/jigsaw/params.yaml: [run.prepare]
    deps: [nbs/stages/prepare.ipynb, catalog.yaml, vihate/tasks.py, vihate/data, vihate/files, vihate/text, work/jigsaw/data]
    outs:
      - work/jigsaw/prepared
      - work/jigsaw/pool.parquet
      - results/jigsaw/audit.json: {cache: false}

  fit:
    foreach: ${run.fitted}
    do:
      wdir: ../../..
      cmd: >-
        ${stage}/linear.ipynb recipes.${item} prepared=work/jigsaw/prepared
        out=work/jigsaw/models/${item} results=results/jigsaw
      params:
        - nbs/studies/jigsaw/params.yaml: ["run.recipes.${item}"]
      deps:
        - nbs/stages/linear.ipynb
        - vihate/text
        - vihate/models
        - vihate/training
        - work/jigsaw/prepared
      outs:
        - work/jigsaw/models/${item}
        - results/jigsaw/predictions/${item}: {cache: false}
        - results/jigsaw/training/${item}.json: {cache: false}

  train:
    foreach: ${run.trained}
    do:
      wdir: ../../..
      cmd: >-
        ${stage}/train.ipynb recipes.${item} prepared=work/jigsaw/prepared
        out=work/jigsaw/models/${item} results=results/jigsaw
      params:
        - nbs/studies/jigsaw/params.yaml: ["run.recipes.${item}"]
      deps:
        - nbs/stages/train.ipynb
        - vihate/text
        - vihate/models
        - vihate/training
        - work/jigsaw/prepared
      outs:
        - work/jigsaw/models/${item}
        - results/jigsaw/predictions/${item}: {cache: false}
        - results/jigsaw/training/${item}.csv: {cache: false}
        - results/jigsaw/training/${item}.json: {cache: false}

  blend:
    foreach: ${run.blended}
    do:
      wdir: ../../..
      cmd: >-
        ${stage}/ensemble.ipynb blends.${item} prepared=work/jigsaw/prepared
        out=work/jigsaw/models/${item} results=results/jigsaw
      params:
        - nbs/studies/jigsaw/params.yaml: ["run.blends.${item}"]
      deps:
        - nbs/stages/ensemble.ipynb
        - vihate/models
        - vihate/training
        - work/jigsaw/prepared
        - results/jigsaw/predictions/tfidf
        - results/jigsaw/predictions/minilm
        - results/jigsaw/predictions/e5
        - results/english/predictions/bundled
      outs:
        - results/jigsaw/predictions/${item}: {cache: false}
        - results/jigsaw/training/${item}.json: {cache: false}

  compare:
    wdir: ../../..
    cmd: >-
      ${stage}/compare.ipynb compare prepared=work/jigsaw/prepared results=results/jigsaw failures=work/jigsaw/failures
    params:
      - nbs/studies/jigsaw/params.yaml: [run.compare]
    deps:
      - nbs/stages/compare.ipynb
      - vihate/evaluation
      - work/jigsaw/prepared
      - results/jigsaw/predictions
      - results/jigsaw/training
    outs:
      - work/jigsaw/failures
      - results/jigsaw/report.json: {cache: false}
      - results/jigsaw/table.md: {cache: false}
      - results/jigsaw/tables: {cache: false}
    metrics:
      - results/jigsaw/metrics.json: {cache: false}
    plots:
      - results/jigsaw/plots: {cache: false}

  measure:
    matrix: {variant: "${run.variants}", seed: "${run.seeds}"}
    wdir: ../../..
    cmd: >-
      ${stage}/train.ipynb measures.${item.variant} --seed ${item.seed} prepared=work/jigsaw/prepared
      out=work/jigsaw/models/${item.variant}-${item.seed} results=results/jigsaw/measures
    params:
      - nbs/studies/jigsaw/params.yaml: ["run.measures.${item.variant}"]
    deps:
      - nbs/stages/train.ipynb
      - vihate/text
      - vihate/models
      - vihate/training
      - work/jigsaw/prepared
      - work/jigsaw/models/dense
    outs:
      - work/jigsaw/models/${item.variant}-${item.seed}
      - results/jigsaw/measures/predictions/${item.variant}-${item.seed}: {cache: false}
      - results/jigsaw/measures/training/${item.variant}-${item.seed}.csv: {cache: false}
      - results/jigsaw/measures/training/${item.variant}-${item.seed}.json: {cache: false}

  ablate:
    wdir: ../../..
    cmd: ${stage}/ablate.ipynb ablate prepared=work/jigsaw/prepared results=results/jigsaw/measures
    params:
      - nbs/studies/jigsaw/params.yaml: [run.ablate]
    deps: [nbs/stages/ablate.ipynb, vihate/evaluation, work/jigsaw/prepared, results/jigsaw/measures/predictions]
    outs:
      - results/jigsaw/measures/answers.csv: {cache: false}
    metrics:
      - results/jigsaw/measures/metrics.json: {cache: false}
    plots:
      - results/jigsaw/measures/plots: {cache: false}

  trial:
    wdir: ../../..
    cmd: ${stage}/trial.ipynb trial prepared=work/jigsaw/prepared out=results/jigsaw/checkpoints.csv
    params:
      - nbs/studies/jigsaw/params.yaml: [run.trial]
    deps: [nbs/stages/trial.ipynb, work/jigsaw/prepared]
    outs:
      - results/jigsaw/checkpoints.csv: {cache: false}
