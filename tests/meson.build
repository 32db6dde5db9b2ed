# The unit tests are built only when they are run, and only where cmocka is installed.
cmocka = dependency('cmocka', include_type: 'system', required: false, disabler: true)
support = static_library('support', 'support/fixture.c', 'support/memory_table.c',
  include_directories: root, dependencies: libraries + [cmocka], build_by_default: false)

foreach unit : ['diagnostics', 'engine', 'expert', 'honesty', 'knowledge', 'layout_text', 'loader',
    'native', 'observation', 'optimiser', 'output', 'pack', 'project', 'runs', 'seating', 'session',
    'share_without_module', 'source_address', 'statistics', 'table', 'table_secrets', 'threads',
    'word_wrap', 'yaml']
  name = 'test_' + unit
  program = executable(name, 'unit' / name + '.c', include_directories: root,
    link_with: [support, product], dependencies: libraries + [cmocka], build_by_default: false)
  test(name, program, workdir: meson.project_source_root(), timeout: 600)
endforeach

subdir('bench')
subdir('fuzz')
