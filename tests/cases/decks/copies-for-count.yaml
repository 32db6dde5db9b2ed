deck: Case
fields: {coins: {range: 0..3, default: 0}}
cards:
  - {id: noodles, copies: 8}
  # 4:19 error unknown-field
  # help: `count`
