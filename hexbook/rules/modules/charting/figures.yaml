title: Charting
kind: add-on
credit: After The Wondering Monster, “Exploration Rules for Hexcrawls”.
columns:
  chart: {kind: amount|impossible, mixed: most, about: The days that it takes to chart from a hex.}
  sight: {kind: 1..5, mixed: most†, optional: true, about: How many hexes away charting reaches.}
  blocks-sight: {kind: flag, mixed: most†, optional: true, about: Whether it hides what is behind.}
terrain:
  grassland: [1†]
  scrub: [1†]
  moor: [1†]
  coastal: [1†]
  desert: [2†]
  arctic: [1†]
  hills: [1†]
  forest: [3†]
  light-forest: as forest
  dense-forest: as forest
  jungle: [4†]
  rough: [2†]
  underdark: [impossible†]
  mountain: [0†, 2, true]
  swamp: [3†]
  depression: [impossible]
  water: [1†]
