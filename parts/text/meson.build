sources += files(
  '../../render/face/text_mark.c',
  '../../schema/layout/keywords.c',
)
