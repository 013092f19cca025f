# House rules. `hexbook rules` lists every figure you can change.
# The roads are choked with people moving house, so they save a quarter of the time, not half.
thirty-mile: {road: 0.75}
