# A terrain of your own takes its look and figures from the one it is `like`.
kelpwood:
  like: forest
  name: Kelpwood
  known-as: Brown woods   # on the players' map it passes for forest
  colour: "#8f8a55"
  cost: 70
  navigation: 18

# A standard terrain can be changed too.
water: {encounters: Open Water}
