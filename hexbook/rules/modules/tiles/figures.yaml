title: Travel by moves
kind: travel
credit: After an unsigned set of 5e house rules.
figures:
  divisor: [5, count, A day's moves are the Survival check divided by this.]
  least-moves: [1, count, The fewest moves in a day.]
  action: [1, whole, The moves given up for an action.]
  mount:
    road: [3, factor, Times a mounted party's movement along a road.]
    open: [2, factor, The same on open ground.]
    obstructed: [1/2, factor, The same on obstructed ground.]
  rest-moves: [1, whole, The most moves in a day that still allows a rest.]
  night-march:
    moves: [2, count, The moves that a night march adds.]
    dc: [15, dc, The Constitution save against exhaustion.]
    dc-step: [1, whole, Added to that save for each day that it is repeated.]
own:
  mounts: [mount, "Your own mounts and vehicles, such as wagon: {road: 2, open: 1}."]
columns:
  ground: {kind: open|obstructed, mixed: least†, about: Whether mounts can make speed here.}
terrain:
  grassland: [open†]
  scrub: [open†]
  moor: [open†]
  coastal: [open†]
  desert: [open†]
  arctic: [open†]
  hills: [open†]
  forest: [obstructed†]
  light-forest: [obstructed†]
  dense-forest: [obstructed†]
  jungle: [obstructed†]
  rough: [obstructed†]
  underdark: [obstructed†]
  mountain: [obstructed†]
  swamp: [obstructed†]
  depression: [obstructed†]
  water: [open†]
