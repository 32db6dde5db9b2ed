deck: Potions
cards:
  - {name: Fizz, kind: brew, cost: 1}
  - {name: Hex, kind: curse, cost: 2}
front:
  - {rect: all, for: thorns}
#                    ^ error bad-value: `for` needs a name, `in`, and a set or list
  - {rect: all, for: i in range(2), repeat: 2}
#                                   ^ error conflicting-keys: an element takes `for` or `repeat`, not both
  - {rect: all, arrange: row}
#               ^ error missing-key: `arrange` needs `for` or `repeat` beside it
  - {rect: all, repeat: 2, arrange: {gap: 1}}
#                                   ^ error missing-key: `arrange` needs `as`
  - {rect: all, repeat: 2, arrange: {as: rows, colums: 2}}
#                                        ^ error bad-value: `rows` is not `none`, `row`, `column`, `grid` or `arc`
#                                          help: did you mean `row`?
#                                              ^ error unknown-key: `colums`
#                                                help: did you mean `columns`?
