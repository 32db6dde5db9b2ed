sources += files('record.c', 'record_lines.c', 'setup.c')
