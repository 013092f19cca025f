grid: flat      # flat-topped hexes in true columns. Or: pointy

# Your own short words for terrain. Also there for the asking:
# scrub, moor, coastal, desert, arctic, jungle, rough, underdark, depression.
legend:
  g: grassland
  f: forest
  h: hills
  m: mountain
  s: swamp
  w: water

# A line is a row and a word is a column, starting from hex 0101. Add as many as you like,
# but keep the rows equally long: write . where there is no hex.
terrain: |
  f f h h m
  g f f h m
  g g g h h
  w s g f f

# Give only the ends and the turns: the hexes between are filled in.
# List a river from its source to its mouth.
roads:
  - {name: Drovers' Road, path: [0103, 0203, 0403]}
rivers:
  - {name: The Wend, path: [0401, 0303, 0304, 0204, 0104]}
