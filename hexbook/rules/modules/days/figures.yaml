title: Travel in days
kind: travel
credit: After The Wondering Monster, “Exploration Rules for Hexcrawls”.
figures:
  unit: [days, text, "What time is counted in, as a plural: days, hours, units."]
  road: [1/2, factor, Times the time of a step along a road.]
  ford: [1, amount, Added for entering a hex that needs a ford.]
  week: [7, count, The days in a week.]
  mounted:
    saves: [1, amount, Taken off one travel or chart time each week if all are mounted.]
    least: [1, factor, The least that mounts can bring a time down to.]
    evade: [1, modifier, Added to a mounted party's chance to evade.]
keys:
  hex:
    ford: [flag, public, "With true it needs a ford, as a strait does. With false it never does."]
columns:
  travel: {kind: factor, mixed: least, about: The days that it takes to enter a hex.}
terrain:
  grassland: [1]
  scrub: [2†]
  moor: [2†]
  coastal: [1†]
  desert: [3†]
  arctic: [3†]
  hills: [3†]
  forest: [2†]
  light-forest: as forest
  dense-forest: as forest
  jungle: [4†]
  rough: [4†]
  underdark: [4†]
  mountain: [6]
  swamp: [4†]
  depression: [3†]
  water: [1†]
