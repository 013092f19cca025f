rows: [Herons, Eels]
