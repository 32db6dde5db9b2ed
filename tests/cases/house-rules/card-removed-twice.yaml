extends: _no-ones.yaml
cards:
  remove: id == "red-1"
tests:
  it is gone once: assert len(pile) == 4
