title: Night camp
kind: add-on
credit: After an unsigned set of 5e house rules.
figures:
  die: [20, die, The die rolled at night.]
  encounter-above: [15†, whole, A higher roll is an encounter where nothing else says so.]
  sight-lines: [-5, modifier, Added to the DC to notice an ambush once sight lines are cleared.]
ordered:
  - [encounter-above, die]
keys:
  hex:
    encounter-above: [whole, secret, A night roll above this is an encounter.]
  region:
    encounter-above: [whole, secret, A night roll above this is an encounter.]
columns:
  encounter-above:
    kind: whole
    mixed: least†
    optional: true
    secret: true
    about: A night roll above this is an encounter.
