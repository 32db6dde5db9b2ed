variant: Child
# 1:10 note test-skipped
extends: parent.yaml
cards: {remove: animal == "cat"}
options: {bonus: remove}
score: {bonus: remove}
