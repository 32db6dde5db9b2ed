sources += files(
  '../../render/export/cards_pdf.c',
  '../../render/export/face_jpeg.c',
  '../../render/export/shop.c',
  '../../render/face/canvas.c',
  '../../tools/print/write_export.c',
)
