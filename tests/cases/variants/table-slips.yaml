extends: _laid_out.yaml
table:
  piel: {as: pile}
# ^ error unknown-entry: no zone or variable `piel`
#   fix: pile: {as: pile}
  won: {lable: Won}
#       ^ error unknown-key
#         fix: won: {label: Won}
  pile: {row: 10}
#             ^ error bad-value
  spare: {as: colum}
#             ^ error bad-value
#               fix: spare: {as: column}
  round: {row: 1}
#         ^ error unknown-key: `row` is for a zone, and `round` is a variable
#           help: `label`, or `hide: true`
  covers: hide
#         ^ error wrong-shape
