sources += files(
  '../../render/face/picture_mark.c',
  '../../render/checks/bleed_check.c',
)
