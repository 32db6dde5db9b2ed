deck: Potions
cards: [{name: Fizz}]
keywords: {Flying: bold, Slow: italic}
translations:
  ca:
    keywords:
      Fling: Volador
#     ^ error unknown-entry: there is no keyword `Fling` to translate
#       help: did you mean `Flying`?
      Slow: {wrod: Lent}
#            ^ error unknown-key: `wrod`
