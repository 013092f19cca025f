# Only this file and one hex are required. Everything else is there when you want it.
title: The Borrowed Country
subtitle: The land was leased from the sea. The rent is nine years late.
language: en

# One travel system, then any add-ons.
rules: [thirty-mile, charting, basecamp, night-camp, fast-encounters]

start: 0505     # column 05, row 05. The players begin knowing this hex and its neighbours
season: autumn

# Travel times, odds and injuries in the book are worked out for this party.
party: {speed: 30, level: 3, guide: +5, hunter: +3, spotter: +4}

encounters: Travellers    # used where no hex, region or terrain names a table
paper: letter             # or a4, a5
players: {map: fog}       # the players' map shows only what the journal says they have seen
