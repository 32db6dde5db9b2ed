extends: _laid_out.yaml
table:
  covers: {under: covered}
#                 ^ error bad-value: cannot itself lie under
