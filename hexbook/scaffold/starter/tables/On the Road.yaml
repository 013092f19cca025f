# The book prints each row's exact chance, and warns you of gaps.
roll: 2d6
rows:
  2: "[[Widow Marl]], by night, with a spade"   # quote a row that starts with a link
  3-5: 1d6 wolves, ears flat, leaving the hills
  6-8: A drover with 3d10 sheep and the latest gossip from [[Tallow]]
  9-11: A pedlar selling wax for the ears
  12: One stroke of a bell, from under the ground
