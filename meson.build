project('deckwright', 'c',
  version: '0.1.0',
  license: 'MIT',
  meson_version: '>=0.61',
  default_options: ['c_std=c11', 'warning_level=2', 'buildtype=release', 'b_staticpic=false',
    'b_pie=true'])

cc = meson.get_compiler('c')
add_project_arguments(
  # With the first alone, macOS would hide all that POSIX does not demand, such as `flock`.
  '-D_XOPEN_SOURCE=700', '-D_DARWIN_C_SOURCE',
  # As in WebAssembly and everywhere else but Linux on Arm.
  '-fsigned-char',
  # The GLib of Ubuntu 22.04: nothing newer is used, and nothing deprecated since is warned of.
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_72', '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_72',
  # Bots compare floating-point numbers, and must play alike on every machine.
  '-ffp-contract=off',
  # Lets square roots, which are exact everywhere, be taken in vectors.
  '-fno-math-errno',
  '-DDECKWRIGHT_VERSION="@0@"'.format(meson.project_version()),
  '-DDECKWRIGHT_DATADIR="@0@"'.format(get_option('prefix') / get_option('datadir') / 'deckwright'),
  cc.get_supported_arguments('-Wconversion', '-Wshadow', '-Wstrict-prototypes',
    '-Wmissing-prototypes', '-Wformat=2', '-Wvla', '-Wwrite-strings', '-Wundef'),
  language: 'c')

root = include_directories('.')
libraries = [dependency('threads'), cc.find_library('m', required: false)]
foreach name : ['yaml-0.1', 'glib-2.0', 'gio-2.0', 'jansson', 'libarchive', 'libxml-2.0', 'cairo',
    'cairo-pdf', 'pangocairo', 'pangoft2', 'fontconfig', 'librsvg-2.0', 'gdk-pixbuf-2.0',
    'libqrencode', 'libisal', 'harfbuzz', 'lcms2', 'libjpeg', 'libpng', 'libexif', 'uchardet',
    'libsoup-3.0', 'libwebp', 'libpcre2-8']
  libraries += dependency(name, include_type: 'system')
endforeach
libraries += cc.find_library('dl', required: false)
libraries += cc.find_library('csv')
# Qpdf 12.3 asks for `-std=c++20`, which Clang refuses for C, so only its folder of headers is taken.
qpdf = dependency('libqpdf')
qpdf_headers = qpdf.get_variable('includedir')
libraries += declare_dependency(dependencies: qpdf.partial_dependency(link_args: true),
  compile_args: qpdf_headers == '/usr/include' ? [] : '-isystem' + qpdf_headers)

sources = []
foreach folder : ['core', 'schema', 'render', 'tools']
  subdir(folder)
endforeach
product = static_library('deckwright', sources, resources, native_prelude,
  dependencies: libraries)
# What `new` gives a project to build Deckwright from. It lies beside the program until installed.
source_archive = custom_target(output: 'deckwright-source.tar.gz', depfile: 'deckwright-source.d',
  command: [find_program('python3'), files('packaging/pack_source.py'), '@OUTPUT@', '@DEPFILE@'],
  install: true, install_dir: get_option('datadir') / 'deckwright')
deckwright = executable('deckwright', 'tools/main.c', 'core/os/allocator.c', source_archive,
  link_whole: product, dependencies: libraries, install: true)
executable('disassemble', 'tools/dev/disassemble.c', link_with: product, dependencies: libraries)

subdir('packaging')
# That archive leaves them out.
if import('fs').is_dir('tests')
  subdir('tests')
endif
