# The symbol for each kind of place, most prominent kind first. Each stands on the origin and is
# about 36 wide and 32 high. `draw` is painted in order: a paint from places.py, then path data.

city:
  also: [capital, metropolis, great city]
  draw:
    - wall M-19-10V-21H-9V-10Z M8-10V-23H18V-10Z M-5-10V-29H4V-10Z
    - roof M-21-21L-14-28L-7-21Z M6-23L13-30L20-23Z M-6.5-29L-.5-41L5.5-29Z
    - wall M-22 0V-12H22V0Z M-28 1V-18H-25.3V-15.5H-22.7V-18H-20V1Z M20 1V-18H22.7V-15.5H25.3V-18H28V1Z M-8 2V-16H-4.8V-13.5H-1.6V-16H1.6V-13.5H4.8V-16H8V2Z
    - shade M24.5 1V-15.5H28V1Z M8 0V-12H11V0Z M-20 0V-12H-17V0Z
    - dark M-3.5 2V-5Q0-11 3.5-5V2Z M-1.5-25H.5V-20H-1.5Z M-15-18H-13V-15H-15Z M12-20H14V-16H12Z M-25-10H-23V-6H-25Z M22.5-10H24.5V-6H22.5Z
town:
  also: [borough, burg, market, market town, port, harbour, harbor]
  draw:
    - wall M-4-6V-24H5V-6Z M5-5V-15H17V-5Z
    - roof M-5.5-24L.5-36L6.5-24Z M5-15V-21H14L19-15Z
    - wall M-21 0V-9L-15-16L-9-9H0V0Z M2 2V-7L8-13L14-7H22V2Z
    - roof M-15-16H-4L2-9H-9Z M8-13H18L24-7H14Z
    - shade M-9-9H0V0H-9Z M14-7H22V2H14Z
    - dark M-16.7 0V-6H-13.3V0Z M6.4 2V-4H9.6V2Z M-.7-21H1.7V-16H-.7Z
village:
  also: [settlement]
  draw:
    - wall M-3-7V-15L2.5-21L8-15H16V-7Z
    - roof M2.5-21H12L18-15H8Z
    - wall M-17 1V-8L-11-15L-5-8H4V1Z
    - roof M-11-15H0L6-8H-5Z
    - shade M-5-8H4V1H-5Z M8-15H16V-7H8Z
    - dark M-12.7 1V-5H-9.3V1Z M1.4-16H3.6V-13.5H1.4Z
castle:
  also: [keep, fort, fortress, citadel, stronghold, palace, garrison, outpost, manor]
  draw:
    - line M0-26V-38
    - roof M0-38L10-35L0-32Z
    - wall M-7-8V-28H-4.2V-25.5H-1.4V-28H1.4V-25.5H4.2V-28H7V-8Z
    - wall M-12 0V-13H12V0Z M-20 1L-19-15L-20-17V-22H-17V-19.5H-14V-22H-11V1Z M20 1L19-15L20-17V-22H17V-19.5H14V-22H11V1Z
    - shade M16 1V-19H20V1Z M3.5-13V-25H7V-13Z M-11 0V-13H-8V0Z
    - dark M-4 0V-6Q0-12 4-6V0Z M-1-21H1V-17H-1Z M-16.3-13H-14.3V-8H-16.3Z M13.6-13H15.6V-8H13.6Z
hamlet:
  also: [thorp, thorpe, house, hut, cottage, cabin, hermitage, homestead]
  draw:
    - wall M4-13V-20H7V-13Z
    - wall M-12 0V-9L-5.5-16L1-9H11V0Z
    - thatch M-5.5-16H6.5L13-9H1Z
    - shade M1-9H11V0H1Z
    - dark M-7.3 0V-6H-3.7V0Z
temple:
  also: [church, cathedral, abbey, monastery, priory, chapel, minster, sanctuary]
  draw:
    - wall M-17 1V-2.5H17V1Z M-13-2.5V-18H13V-2.5Z
    - dark M-9.5-3V-17H-5.7V-3Z M-2-3V-17H2V-3Z M5.7-3V-17H9.5V-3Z
    - wall M-15.5-17V-20H15.5V-17Z
    - roof M-17-20L0-30L17-20Z
tower:
  also: [watchtower, spire, wizard tower, observatory]
  draw:
    - wall M-7.5 0L-5.5-20L-7.5-22V-25H7.5V-22L5.5-20L7.5 0Z
    - roof M-9-25Q-3-30 0-39Q3-30 9-25Z
    - shade M2.5 0V-25H7.5V-22L5.5-20L7.5 0Z
    - dark M-2.3 0V-5Q0-8.5 2.3-5V0Z M-1.1-19H1.1V-14H-1.1Z
    - line M-12 0H12
lighthouse:
  also: [beacon, light]
  draw:
    - wall M-7 0L-4-24H4L7 0Z
    - roof M-6.2-6L-5.5-12H5.5L6.2-6Z M-4.8-18L-4-24H4L4.8-18Z M-5-30L0-35L5-30Z
    - thatch M-3-24V-30H3V-24Z
    - line M-6-24H6 M-8-29L-16-32 M-8-26L-16-24 M8-29L16-32 M8-26L16-24 M-12 0H12
dungeon:
  also: [vault, labyrinth, maze, prison, gate, portal, catacomb]
  draw:
    - stone M-15 0V-12C-15-32 15-32 15-12V0Z
    - dark M-9 0V-12C-9-24 9-24 9-12V0Z
    - line M-15-6H-9M-15-13H-9M-11.5-21.5L-7-17.5M-4-26.5L-2.5-21M4-26.5L2.5-21M11.5-21.5L7-17.5M15-13H9M15-6H9M-19 0H19
    - wall M-9 0V-3H9V0Z M-6-4.4V-7H6V-4.4Z M-3.6-8.4V-10.6H3.6V-8.4Z
ruin:
  also: [ruined tower, ruined castle, rubble]
  draw:
    - stone M-16 0V-25L-12.5-28L-10.5-23L-7-24L-5-17H-1L1-11H5V-6H8V0Z M11 0V-12L14-16L17-13V0Z
    - shade M-6 0V-20L-5-17H-1L1-11H5V-6H8V0Z
    - dark M-12.5-9V-15Q-10.3-19 -8-15V-9Z
    - line M-20 0H21M-16-4.5H-11M-3-6H1M11-6H14
inn:
  also: [tavern, alehouse, roadhouse, pub, shop, trading post]
  draw:
    - wall M-15 0V-15H8V0Z
    - roof M-17.5-15L-12-25H5L10.5-15Z
    - dark M-5.5 0V-7H-1.5V0Z M-12-11H-9V-7.5H-12Z M2-11H5V-7.5H2Z
    - line M8-13H20M12.5-13V-11M18-13V-11
    - thatch M11.5-11H19V-4.5H11.5Z
mill:
  also: [windmill, watermill]
  draw:
    - wall M-8 0L-5-20H5L8 0Z
    - roof M-6.5-20Q0-32 6.5-20Z
    - dark M-2 0V-6H2V0Z
    - thatch M-3-24L-13-34L-16.5-30L-6.5-20.5Z M3-24L13-34L9-37.5L-.5-27.5Z M3-18L13-8L16.5-12L6.5-21.5Z M-3-18L-13-8L-9-4.5L.5-14.5Z
    - line M-4-25L4-17M4-25L-4-17
mine:
  also: [quarry, pit, forge, smithy]
  draw:
    - thatch M-14-2L-11.5.5L11-22L8.5-24.5Z M14-2L11.5.5L-11-22L-8.5-24.5Z
    - dark M-2-29Q13-28 16.5-12Q9-22-2-29Z
    - stone M-18-19L-13-14L-2-25L-7-30Z
cave:
  also: [cavern, grotto, hollow, tunnel]
  draw:
    - stone M-20 0L-16-11L-10-15L-7-21L3-23L10-17L15-13L20 0Z
    - shade M3-23L10-17L15-13L20 0H10L7-13Z
    - dark M-9 0L-7.5-9L-4-13L-2.5-10.5L0-15L4.5-12L8 0Z
lair:
  also: [den, nest, monster, warren, dragon]
  draw:
    - wall M-8-21Q-17-22-17-32Q-13-26-5-26Z M8-21Q17-22 17-32Q13-26 5-26Z
    - wall M-6 0V-6C-17-10-13-27 0-27C13-27 17-10 6-6V0Z
    - dark M-8.5-17.5L-1.8-14.5Q-3-10.5-6.5-11.5Q-9-13-8.5-17.5Z M8.5-17.5L1.8-14.5Q3-10.5 6.5-11.5Q9-13 8.5-17.5Z M0-11L1.9-7H-1.9Z
    - line M-2 0V-3.5M2 0V-3.5
camp:
  also: [encampment, campsite, tent, basecamp, base camp, hideout]
  draw:
    - line M-3-18V-29
    - roof M-3-29L5-26.5L-3-24Z
    - thatch M-3-20L9-17Q12-7 19-2L10 0Z
    - wall M-17 0Q-8-8-3-20Q2-8 10 0Z
    - dark M-7 0Q-4-5-3-11Q-2-5 1 0Z
farm:
  also: [farmstead, ranch, barn, orchard, vineyard, plantation]
  draw:
    - wall M-16 0V-11L-13-18L-6-22L1-18L4-11V0Z
    - roof M-10.5 0V-9H-1.5V0Z
    - thatch M7 0C6-17 19-17 18 0Z
    - line M-10.5 0L-1.5-9M-10.5-9L-1.5 0M-18-10L-13.6-18.6L-6-23L1.6-18.6L6-10M11-2V-5M14-4V-7M-19 0H21
    - dark M-7.5-17H-4.5V-13.5H-7.5Z
shrine:
  also: [altar, holy site, well, spring, oracle]
  draw:
    - stone M-10 0V-3.5H10V0Z
    - wall M-6.5-3.5V-19H6.5V-3.5Z
    - roof M-11-17L0-28L11-17L0-21Z
    - dark M-3.2-6V-13Q0-19 3.2-13V-6Z
    - line M0-28V-32
tomb:
  also: [grave, graveyard, cemetery, barrow, crypt, mausoleum, necropolis, burial mound]
  draw:
    - stone M-14 0V-16C-14-28 2-28 2-16V0Z M6 0L7.5-10C8.5-17 17.5-16 16.5-9L15.5 0Z
    - shade M-1.5 0V-23.5Q2-21 2-16V0Z
    - line M-10.5-16H-4.5M-10.5-12H-4.5M-10.5-8H-6.5M10-8.5L13.5-8M-18 0H19
stones:
  also: [stone, standing stone, stone circle, circle, henge, menhir, dolmen, megalith, cairn]
  draw:
    - stone M-11 0L-10-18H-4.5L-4 0Z M4 0L4.5-18H10L11 0Z M-21-1L-20-12L-16-14L-14.5-1Z M15-1L16-10L19.5-11.5L21-1Z
    - stone M-13-17.5L-12.5-23.5L12-24.5L13-18Z
    - shade M-6.5 0V-18H-4.5L-4 0Z M8 0V-18H10L11 0Z
monument:
  also: [obelisk, statue, pillar, column, monolith, memorial]
  draw:
    - wall M-4.8-6L-3.2-28L0-33L3.2-28L4.8-6Z
    - stone M-7-3.5V-7H7V-3.5Z M-10 0V-3.5H10V0Z
    - shade M.5-7V-32L3.2-28L4.8-7Z
tree:
  also: [grove, great tree, oak, glade]
  draw:
    - leaf M-8-12Q-18-10-16-19Q-21-27-11-29Q-9-38-1-34Q7-39 10-30Q20-29 16-20Q19-10 8-12Z
    - thatch M-8 0Q-2-3-3-11L-8-19L-1.5-15L0-22L2-15L8-19L3-11Q2-3 8 0Z
wreck:
  also: [shipwreck, ship, boat, hulk]
  draw:
    - wall M3-27L15-21Q11-18 13-12L9-14L8-10L4-14L0-14Q4-20 3-27Z
    - line M-3-8L7-33M1-28L17-20
    - thatch M-18-17L-11-15.5L-10-12.5L5-7L6-4L9-5L14 0H-11Q-18-6-18-17Z
    - line M-15.5-9L3-2M-20 1Q-16 3.5-12 .5Q-8 3.5-4 .5Q0 3.5 4 .5Q8 3.5 12 .5Q16 3.5 20 .5
bridge:
  also: [ford, crossing, ferry, aqueduct]
  draw:
    - water M-9 0C-9-14 9-14 9 0Z
    - stone M-20 0V-11Q0-25 20-11V0H9C9-14-9-14-9 0Z
    - line M-20-7.5Q0-21 20-7.5
island:
  also: [islet, isle, rock, reef, skerry, atoll]
  draw:
    - thatch M-22 0Q-17-7-8-7H9Q18-7 22 0Q0 4-22 0Z
    - stone M-13-4L-9-14L-4-16L1-24L7-15L10-13L13-4Q0-1-13-4Z
    - shade M1-24L7-15L10-13L13-4L4-2.7L5-10L1-15Z
    - line M-27 4Q-23 6.5-19 3.5M-8 6Q-4 8.5 0 5.5Q4 8.5 8 6M19 3.5Q23 6.5 27 4
place:
  draw:
    - wall M0-21L10-11L0-1L-10-11Z
    - roof M0-15.5L4.5-11L0-6.5L-4.5-11Z
