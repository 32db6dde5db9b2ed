deck: Slips
cards:
  - name: Torch
    text: Pay: two coins
#         ^ error needs-quotes
  - name: "Big" Joe
#         ^ error needs-quotes
    text: [Reaction] Run
#         ^ error needs-quotes: for a list
sise: poker
#< error unknown-key
#   fix: size: poker
