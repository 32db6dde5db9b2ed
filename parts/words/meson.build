sources += files(
  '../../render/compose/card_numbers.c',
  '../../render/tuckbox/automatic_box.c',
  '../../render/tuckbox/card_fan.c',
  '../../render/tuckbox/net.c',
  '../../render/tuckbox/net_marks.c',
  '../../render/tuckbox/net_pages.c',
  '../../render/tuckbox/panels.c',
  '../../render/tuckbox/tuckbox.c',
  '../../render/tuckbox/tuckbox_check.c',
  '../../render/tuckbox/tuckbox_pdf.c',
  '../../schema/layout/tuckbox_layout.c',
  '../../tools/print/write_tuckbox.c',
)
