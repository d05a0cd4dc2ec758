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
        contents: guides/*
      - section: Stages
        contents: stages/*
      - section: API
        contents: api/**
