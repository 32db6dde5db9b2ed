# Files that are built into the program: the pages of the table and of `watch`, the CMYK profile,
# and what `new` starts from.
# Each .css, .html and .js file in table/ is /table/NAME, with no list to edit.
resource_list = custom_target('resource list', input: 'resources.xml', output: 'all_resources.xml',
  depfile: 'all_resources.d',
  command: [find_program('list_table.sh'), '@INPUT@', '@OUTPUT@', '@DEPFILE@'])
resources = import('gnome').compile_resources('resources', resource_list, c_name: 'deckwright',
  source_dir: '.')[0]
