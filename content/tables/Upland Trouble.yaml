name: Upland Trouble
roll: d8
rows:
  1-2: Roll on [[Travellers]]
  3: 1d6 [[Company Bravo|bravos]] charging rent for the ground you are standing on
  4: {text: "A wardrobe comes down the slope, end over end", type: risky, injury: 2, check: Acrobatics, dc: 13}
  5: {text: "Sleet, and every cave has been let", type: certain, injury: 2, check: Survival, dc: 14, group: true}
  6: {text: "Moles, in thousands, moving uphill in good order", type: harmless}
  7: 2d4 wolves, fat on lapdogs and no longer afraid of people
  8: "[[Ludo Pargeter]] in a sedan chair, who offers lunch and asks about your plans"
