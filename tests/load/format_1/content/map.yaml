grid: pointy
shifted: odd
origin: 0000
legend: {g: grassland, F: forest/hills, a: ashwood, w: water}
terrain: |
  g g F
  g a w
  g g .
roads:
  - {name: Salt Road, known-as: Old road, kind: highway, path: [0000, 0200]}
  - {name: Eel Path, kind: trail, path: [0001, 0101], secret: true}
rivers:
  - {name: The Sallow, known-as: A brook, path: [0002, 0102], secret: false}
