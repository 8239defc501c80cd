site_name: Tilings
site_description: Exact counts, tilings and proofs that none exists, computed in your browser.
# The public address, if there is one. The built site works at any address without it.
site_url: !ENV [TILINGS_SITE_URL, null]
strict: true

nav:
  - Home: index.md
  - Tutorial: tutorial.md
  - Recipes: recipes.md
  - Manual:
      - manual/index.md
      - manual/install.md
      - Say what you ask:
          - manual/boards.md
          - manual/grids.md
          - manual/tiles.md
          - manual/rules.md
          - manual/files.md
      - Get an answer:
          - manual/counting.md
          - manual/surprises.md
          - manual/solving.md
          - manual/optima.md
          - manual/random.md
          - manual/limits.md
      - Figures and handouts:
          - reference/pictures.md
          - manual/paper.md
      - More:
          - reference/command-line.md
          - manual/saved-work.md
          - manual/glossary.md
  - Articles:
      - articles/index.md
      - Can it be tiled?:
          - articles/mutilated-chessboard.md
          - articles/gomory.md
          - articles/strips.md
          - articles/trominoes.md
          - articles/colouring-proofs.md
          - articles/which-rectangles.md
          - articles/the-plane.md
          - articles/packing-and-bounds.md
          - articles/packing-boxes.md
      - In how many ways?:
          - articles/counting-dominoes.md
          - articles/lozenges.md
          - articles/frontier.md
          - articles/transfer-matrices.md
          - articles/octagons.md
          - articles/random-tilings.md
          - articles/weights-and-heights.md
      - With rules:
          - articles/fault-free.md
          - articles/tatami.md
          - articles/packings.md
          - articles/dots-and-boxes-endings.md
  - Playground: playground/index.md
  - Games:
      - games/index.md
      - games/puzzles.md
      - games/tomoku.md
      - games/dots-and-boxes.md
      - games/life.md
      - games/lettering.md
  - Atlas:
      - atlas/index.md # the families' pages follow, from site_scripts/atlas/families.py
      - atlas/polyominoes.md
  - Reference:
      - reference/index.md
      - Python:
          - reference/verbs.md
          - reference/boards-and-tiles.md
          - reference/answers.md
          - reference/games.md
      - In detail:
          - reference/formats.md
          - reference/results.md
          - reference/methods.md
          - reference/performance.md
      - The project:
          - reference/whats-new.md
          - reference/cite.md
          - reference/bibliography.md
          - reference/contributing.md
          - reference/publishing.md

theme:
  name: material
  custom_dir: site_scripts/theme
  font: false
  logo: assets/emblems/logo.svg
  favicon: assets/emblems/logo.svg
  features:
    - content.code.copy
    - navigation.footer
    - navigation.indexes
    - navigation.sections
    - navigation.tabs
    - navigation.tabs.sticky
    - toc.follow
  palette:
    - media: "(prefers-color-scheme: light)"
      scheme: default
      primary: custom
      accent: custom
      toggle: { icon: material/weather-night, name: Switch to dark mode }
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      primary: custom
      accent: custom
      toggle: { icon: material/weather-sunny, name: Switch to light mode }

extra_css:
  - assets/css/theme.css
  - assets/css/content.css
  - assets/css/controls.css
  - assets/css/code.css
  - assets/css/earlier-work.css
  - assets/css/hand.css
extra_javascript:
  - { path: assets/js/page.js, type: module }

hooks:
  - site_scripts/hooks.py
watch:
  - tilings

plugins:
  - mike:
      alias_type: copy # GitHub Pages may refuse a symbolic link
  - search:
      # Split at punctuation too, so that `tilings.count` and `count("8x8")` are found by "count".
      separator: '[\s\-:;!?=()\[\]"“”/]+|[.,](?!\d)|&[lg]t;'
      pipeline: [] # the usual list of words to ignore has "most" and "all"
  - markdown-exec:
      ansi: "off"
      languages: [python, bash, console]
  - mkdocstrings:
      custom_templates: site_scripts/templates
      handlers:
        python:
          paths: [.]
          options:
            docstring_style: google
            docstring_options: { returns_multiple_items: false }
            docstring_section_style: list
            filters: ["!^_"]
            inherited_members: [check]
            line_length: 72
            members_order: source
            merge_init_into_class: true
            separate_signature: true
            show_bases: false
            show_root_heading: true
            show_signature_annotations: true
            show_source: false

markdown_extensions:
  - admonition
  - attr_list
  - def_list
  - footnotes
  - md_in_html
  - smarty
  - tables
  - toc: { permalink: true, permalink_title: Link to this section, toc_depth: 3 }
  - pymdownx.arithmatex: { generic: true }
  - pymdownx.details
  - pymdownx.highlight
  - pymdownx.inlinehilite
  - pymdownx.keys
  - pymdownx.superfences
  - pymdownx.tabbed: { alternate_style: true }

validation:
  absolute_links: warn
  anchors: warn
  omitted_files: warn
  unrecognized_links: warn
