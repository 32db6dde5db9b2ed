sources += files(
  'actor.c', 'expert.c', 'model_bytes.c', 'network.c', 'strategy_table.c',
  '../features/beliefs.c', '../features/card_kinds.c', '../features/encode_move.c',
  '../features/encode_position.c', '../features/features.c', '../features/lookahead.c',
  '../features/payoff.c', '../features/survey.c',
  '../policy/history.c', '../../engine/inference.c',
)
