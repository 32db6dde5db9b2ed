# The engine, the bots and the table as WebAssembly, which `share` puts into its file. Clang builds
# it whatever builds the program, with none of that one's flags. Where Clang cannot, the program
# holds no module; tools/common.sh sets the folder up again once the packages are there.
fs = import('fs')
clang = find_program('clang', required: false, native: true)
wasm_target = ['--target=wasm32-wasi', '-mexec-model=reactor']
builds_module = clang.found() and run_command(clang, wasm_target, '-x', 'c', '/dev/null',
  '-o', meson.current_build_dir() / 'probe.wasm', check: false).returncode() == 0

module = []
if builds_module
  portable = ['base', 'cards', 'bytecode', 'lang', 'engine', 'bots', 'session', 'json', 'record',
    'feed', 'table', 'pack']
  module_sources = files('module.c')
  foreach source : sources
    folder = '/' + fs.parent(source)
    if folder.contains('/core/') and folder.split('/core/')[-1].split('/')[0] in portable
      module_sources += source
    endif
  endforeach

  ccache = find_program('ccache', required: false, native: true)
  objects = []
  foreach source : module_sources
    name = fs.name(fs.parent(source)) + '_' + fs.stem(source)
    objects += custom_target(name, input: source, output: name + '.o',
      depfile: name + '.d',
      command: [ccache.found() ? [ccache, clang] : clang, wasm_target[0], '-std=c11', '-O2',
        '-ffp-contract=off', '-fno-math-errno', '-mbulk-memory', '-DNDEBUG', '-D_XOPEN_SOURCE=700',
        '-DDECKWRIGHT_VERSION="@0@"'.format(meson.project_version()),
        '-Wall', '-Wextra', '-Wconversion', '-Wno-missing-field-initializers',
        get_option('werror') ? '-Werror' : [], '-I', '@SOURCE_ROOT@', '-MD', '-MF', '@DEPFILE@',
        '-c', '@INPUT@', '-o', '@OUTPUT@'])
  endforeach
  # The stack is as large as the program's, and comes first, so that running out of it traps.
  module = custom_target('module', input: objects, output: 'module.wasm',
    command: [clang, wasm_target, '-Wl,--stack-first,-z,stack-size=8388608,--strip-all', '@INPUT@',
      '-o', '@OUTPUT@'])
endif

summary('`share` (needs clang, lld and wasi-libc)', builds_module, bool_yn: true)
sources += custom_target('engine module', output: 'engine_module.c',
  command: [find_program('embed.sh'), '@OUTPUT@', module])
