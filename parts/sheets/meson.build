sources += files(
  '../../render/cutter/cut_file.c',
  '../../tools/print/write_sheets.c',
)
