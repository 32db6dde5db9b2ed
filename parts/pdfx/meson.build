sources += files(
  '../../render/checks/gamut_check.c',
  '../../tools/print/write_pdfx.c',
)
