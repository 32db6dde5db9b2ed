sources += files(
  'check/checker.c', 'check/cmd_check.c', 'check/cmd_explain.c', 'check/codes.c',
  'check/file_search.c', 'check/format_github.c', 'check/format_json.c', 'check/format_junit.c',
  'check/format_sarif.c', 'check/own_place.c', 'check/results.c',
  'cli/arguments.c', 'cli/box_choice.c', 'cli/commands.c', 'cli/help.c', 'cli/load.c',
  'cli/request.c', 'cli/resource.c', 'cli/training.c',
  'play/cmd_play.c', 'play/cmd_replay.c', 'play/hot_seat.c', 'play/lines.c', 'play/menu.c',
  'play/opening.c', 'play/prompt.c', 'play/record_text.c', 'play/replay_record.c',
  'play/restriction_flags.c', 'play/table_text.c',
  'print/cmd_render.c', 'print/cmd_rulebook.c', 'print/cutter_summary.c', 'print/print_options.c',
  'print/print_summary.c', 'print/revision.c', 'print/stale_files.c', 'print/write_export.c',
  'print/write_pdfx.c', 'print/write_sheets.c', 'print/write_tuckbox.c',
  'project/card_listing.c', 'project/cmd_cards.c', 'project/cmd_new.c', 'project/cmd_schema.c',
  'project/scaffold.c',
  'pull/cmd_pull.c', 'pull/differences.c', 'pull/download.c', 'pull/fetched_tables.c',
  'sim/cmd_compare.c', 'sim/cmd_sim.c', 'sim/cmd_train.c', 'sim/cmd_tune.c', 'sim/reporting.c',
  'sim/tune_factors.c', 'sim/tuned_file.c',
  'terminal/columns.c', 'terminal/diagnostic_text.c', 'terminal/document_text.c',
  'terminal/excerpt.c', 'terminal/progress.c', 'terminal/qr_code.c', 'terminal/terminal.c',
  'watch/cmd_watch.c', 'watch/file_watcher.c', 'watch/gallery.c', 'watch/page.c',
  'watch/play_tab.c', 'watch/review.c', 'watch/site.c',
)

subdir('resources')
