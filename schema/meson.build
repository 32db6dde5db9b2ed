sources += files(
  'card_changes.c', 'cards.c', 'choices.c', 'codes.c', 'colour.c', 'csv.c', 'csv_cell.c',
  'deck_file.c', 'draft.c', 'encoding.c', 'expect.c', 'field_survey.c', 'field_values.c',
  'fields.c', 'file_kind.c', 'grid.c', 'holes.c', 'json_schema.c', 'keys.c', 'layers.c', 'layout.c',
  'layout_element.c', 'layout_keys.c', 'layout_value.c', 'library.c', 'loader.c', 'measure.c',
  'merge.c', 'offsets.c', 'options.c', 'phrases.c', 'project.c', 'scalar.c', 'table.c',
  'translation.c', 'variant_file.c', 'workbook.c', 'xlsx.c', 'xlsx_book.c', 'xlsx_number.c',
  'yaml.c', 'yaml_read.c', 'yaml_slips.c', 'yaml_syntax.c', 'zones.c',
)
