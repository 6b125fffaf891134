- id: a2a-playground
  name: Check A2A Agent Cards
  description: Reports what is wrong in agent-card.json and agent.json.
  entry: a2a-playground check
  language: golang
  files: (^|/)agent(-card)?\.json$
