# With no `roll`, a plain list gives every row the same chance.
name: Travellers
rows:
  - A man digging up his parents, to take them along
  - A swimming teacher, doing very well, who has never been in the water
  - A pedlar of blue chalk remover, 5 gold. It removes the wall
  - 2d6 [[The Hullers|Hullers]] leading one giraffe, and asking after another
  - A couple going downhill, to be lords of an empty manor until spring
  - A warden of [[The Dykemoot]] with a letter from [[Odile Marrable]], asking for good news
