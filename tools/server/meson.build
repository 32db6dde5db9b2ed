sources += files('seating_flags.c', 'serve.c')
