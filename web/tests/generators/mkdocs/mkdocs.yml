site_name: Docs
site_url: https://docs.example/
theme:
  name: material
  font: false
  features:
    - content.code.annotate
    - content.code.copy
markdown_extensions:
  - attr_list
  - pymdownx.highlight:
      anchor_linenums: true
      line_spans: __span
  - pymdownx.superfences
extra_javascript:
  - /a2a/embed.js
