project:
  type: website
  output-dir: _docs

format:
  html:
    theme: [cosmo, styles.scss]
    toc: true
    lightbox: true
    code-overflow: wrap
    tbl-colwidths: false
    grid: { body-width: 950px }

website:
  title: vihate
  description: Find hate speech in Vietnamese comments
  page-navigation: true
  navbar:
    background: primary
    search: true
    left:
      - { text: Guides, href: guides/quick-start.ipynb }
      - { text: Research, href: guides/method.ipynb }
      - { text: Reference, href: api/index.ipynb }
      - { text: Tiếng Việt, href: guides/bat-dau.ipynb }
  sidebar:
    - title: Guides
      contents:
        - section: Begin
          contents:
            - { text: Overview, href: index.ipynb }
            - guides/quick-start.ipynb
            - guides/bat-dau.ipynb
            - guides/limits.ipynb
        - section: Use a model
          contents:
            - guides/predicting.ipynb
            - guides/labelling.ipynb
            - guides/serving.ipynb
            - guides/voice.ipynb
            - guides/discord.ipynb
        - section: Train a model
          contents:
            - guides/own-data.ipynb
            - guides/cleaning.ipynb
            - guides/active-learning.ipynb
            - guides/sharing.ipynb
        - section: Rerun and extend
          contents:
            - guides/reproducing.ipynb
            - guides/pipeline.ipynb
            - guides/parameters.ipynb
            - guides/scaling.ipynb
            - guides/adding-a-model.ipynb
            - guides/developing.ipynb

    - title: Research
      contents:
        - guides/method.ipynb
        - guides/data.ipynb
        - guides/results.ipynb
        - studies/index.ipynb
        - section: Vietnamese hate speech
          contents:
            - studies/baselines/report.ipynb
            - studies/ablations/report.ipynb
            - studies/best/report.ipynb
            - studies/distil/report.ipynb
            - studies/active/report.ipynb
        - section: Other benchmarks
          contents:
            - studies/smtce/report.ipynb
            - studies/jigsaw/report.ipynb
            - studies/english/report.ipynb
            - studies/germeval/report.ipynb
        - section: Speed and voice
          contents:
            - studies/speed/report.ipynb
            - studies/serving/report.ipynb
            - studies/interfaces/report.ipynb
            - studies/padding/report.ipynb
            - studies/voice/report.ipynb

    - title: Reference
      collapse-level: 1
      contents:
        - api/index.ipynb
        - { section: vihate, contents: api/*.ipynb }
        - { section: text, contents: api/text/*.ipynb }
        - { section: files, contents: api/files/*.ipynb }
        - { section: data, contents: api/data/*.ipynb }
        - { section: models, contents: api/models/*.ipynb }
        - { section: evaluation, contents: api/evaluation/*.ipynb }
        - { section: training, contents: api/training/*.ipynb }
        - { section: active, contents: api/active/*.ipynb }
        - { section: apps, contents: api/apps/*.ipynb }
        - { section: apps.web, contents: api/apps/web/*.ipynb }
        - { section: apps.voice, contents: api/apps/voice/*.ipynb }
        - { section: apps.discord, contents: api/apps/discord/*.ipynb }
        - { section: apps.publish, contents: api/apps/publish/*.ipynb }
        - { section: apps.site, contents: api/apps/site/*.ipynb }
        - { section: speed, contents: api/speed/*.ipynb }
        - section: The pipeline's stages
          contents:
            - stages/fetch.ipynb
            - stages/prepare.ipynb
            - stages/train.ipynb
            - stages/label.ipynb
            - stages/pretrain.ipynb
            - stages/evaluate.ipynb
        - section: Stages that studies share
          contents:
            - stages/linear.ipynb
            - stages/ensemble.ipynb
            - stages/lessons.ipynb
            - stages/export.ipynb
            - stages/probe.ipynb
            - stages/compare.ipynb
            - stages/ablate.ipynb
            - stages/trial.ipynb
            - stages/bundle.ipynb
        - section: Stages of one study
          contents:
            - studies/distil/sizes.ipynb
            - studies/active/simulate.ipynb
            - studies/english/excerpts.ipynb
            - studies/english/meanings.ipynb
            - studies/english/speed.ipynb
            - studies/speed/detector.ipynb
            - studies/speed/files.ipynb
            - studies/speed/t5.ipynb
            - studies/serving/measure.ipynb
            - studies/interfaces/measure.ipynb
            - studies/padding/measure.ipynb
            - studies/budget/measure.ipynb
            - studies/voice/transcribe.ipynb
            - studies/voice/quality.ipynb
            - studies/voice/speed.ipynb
