roll: 2d6
rows:
  2: "[[Mother Sedge]], hunting"
  3-8: {text: The path sinks, type: risky, injury: 1, check: Athletics, dc: 12, group: true, failure: A boot}
  9+: Roll on [[Fen by Day]]
