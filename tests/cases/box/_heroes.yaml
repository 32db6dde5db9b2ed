fields:
  name: text
  life: number
  on_death: {type: rule, takes: [dead], optional: true}
tables: {ink: {a: red}}
cards: [{id: baron, name: Baron, life: 20}]
