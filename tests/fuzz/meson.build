# libFuzzer targets, which only Clang can link: see tools/fuzz.
foreach target : ['address', 'keywords', 'layout', 'list', 'message', 'picture', 'player', 'profile', 'project',
    'record', 'results', 'rules', 'table', 'text']
  executable('fuzz_' + target, 'fuzz_@0@.c'.format(target), 'harness.c', '../support/memory_table.c',
    include_directories: root, link_with: product, dependencies: libraries,
    link_args: '-fsanitize=fuzzer', build_by_default: false)
endforeach
