project:
  type: website
  output-dir: _docs

format:
  html:
    theme: cosmo
    css: styles.css
    toc: true

filters: [no-source-links.lua]

website:
  title: vihate
  description: Find hate speech in Vietnamese comments
  navbar:
    background: primary
    search: true
  sidebar:
    style: floating
    collapse-level: 2
    contents:
      - href: index.ipynb
        text: Overview
      - section: Guides
        contents:
          - guides/pipeline.ipynb
          - guides/predicting.ipynb
          - guides/results.ipynb
          - guides/method.ipynb
          - guides/data.ipynb
          - guides/parameters.ipynb
          - guides/developing.ipynb
      - section: Studies
        contents:
          - studies/ablations/report.ipynb
          - studies/ablations/compare.ipynb
          - studies/padding/report.ipynb
          - studies/padding/measure.ipynb
      - section: Stages
        contents:
          - stages/fetch.ipynb
          - stages/prepare.ipynb
          - stages/train.ipynb
          - stages/label.ipynb
          - stages/pretrain.ipynb
          - stages/evaluate.ipynb
      - section: API
        contents: api/**
