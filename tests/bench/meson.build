# Always -O2, whatever the build's own level: the speed targets are stated against that.
executable('baseline', 'baseline.c', dependencies: cc.find_library('m', required: false),
  override_options: ['optimization=2'], build_by_default: false)
