sources += files(
  '../../render/cutter/cricut.c',
  '../../render/cutter/cut_file.c',
  '../../render/cutter/sheet_cuts.c',
  '../../render/sheet/calibration.c',
  '../../render/sheet/cut_marks.c',
  '../../render/sheet/registration.c',
  '../../render/sheet/small_print.c',
  '../../tools/print/cutter_summary.c',
  '../../tools/print/write_sheets.c',
)
