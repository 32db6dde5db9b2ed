sources += files(
  '../../schema/deck/cell_styles.c',
  '../../schema/files/table_budget.c',
  '../../schema/table/json_grid.c',
  '../../schema/table/json_tree.c',
)
