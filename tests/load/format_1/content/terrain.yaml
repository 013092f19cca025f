ashwood:
  like: forest
  name: Ashwood
  colour: "#77806a"
  known-as: Grey woods
  encounters: Fen by Night
  cost: 70
  navigation: 18
  forage: none
  travel: 3
  ground: obstructed
  highway: 1
  road: ¾
  trackless: 1/2
  chart: 2
  sight: 1
  blocks-sight: true
  encounter-above: 12
