extends: [_small.yaml, _smaller.yaml]
options:
  centre_size: 3
