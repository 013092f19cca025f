# Add a terrain of your own, or change a standard one. To try it, take the # off the line
# below and add `a: ashwood` to the legend in map.yaml.
#
#ashwood: {like: forest, name: Ashwood, colour: "#77806a"}
$terrain
