sources += files('game_words.c', 'group_entries.c', 'group_figures.c',
  'playtests_document.c', 'playtests_json.c')
