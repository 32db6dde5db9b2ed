sources += files(
  '../../render/export/cards_pdf.c',
  '../../render/export/face_jpeg.c',
  '../../render/export/shop.c',
  '../../render/face/canvas.c',
  '../../render/online/pcio.c',
  '../../render/online/pcio_room.c',
  '../../render/online/piles.c',
  '../../render/online/tts.c',
  '../../render/online/tts_sheets.c',
  '../../tools/print/write_export.c',
)
