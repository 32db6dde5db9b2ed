sources += files('cmd_playtests.c', 'record_files.c', 'rules_finder.c',
  '../play/record_text.c', '../play/replay_record.c')
