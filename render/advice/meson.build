sources += files(
  'advice_document.c', 'advice_findings.c', 'advice_json.c', 'card_pictures.c', 'shard_file.c',
  'verdict_text.c',
)
