sources += files(
  '../../render/face/paint.c',
)
