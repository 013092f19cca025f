title: Thirty-mile travel
kind: travel
default: true
credit: "After Chamomile, “GM’s Guide: Crawling Hexes”."
figures:
  hex-size: [30, factor, The width of a hex.]
  unit: [miles, miles|km, What that width is measured in.]
  pace:
    slow: [0.75, factor, Times speed at a slow pace.]
    normal: [1, factor, Times speed at a normal pace.]
    fast: [1.25, factor, Times speed at a fast pace.]
  road: [0.5, factor, Times the cost of a step along a road.]
  ford: [1.5, factor, Times the cost of leaving a hex by a ford.]
  mount-speed: [60†, factor, The speed of a mounted party.]
  forced-march:
    pace: [0.1, amount, Added to the pace's multiplier for each extra hour.]
    dc: [10, dc, The Constitution save for the first extra hour.]
    dc-step: [1, whole, Added to that save for each hour after it.]
    short-rest: [9, 1..24, Extra hours that leave only a short rest.]
    short-rest-elves: [13, 1..24, The same for elves.]
    sleep-in: [0.1, amount, Off the next day's multiplier for each hour slept in.]
  veer:
    die: [20, die, The die rolled when navigation fails.]
    left: [8, whole, The highest roll that veers left.]
    straight: [12, whole, The highest roll that stays on course.]
  winter:
    from: [15, dc, The lowest forage DC that winter raises.]
    to: [20, dc, The DC that winter raises it to.]
  perception:
    landmark: [5†, dc, The DC to spot a landmark that has no dc.]
    visible: [5†, dc, The same for a visible location.]
    familiar: [5†, dc, The same for a familiar one.]
    ordinary: [15†, dc, The same for an ordinary one.]
    hidden: [20†, dc, The same for a hidden one.]
    least: [5, dc, The lowest DC that a feature should have.]
    most: [30, dc, The highest DC that a feature should have.]
ordered:
  - [pace.slow, pace.normal, pace.fast]
  - [veer.left, veer.straight, veer.die]
  - [winter.from, winter.to]
  - [perception.least, perception.most]
keys:
  campaign:
    winter: [flag, public, With false winter never makes hunting harder.]
  region:
    winter: [flag, secret, With false winter does not make hunting harder here.]
  hex:
    ford: [flag, public, "With true it needs a ford, as a strait does. With false it never does."]
    islet: [flag, public, With true swimmers can end a day in this water hex without drowning.]
columns:
  cost: {kind: factor, mixed: least†, about: The speed spent to leave a hex.}
  navigation: {kind: dc, mixed: most†, about: The DC to navigate.}
  forage: {kind: dc|none, mixed: least†, about: The DC to find food.}
terrain:
  grassland: [30, 10, 15]
  scrub: as grassland
  moor: as hills
  coastal: [40, 10, 15]
  desert: [40, 10, 25]
  arctic: [50, 15, 25]
  hills: [50, 15, 15]
  forest: [60, 15, 15]
  light-forest: as forest
  dense-forest: as forest
  jungle: as forest
  rough: as hills
  underdark: [70, 20, 20]
  mountain: [90, 15, 15]
  swamp: [100, 20, 20]
  depression: as hills
  water: [30, 15, none†]
