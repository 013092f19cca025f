title: Weather
kind: add-on
credit: An example of a rule module.
figures:
  die: [6, die, The die rolled each morning.]
keys:
  hex:
    sheltered: [flag, public, With true it never rains here.]
columns:
  rain: {kind: whole, mixed: most, optional: true, about: The highest roll that means rain.}
terrain:
  swamp: [3]
  forest: [2†]
