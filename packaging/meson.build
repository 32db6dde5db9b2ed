# What `meson install` puts beside the program.
datadir = get_option('datadir')

foreach folder : ['decks', 'variants']
  install_subdir('..' / folder, install_dir: datadir / 'deckwright')
endforeach
install_data('../schema/deck.schema.json', '../schema/variant.schema.json',
  install_dir: datadir / 'deckwright' / 'schemas')
install_subdir('../docs', install_dir: datadir / 'doc' / 'deckwright', strip_directory: true)
install_data('../LICENSE', '../NOTICE', install_dir: datadir / 'doc' / 'deckwright')

# The man pages and completions are written by a program that reads the tables of commands.
describe = executable('describe', 'describe.c', 'man_pages.c', 'completions.c',
  include_directories: root, link_whole: product, dependencies: libraries)

foreach kind, place : {
  'man': ['man1', get_option('mandir')],
  'bash': ['deckwright', datadir / 'bash-completion' / 'completions'],
  'zsh': ['_deckwright', datadir / 'zsh' / 'site-functions'],
  'fish': ['deckwright.fish', datadir / 'fish' / 'vendor_completions.d'],
}
  custom_target(kind, output: place[0], command: [describe, kind, '@OUTPUT@'],
    install: true, install_dir: place[1])
endforeach

if host_machine.system() == 'linux'
  shared_module('bundle-settings', 'bundle/settings.c', build_by_default: false)
endif
