sources += files(
  'pack_contents.c', 'pack_deck.c', 'pack_places.c', 'pack_read.c', 'pack_variant.c',
  'pack_write.c', 'packer.c',
)
