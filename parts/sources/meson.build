sources += files(
  '../../schema/deck/cell_styles.c',
  '../../schema/files/table_budget.c',
)
