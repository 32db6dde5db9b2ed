sources += files('json_reader.c', 'json_writer.c')
