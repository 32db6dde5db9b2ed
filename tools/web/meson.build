sources += files('deck_looks.c', 'picture_store.c', 'project_source.c')
