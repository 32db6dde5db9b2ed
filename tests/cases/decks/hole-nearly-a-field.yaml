deck: Case
# flags: --strict
cards:
  - {name: Lantern, coins: 2, text: "Take {coin} coins. {T}: add {mana}."}
  # 4:44 note unfilled-hole: `coin` is no field
  # help: `coins`
