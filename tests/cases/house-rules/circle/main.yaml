variant: One
extends: other.yaml
