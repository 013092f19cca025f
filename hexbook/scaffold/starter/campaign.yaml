# A # starts a comment. Change anything here, then run `hexbook build`.
title: $title
format: 1       # the version of the file format: leave it as it is

# One travel system: $systems.
# Then any add-ons: $add_ons.
rules: [$rules]

start: 0203     # column 02, row 03. The players know this hex and see its neighbours
season: spring

# Travel times and odds in the book are worked out for this party.
party: {speed: 30, level: 1, guide: +2, hunter: +2, spotter: +3}

encounters: On the Road   # the table where no hex, region or terrain names one
paper: letter             # or a4, a5
