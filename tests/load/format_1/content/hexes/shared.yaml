0201:
  name: Mere
  islet: true
  text: |
    Water.
0002: {secret: true}
