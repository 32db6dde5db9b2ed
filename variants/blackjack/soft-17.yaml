variant: Blackjack, house hits soft 17
about: The house draws again on a 17 that counts an ace as eleven.
extends: standard.yaml

rules:
  house_draws: inherited() or total(house) == 17 and is_soft(house)

tests:
  the house on a soft 17:
    players: 1
    do: |
      move(cards_named("hearts-14", "hearts-6"), house)
      assert house_draws()
      move(card_named("hearts-10"), house)
      assert not house_draws()
