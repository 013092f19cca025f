name: Open Water
roll: d4
rows:
  1: Waves queue along the shore, each with a number. The ones at the back are very large
  2: A [[Bailiff]] off duty and out of its coat, inclined to gossip
  3: {text: "A squall, sent as a reminder", type: risky, injury: 2, check: Athletics, dc: 14, group: true}
  4: 1d6 seals with a plan of [[Quarterday]], choosing bedrooms
