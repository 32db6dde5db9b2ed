deck: Inks
cards:
  - name: Flag
    inks: [white, #f00]
#                 ^ error needs-quotes
#   fix: inks: [white, "#f00"]
