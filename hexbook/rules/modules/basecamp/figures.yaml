title: Basecamp exploration
kind: add-on
credit: After Justin Alexander’s hexcrawl series at The Alexandrian.
needs: [navigation, forage]
figures:
  finding: [encounter, encounter|simple, With simple entering a hex finds its location.]
  focused-search: [true, flag, Whether specific information allows a focused search.]
  camp-required: [false, flag, Whether resting with no camp takes longer.]
  favorable-site: [false, flag, Whether the party can look for a good place to camp.]
  extra-finds: [false, flag, Whether a high roll finds several locations.]
  extra-margin: [5, count, Points over the DC for each further location.]
  hidden: [5, modifier, Added to the DC to find a hidden location.]
  shelter:
    tents: [4, count, Creatures sheltered by one active watch with tents.]
    no-tents: [1, count, The same without tents.]
  no-camp:
    long-rest: [3, count, Watches in a row for a long rest with no camp.]
    sleep: [2, count, Watches with no camp that stave off lack of sleep.]
  search:
    die: [8, 6..100, The die for the hex searched. Rolls past 6 are the camp's hex.]
    direction: [6, count, The highest roll that searches the neighbour aimed for.]
  watch:
    hours: [4†, 1..24, The hours in a watch if the travel system has no watches.]
    die: [12†, die, The die for an encounter check if the travel system has no watches.]
ordered:
  - [search.direction, search.die]
