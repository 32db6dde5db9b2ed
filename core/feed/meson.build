sources += files('card_tracker.c', 'feed.c', 'forecast.c', 'labels.c', 'mentions.c',
  'question.c', 'rewording.c')
