sources += files('cmd_playtests.c', 'record_files.c', 'rules_finder.c')
