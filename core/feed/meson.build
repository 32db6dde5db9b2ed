sources += files('card_tracker.c', 'feed.c', 'forecast.c', 'labels.c', 'question.c',
  'rewording.c')
