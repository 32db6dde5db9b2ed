sources += files(
  'gradient.c', 'model_cache.c', 'model_file.c', 'play_fingerprint.c', 'regret.c',
  'reinforcement.c', 'self_play.c', 'trained_at_hand.c', 'trainer.c', 'validation.c',
)
