# Many hexes in one YAML file: the hex number, its keys, and its prose under `text`.
0707:
  name: The Leaning Eaves
  text: |
    > [!players]
    > Tall brown trees with no branches. They all lean east, and six hours later they all lean west.

    It is kelp, which was never told that the sea had gone. Under its fronds arrows slow, fire sulks and a person can swim upward with effort. Company carters on the Muffled Way wear lead boots. One lost his, and has been stuck in the canopy for two days, offering everything he knows.

0806:
  name: Herring Roost
  text: |
    > [!players]
    > A silver flock turns all at once between the trunks, without a sound of wings.

    Fowlers net the herring from ladders. Their elder, Gammer Roe, fears the real sea, in which her people would drown and the fish would not notice. She offers twenty net-throwers to anyone with a plan. In earnest of it she wants her grandson back from [[Conger Hall]].

0807:
  name: The Holdfasts
  encounter-above: 12   # for night-camp: a lower number is a more dangerous night
  text: |
    > [!players]
    > Roots like knuckles grip bare boulders. Nothing small lives here. Somewhere a bell rings for dinner.

    A smooth groove, a yard wide, winds among the rocks to [[Conger Hall]]. Beside it lies a Company cart, bitten in half. Printed invitations are pinned to the trunks, with the guest's name already filled in. Those who attend are safe until dessert; those who decline are hunted at once.

0808:
  name: Sawyers' Truce
  text: |
    > [!players]
    > Oaks, each with a person chained to it. Sawyers sit nearby, sharing their lunch with them.

    [[The Hullers]] need this last stand of oak for a rudder. The villagers' dead are buried under the trees, and still give advice through them. The dead, if anybody thought to ask, would love to go to sea. Their families do not want to hear it from strangers.

0906:
  name: Urchin Barrens
  text: |
    > [!players]
    > A clearing full of purple boulders with spikes. They were not so close a moment ago.

    Forty urchins the size of haycocks graze toward [[0806]] at a mile a day. They follow the smell of vinegar, and could be led anywhere, through any wall. The carters keep a barrel hung in a tree to draw them off the trail. It is leaking, and the rope is within reach.

0907:
  name: The Pearl Orchard
  text: |
    > [!players]
    > Oysters as wide as doors grow up the trunks. One is snoring.

    They coat whatever annoys them. Inside the largest is a tax collector, eighty years under nacre and alive. He knows that the sea has never paid duty on a single wreck, and has the total: a little more than nine bells. Opening the shell takes a crowbar, or someone more annoying to offer in exchange.

0908:
  name: Bear's Wedding
  text: |
    > [!players]
    > Hazel woods, full of dug pits and honey pots. All the pots are empty, and all the pits.

    The last wild bear in the country has outwitted every trapper from [[0708]]. She is a bewitched midwife named Orla Tench, and prefers it. The bear already in the pen is her husband. She will go aboard only if he apologises, and he knows what for.

1006:
  name: Anchor Hill
  kind: monument
  text: |
    > [!players]
    > An anchor as tall as a steeple is hooked under the hilltop. Its chain runs west into the ground, and is taut.

    This is the landlord's security. Each month the chain takes up one link, and the country sinks a foot. A smith named Garrity has filed a third of the way through it and wants more files. If it parts, the Levels come loose and float, which is one way to stay above water.

1007:
  name: The Mermaid's Almshouse
  text: |
    > [!players]
    > A row of cottages on a dry hill. Through each door you can see a bathtub.

    Seven mermaids missed the tide three centuries ago, and have been on the parish ever since. They were at school with [[The Receiver of Tides]] and would know her in any shape. One will travel, by barrel, if she gets to see the coast. She needs twenty gallons a day and complains throughout.

1008:
  name: Boundary Stone
  kind: stones
  text: |
    > [!players]
    > A waist-high stone, carved with a wave on one side and a plough on the other. It has handles.

    The lease covers everything west of this stone, wherever it stands. It weighs as much as two people and gets heavier with each hex it is carried west. Land left to the east of it is free for good. Every village on the way will beg the party to go one mile farther.
