vars:
  - run_notebook: python -m vihate.apps.stage --params nbs/studies/english/params.yaml

# The prepared data and the teacher's members come from the Jigsaw study.
stages:
  excerpts:
    wdir: ../../..
    cmd: ${run_notebook} nbs/studies/english/excerpts.ipynb excerpts
    params:
      - nbs/studies/english/params.yaml: [run.excerpts]
    deps: [nbs/studies/english/excerpts.ipynb, vihate/training/lessons.py, work/jigsaw/prepared]
    outs: [work/english/pool.parquet]

  blend:
    wdir: ../../..
    cmd: >-
      ${run_notebook} nbs/stages/ensemble.ipynb blend prepared=work/jigsaw/prepared
      out=work/english/blend/models/teacher results=work/english/blend
    params:
      - nbs/studies/english/params.yaml: [run.blend]
    deps:
      - nbs/stages/ensemble.ipynb
      - work/jigsaw/prepared
      - work/jigsaw/models/tfidf
      - work/jigsaw/models/cnn
      - work/jigsaw/models/minilm
    outs: [work/english/blend]

  teacher:
    wdir: ../../..
    cmd: >-
      ${run_notebook} nbs/stages/label.ipynb teacher pool=work/english/pool.parquet prepared=work/jigsaw/prepared
      out=work/english/labelled.parquet report=results/english/labelling.json teacher=results/english/teacher.parquet
    params:
      - nbs/studies/english/params.yaml: [run.teacher]
    deps:
      - nbs/stages/label.ipynb
      - vihate/training/labelling.py
      - vihate/training/teacher.py
      - work/english/pool.parquet
      - ${run.teacher.labeller}
    outs:
      - work/english/labelled.parquet
      - results/english/labelling.json: {cache: false}
      - results/english/teacher.parquet: {cache: false}

  lessons:
    wdir: ../../..
    cmd: >-
      ${run_notebook} nbs/stages/lessons.ipynb lessons teacher=results/english/teacher.parquet prepared=work/jigsaw/prepared
      pool=work/english/pool.parquet out=work/english/lessons report=results/english/lessons.json
    params:
      - nbs/studies/english/params.yaml: [run.lessons]
    deps:
      - nbs/stages/lessons.ipynb
      - vihate/text
      - vihate/data/templates.py
      - vihate/evaluation/behaviour.py
      - vihate/training/lessons.py
      - templates/en
      - behaviour/en
      - results/english/teacher.parquet
      - work/jigsaw/prepared
      - work/english/pool.parquet
    outs:
      - work/english/lessons
      - results/english/lessons.json: {cache: false}

  meanings:
    wdir: ../../..
    cmd: ${run_notebook} nbs/studies/english/meanings.ipynb meanings
    params:
      - nbs/studies/english/params.yaml: [run.meanings]
    deps: [nbs/studies/english/meanings.ipynb, vihate/training/meanings.py, work/english/lessons]
    outs: [work/english/vectors.txt]

  train:
    wdir: ../../..
    cmd: >-
      ${run_notebook} nbs/stages/train.ipynb student prepared=work/jigsaw/prepared pool=work/english/lessons/lessons.parquet
      out=work/english/torch/models/student results=work/english/torch
    params:
      - nbs/studies/english/params.yaml: [run.student]
    deps:
      - nbs/stages/train.ipynb
      - vihate/text
      - vihate/models
      - vihate/training
      - work/jigsaw/prepared
      - work/english/lessons
      - work/english/vectors.txt
    outs:
      - work/english/torch/models/student
      - work/english/torch/training/student.json

  export:
    wdir: ../../..
    cmd: >-
      ${run_notebook} nbs/stages/export.ipynb export model=work/english/torch/models/student prepared=work/jigsaw/prepared
      out=work/english/models/bundled results=results/english
    params:
      - nbs/studies/english/params.yaml: [run.export]
    deps:
      - nbs/stages/export.ipynb
      - vihate/models/exported.py
      - vihate/training/exporting.py
      - work/jigsaw/prepared
      - work/english/torch/models/student
    outs:
      - work/english/models/bundled
      - results/english/predictions/bundled: {cache: false}
      - results/english/training/bundled.json: {cache: false}

  probe:
    foreach: [dev, test]
    do:
      wdir: ../../..
      cmd: >-
        ${run_notebook} nbs/stages/probe.ipynb probe split=${item}
        out=results/english/probes.${item}.json plot=results/english/behaviour.${item}.png
      params:
        - nbs/studies/english/params.yaml: [run.probe]
      deps:
        - nbs/stages/probe.ipynb
        - vihate/evaluation
        - behaviour/en
        - work/english/models/bundled
        - work/jigsaw/models/tfidf
      outs:
        - results/english/probes.${item}.json: {cache: false}
      plots:
        - results/english/behaviour.${item}.png: {cache: false}

  # Run it on a machine that is doing nothing else.
  speed:
    wdir: ../../..
    cmd: ${run_notebook} nbs/studies/english/speed.ipynb speed
    params:
      - nbs/studies/english/params.yaml: [run.speed]
    deps: [nbs/studies/english/speed.ipynb, work/english/models/bundled, work/distil/prepared, work/jigsaw/prepared]
    outs:
      - results/english/speed.csv: {cache: false}

  compare:
    wdir: ../../..
    cmd: >-
      ${run_notebook} nbs/stages/compare.ipynb compare prepared=work/jigsaw/prepared
      results=results/english failures=work/english/failures
    params:
      - nbs/studies/english/params.yaml: [run.compare]
    deps:
      - nbs/stages/compare.ipynb
      - vihate/evaluation
      - work/jigsaw/prepared
      - ${run.compare.models.tfidf}
      - results/english/predictions
      - results/english/training
    outs:
      - work/english/failures
      - results/english/report.json: {cache: false}
      - results/english/table.md: {cache: false}
      - results/english/tables: {cache: false}
    metrics:
      - results/english/metrics.json: {cache: false}
    plots:
      - results/english/plots: {cache: false}

  # It also replaces vihate/bundled/en. That is no declared output, so that no other study trains a student to get it.
  bundle:
    wdir: ../../..
    cmd: >-
      ${run_notebook} nbs/stages/bundle.ipynb bundle model=work/english/models/bundled card=nbs/studies/english/card.txt
      results=results/english out=vihate/bundled/en
    deps:
      - nbs/stages/bundle.ipynb
      - nbs/studies/english/card.txt
      - work/english/models/bundled
      - results/english/tables
      - results/english/probes.test.json
    outs:
      - results/english/bundled.json: {cache: false}
