extends: [_small.yaml, _smaller.yaml]
variant: Both
# _smaller.yaml:3:3 warning silently-undone: `centre_size`
#   note: _small.yaml:3:3 lost
