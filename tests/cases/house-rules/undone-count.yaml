extends: [_more-ones.yaml, _many-ones.yaml]
variant: Both
# _many-ones.yaml:3:37 warning silently-undone: `count`
