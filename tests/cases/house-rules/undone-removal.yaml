extends: [_no-passing.yaml, _loud-passing.yaml]
variant: Both
# _loud-passing.yaml:4:5 warning silently-undone: `pass`
#   note: _no-passing.yaml:4:5 lost
