"""One hex in, its marks out: terrain, coast, ways, places, number, trails and fog."""
