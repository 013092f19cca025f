# Any dice will do. The book prints each row's exact chance, and warns of gaps.
name: Levels by Day
roll: 2d6
rows:
  # Quote a row that starts with a link, or has a colon in it.
  2: "[[The Receiver of Tides]], as Nan Cockle, wanting a hand with her barrow"
  3-4: 1d4 [[Bailiff|Bailiffs]] counting a hedge, leaf by leaf
  # A row with a `type` is a fast encounter: one check, and no battle map.
  5: {text: "A runaway cart with a harmonium on it", type: risky, injury: 1, check: Acrobatics, dc: 12}
  # "Roll on" goes straight to the other table.
  6-8: Roll on [[Travellers]]
  9: {text: "A family offers the keys of their house, and asks you to feed the cat", type: harmless}
  10-11: 2d4 [[Repossession Crab|crabs]] carrying off a staircase, with its owner sitting on it
  12: {text: "The dyke bursts beside you", type: certain, injury: 3, check: Athletics, dc: 14, group: true}
