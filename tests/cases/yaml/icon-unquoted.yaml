deck: Costs
cards:
  - name: Torch
    text: Pay :fire: now
#         ^ error needs-quotes: colon
#   fix: text: "Pay :fire: now"
front: [{text: "{name}", box: safe}]
