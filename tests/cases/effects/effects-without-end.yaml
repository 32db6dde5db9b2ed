variant: Case
extends: _game.yaml
tests:
  at once: card_named("mirror").on_hit(1, card_named("echo"))
  queued: later(card_named("ping").on_death())
# _deck.yaml:11:37 error recursion: Echo.on_hit → Mirror.on_hit → Echo.on_hit
# _deck.yaml:13:39 error too-many-steps: Pong.on_death → Ping.on_death → Pong.on_death
