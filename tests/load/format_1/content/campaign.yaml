format: 1
title: Frozen Fen
subtitle: Every key of format 1
author: Nobody
language: en-GB
cover: fen.png
rules: [thirty-mile, charting, basecamp, night-camp, fast-encounters]
start: 0000
season: winter
winter: false
party: {speed: 25, level: 3, guide: +5, hunter: -1, spotter: 4}
encounters: Fen by Day
paper: a5
players: {map: open}
line-breaks: keep
