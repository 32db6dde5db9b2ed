name: CI
#< error wrong-file: neither a deck nor a variant
jobs: {}
