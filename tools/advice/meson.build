sources += files(
  'advice_merge.c', 'advising.c', 'cmd_balance.c', 'cmd_merge.c',
)
