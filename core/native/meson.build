native_prelude = custom_target('native prelude', output: 'prelude.c', depfile: 'prelude.d',
  command: [find_program('python3'), files('prelude.py'), '@SOURCE_ROOT@',
    'core/engine/vm/execution.h', '@OUTPUT@', '@DEPFILE@'])
