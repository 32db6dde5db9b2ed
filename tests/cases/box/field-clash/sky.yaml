fields:
  on_death: {type: rule, takes: [killer], optional: true}
# ^ error field-clash: a rule that takes `[killer]` in the deck `sky`, but a rule that takes `[dead]`
cards:
  - {life: true, size: 3}
#    ^ error field-clash: `life` is true or false in the deck `sky`, but a number in `heroes`
#                ^ error field-clash: `size` is a number in the deck `sky`, but text in `main`
