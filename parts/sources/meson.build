sources += files(
  '../../schema/deck/cell_styles.c',
  '../../schema/files/table_budget.c',
  '../../schema/table/json_grid.c',
  '../../schema/table/json_tree.c',
  '../../schema/table/source_address.c',
  '../../schema/table/table_sources.c',
  '../../tools/pull/cmd_pull.c',
  '../../tools/pull/differences.c',
  '../../tools/pull/download.c',
  '../../tools/pull/fetched_tables.c',
)
