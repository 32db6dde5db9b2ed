deck: Crooked
cards:
  - name: Fizz
      cost: 1
#         ^ error yaml-syntax: a key cannot start here
