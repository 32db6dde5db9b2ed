libraries += dependency('libpcre2-8', include_type: 'system')
sources += files(
  '../../schema/layout/text_styles.c',
  '../../render/face/text_mark.c',
  '../../schema/layout/keywords.c',
  '../../schema/translation/keyword_words.c',
  '../../schema/layout/around.c',
  '../../render/text/flow.c',
  '../../render/compose/obstacles.c',
  '../../schema/base/word_search.c',
  '../../render/text/keyword_text.c',
  '../../render/text/shaping.c',
  '../../render/text/lines.c',
  '../../render/compose/text_words.c',
  '../../render/compose/text_looks.c',
)
