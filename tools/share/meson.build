sources += files('cmd_share.c', 'script_bundle.c', 'shared_page.c', 'shared_pictures.c')
