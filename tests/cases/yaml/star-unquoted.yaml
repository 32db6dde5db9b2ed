deck: Stars
cards:
  - name: Loud
    text: *Very* loud
#         ^ error needs-quotes
#   fix: text: "*Very* loud"
