deck: Paths
cards: "data\cards.csv"
#           ^ error yaml-syntax: backslash
