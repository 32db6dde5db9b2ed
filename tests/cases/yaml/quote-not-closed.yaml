deck: Open
cards:
  - name: "Fizz
#         ^ error yaml-syntax: never closed
