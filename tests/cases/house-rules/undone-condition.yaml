extends: [_low.yaml, _red.yaml]
variant: Both
# _red.yaml:4:12 warning silently-undone: `take.when`
#   note: _low.yaml:4:12 lost
