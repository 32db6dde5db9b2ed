sources += files('info.c', 'requests.c', 'rules_text.c', 'table.c', 'table_game.c', 'update.c')
