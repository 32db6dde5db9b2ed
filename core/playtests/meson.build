sources += files('choices.c', 'few_games.c', 'following.c', 'groups.c', 'playtest.c',
  'playtest_findings.c')
