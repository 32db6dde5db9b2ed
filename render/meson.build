sources += files(
  'arrange.c', 'automatic.c', 'automatic_layout.c', 'batch.c', 'bitmap.c', 'changes.c', 'codes.c',
  'compose.c', 'compose_image.c', 'compose_shape.c', 'compose_stack.c', 'compose_text.c', 'draw.c',
  'exports.c', 'face.c', 'face_svg.c', 'feed.c', 'fonts.c', 'gallery.c', 'glyphs.c', 'ground.c',
  'guides.c', 'imposition.c', 'inspect.c', 'low_ink.c', 'markup.c', 'pdf.c', 'picture_draw.c',
  'png.c', 'press.c', 'roles.c', 'scope.c', 'sheets.c', 'svg.c', 'tts.c', 'typeface.c', 'typeset.c',
  'report/charts.c', 'report/comparison_report.c', 'report/csv.c', 'report/document.c',
  'report/html.c', 'report/json.c', 'report/markdown.c', 'report/quick.c', 'report/saved.c',
  'report/study_cards.c', 'report/study_document.c', 'report/study_json.c', 'report/style.c',
  'report/tuning_report.c',
  'rulebook/card_list.c', 'rulebook/codes.c', 'rulebook/compose.c', 'rulebook/contents.c',
  'rulebook/design.c', 'rulebook/galley.c', 'rulebook/markdown.c', 'rulebook/pages.c',
  'rulebook/phrases.c', 'rulebook/rulebook.c',
)
