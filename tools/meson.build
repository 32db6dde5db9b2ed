sources += files(
  'call.c', 'checker.c', 'cmd_cards.c', 'cmd_check.c', 'cmd_compare.c', 'cmd_explain.c',
  'cmd_merge.c', 'cmd_new.c', 'cmd_play.c', 'cmd_render.c', 'cmd_replay.c', 'cmd_rulebook.c',
  'cmd_schema.c', 'cmd_sim.c', 'cmd_tune.c', 'cmd_watch.c', 'columns.c', 'commands.c',
  'document_text.c', 'excerpt.c', 'findings.c', 'help.c', 'interrupt.c', 'load.c', 'print_order.c',
  'progress.c', 'reporting.c', 'request.c', 'resource.c', 'revision.c', 'scaffold.c', 'terminal.c',
  'tune_knobs.c', 'tuned_file.c',
  'check/codes.c', 'check/format_github.c', 'check/format_json.c', 'check/format_junit.c',
  'check/format_sarif.c', 'check/results.c', 'check/search.c',
  'play/heading.c', 'play/menu.c', 'play/narrator.c', 'play/prompt.c', 'play/sitting.c',
  'play/view.c', 'play/wording.c',
  'watch/lookout.c', 'watch/page.c', 'watch/server.c',
)

subdir('resources')
