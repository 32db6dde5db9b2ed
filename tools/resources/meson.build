# Files that are built into the program: the page of `watch`, and what `new` starts from.
resources = import('gnome').compile_resources('resources', 'resources.xml', c_name: 'deckwright')[0]
