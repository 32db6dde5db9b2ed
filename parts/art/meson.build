sources += files(
  '../../render/face/picture_mark.c',
  '../../render/picture/picture_spread.c',
  '../../render/compose/picture_fit.c',
  '../../render/bitmap/webp_decode.c',
  '../../render/svg/svg_part.c',
  '../../render/svg/svg_reach.c',
  '../../render/svg/svg_recolour.c',
  '../../render/checks/bleed_check.c',
)
