sources += files('cmd_playtests.c')
