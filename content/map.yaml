grid: flat      # flat-topped hexes in true columns
shifted: even   # even columns sit half a hex lower

legend:
  w: water
  c: coastal
  g: grassland
  s: swamp
  o: moor
  f: forest
  h: hills
  m: mountain
  d: depression
  F: forest/hills   # mixed terrain
  k: kelpwood       # this campaign's own: see terrain.yaml

# A line is a row and a word is a column. The top left hex is 0101.
terrain: |
  w c o o h m m m m m
  w c o f f h h m m m
  w w c g f F h h o m
  w w c g g g f h d m
  w w w w g g g h h m
  w w w c s g g k k h
  w w c s s g k k k h
  w w w c s s g f f h

# A path needs only its turning points: the hexes between are filled in.
roads:
  - {name: The Long Dyke, kind: highway, path: [0202, 0303, 0304, 0505, 0507]}
  - {name: Uphill Road, path: [0505, 0605, 0804, 0803]}    # bridges the river in 0705
  - {name: Founders' Track, kind: trail, path: [0404, 0504, 0502, 0601]}
  # The players' map leaves this out until a journal entry finds it.
  - {name: The Muffled Way, kind: trail, path: [0506, 0707, 0906, 0904], secret: true}

# From source to mouth. Where a hex has a river and no road, crossing means a ford.
rivers:
  - {name: The Lend, path: [0702, 0703, 0603, 0604, 0405]}
  - {name: The Little Owing, path: [1005, 0905, 0805, 0604]}
