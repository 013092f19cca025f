name: Levels by Night
roll: d8
rows:
  1-2: A [[Bailiff]] knocks on the tent pole, and waits for someone to answer
  3: {text: "Crabs go through the packs", type: risky, injury: 1, check: Perception, dc: 13, failure: "1d4 days of rations are gone"}
  4: {text: "The tide rehearses, a foot deep and freezing", type: certain, injury: 2, check: Survival, dc: 12}
  5: {text: "Ships' lanterns pass overhead, at the height of the chalk", type: harmless}
  6: 1d4+1 [[Company Bravo|bravos]] breaking a pump, to encourage sales
  7: 2d6 [[The Hullers|Hullers]] stealing a barn for the timber, very quietly
  8: A sleepless neighbour wants to talk. Roll on [[Quarterday#Street talk]]
