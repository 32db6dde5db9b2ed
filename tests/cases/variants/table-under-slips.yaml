extends: _laid_out.yaml
zones: {aside: {}, second: {copies: 2}}
measures: {unused: "len(aside) + len(second[0])"}
table:
  won: {under: pile}
#              ^ error bad-value: their `per` differs
  pile: {under: covers}
#               ^ error bad-value: their `copies` differs
  spare: {under: spare}
#                ^ error bad-value: cannot lie under itself
  aside: {under: spar}
#                ^ error unknown-entry: no zone `spar`
#                  fix: aside: {under: spare}
  covers: {under: second}
#                 ^ error bad-value: `covered` lies under `covers`, which cannot itself lie under `second`
