title: Fast encounters
kind: add-on
credit: After an unsigned set of 5e house rules.
figures:
  die: [4, die, The die of damage for each level of injury.]
  per-level: [1, whole, Added to each die for each level that a character has.]
  certain:
    least-injury: [2, count, The least injury that a certain encounter may have.]
    spared: [1/2, share, "The share of its injury that a passed check takes off, rounded up."]
keys:
  row:
    type: [harmless|risky|certain, secret, What kind of fast encounter this is.]
    injury: [whole, secret, The levels of injury that it does.]
    check: [text, secret, "The check that deals with it, such as Athletics."]
    dc: [dc, secret, The DC of that check.]
    group: [flag, secret, With true it is a group check.]
    failure: [text, secret, What failing does in place of the injury.]
