sources += files(
  '../../tools/print/write_sheets.c',
)
