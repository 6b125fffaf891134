- id: a2a-playground
  name: Check A2A Agent Cards
  entry: a2a-playground check
  language: golang
  files: (^|/)agent(-card)?\.json$
