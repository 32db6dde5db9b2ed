libraries += dependency('libpcre2-8', include_type: 'system')
sources += files(
  '../../core/cards/style_tags.c',
  '../../schema/layout/text_styles.c',
  '../../render/face/text_mark.c',
  '../../schema/layout/keywords.c',
)
