sources += files(
  'channel.c', 'links.c', 'listener.c', 'peer.c', 'record_keeper.c', 'resume.c', 'seating_flags.c',
  'serve.c', 'table_site.c', 'table_thread.c', 'web_server.c',
)
