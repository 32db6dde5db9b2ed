sources += files(
  '../../render/compose/card_numbers.c',
  '../../schema/layout/tuckbox_layout.c',
  '../../tools/print/write_tuckbox.c',
)
