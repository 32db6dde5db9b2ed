sources += files(
  '../../render/face/paint.c',
  '../../render/face/shadow.c', '../../render/face/shape_mark.c', '../../render/compose/effects.c',
  '../../schema/layout/path_data.c',
)
