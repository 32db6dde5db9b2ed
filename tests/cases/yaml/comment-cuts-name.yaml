deck: Numbered
cards:
  - name: Card #1
#              ^ warning cut-by-comment: just `Card`
#   fix: - name: "Card #1"
