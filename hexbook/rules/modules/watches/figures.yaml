title: Travel by watches
kind: travel
credit: After Justin Alexander’s hexcrawl series at The Alexandrian.
figures:
  hex-miles: [12, factor, The width of a hex. The progress figures scale with it.]
  watch-hours: [4, 1..24, The hours in a watch.]
  day:
    travel: [2, 1..12, Travel watches in a day.]
    active: [2, 0..12, Active watches in a day.]
    rest: [2, 0..12, Rest watches in a day.]
  pace:
    fast: [18, factor, Miles a watch at a fast pace.]
    normal: [12, factor, Miles a watch at a normal pace.]
    slow: [9, factor, Miles a watch at a slow pace.]
    exploration: [6, factor, Miles a watch while exploring.]
  conditions:
    heat: [3/4, factor, Times the distance in great heat.]
    cold: [3/4, factor, The same in great cold.]
    storm: [3/4, factor, The same in a storm.]
    leading-mounts: [3/4, factor, The same while leading mounts.]
    river-crossing: [3/4, factor, The same when crossing a river.]
    poor-visibility: [1/2, factor, The same in fog or darkness.]
    snow: [1/2, factor, The same on snow.]
    great-storm: [1/2, factor, The same in a great storm.]
    blazing-a-trail: [1/2, factor, The same while blazing a trail.]
    deep-snow: [1/4, factor, The same in deep snow.]
    hurricane: [1/10, factor, The same in a hurricane.]
  forced-march:
    dc: [10, dc, The Constitution save for the first extra hour.]
    dc-step: [1, whole, Added to that save for each hour after it.]
  navigation:
    trackless: [2, modifier, Added to the DC where there is no track.]
    fast: [-5, modifier, Added to the check at a fast pace.]
    north: [10, dc, The DC to find north again.]
    new-course: [10, modifier, Added to the terrain's DC to set a new course.]
  veer:
    die: [10, die, The die rolled when navigation fails.]
    left: [4, whole, The highest roll that veers left.]
    straight: [6, whole, The highest roll that stays on course.]
  encounter:
    die: [12, die, The die for an encounter check.]
    wandering: [1, count, The highest roll that is a wandering encounter.]
    location: [12, count, The lowest roll that is the hex's location.]
    time-die: [8, die, The die that says when in the watch it happens.]
    exploring: [2, count, Checks a watch at exploration pace.]
    slow-avoids: [1/2, share, The share of wandering encounters avoided at a slow pace.]
  distance:
    roll: [2d6+3, dice, Rolled for the actual distance.]
    percent: [10, factor, Per cent of the average distance for each point rolled.]
  progress:
    far: [12, factor, Miles to leave a 12-mile hex by a far face.]
    near: [6, factor, The same by a near face.]
    inside: [6, factor, The same from a start inside the hex.]
    turn: [2, amount, Miles lost by a change of direction.]
  forage:
    rations: [1, count, Rations found by meeting the DC.]
    margin: [2, count, Points over the DC for each further ration.]
  horizon: [1.5, factor, The horizon in miles is the root of this times the height in feet.]
ordered:
  - [pace.exploration, pace.slow, pace.normal, pace.fast]
  - [veer.left, veer.straight, veer.die]
  - [encounter.wandering, encounter.location, encounter.die]
  - [progress.near, progress.far]
keys:
  hex:
    ford: [flag, public, "With true it needs a ford, as a strait does. With false it never does."]
columns:
  highway: {kind: factor, mixed: most†, about: Times the distance covered on a highway.}
  road: {kind: factor, mixed: most†, about: Times the distance covered on a road or trail.}
  trackless: {kind: factor, mixed: most†, about: Times the distance covered with no track.}
  navigation: {kind: dc, mixed: most†, about: The DC to navigate.}
  forage: {kind: dc|none, mixed: least†, about: The DC to find food.}
terrain:
  grassland: [1, 1, 3/4, 12, 12]
  scrub: as moor
  moor: [1, 1, 3/4, 14, 16]
  coastal: as grassland
  desert: [1, 1/2, 1/2, 12, 20]
  arctic: [1, 3/4, 3/4, 12, 18]
  hills: [1, 3/4, 1/2, 14, 12]
  forest: [1, 1, 1/2, 16, 14]
  light-forest: [1, 1, 1/2, 14, 14]
  dense-forest: [1, 1, 1/2, 18, 14]
  jungle: [1, 3/4, 1/4, 16, 14]
  rough: as hills
  underdark: as mountain
  mountain: [3/4, 3/4, 1/2, 16, 18]
  swamp: [1, 3/4, 1/2, 15, 16]
  depression: as hills
  water: [1, 1, 1, 14, none†]
