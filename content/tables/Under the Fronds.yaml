name: Under the Fronds
roll: d6
rows:
  1: {text: "Jellyfish drift through at head height", type: certain, injury: 2, check: Acrobatics, dc: 13}
  2: {text: "The ebb sets in and lifts you off your feet", type: risky, injury: 1, check: Athletics, dc: 12}
  3: {text: "Seahorses graze in a glade, tethered by their tails", type: harmless}
  4: 1d4 carters in lead boots, looking for a bell they would rather not describe
  5: A shark circles the treetops. It comes down if anyone is hurt
  6: An octopus in a footman's wig, with an invitation to [[Conger Hall]]
