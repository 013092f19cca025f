# House rules. `hexbook rules` lists every figure in force: copy here the lines that you want
# to change, with the headings above them. The book marks each changed figure with a ‡.
