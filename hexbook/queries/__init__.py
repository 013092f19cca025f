"""Questions asked of a campaign at the table: `show`, `route`, `roll`, `rules` and `pack`."""
