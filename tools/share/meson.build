sources += files('cmd_share.c')
