hexes: [0001-0102, 0200]
encounters: Fen by Day
winter: false
encounter-above: 16
