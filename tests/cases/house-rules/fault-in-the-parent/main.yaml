variant: Child
extends: parent.yaml
