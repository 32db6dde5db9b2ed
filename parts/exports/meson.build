sources += files(
  '../../render/export/cards_pdf.c',
  '../../tools/print/write_export.c',
)
