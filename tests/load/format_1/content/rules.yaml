thirty-mile: {road: 0.75, pace: {fast: 1.5}}
