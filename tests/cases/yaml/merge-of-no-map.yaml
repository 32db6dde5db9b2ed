deck: Merged
cards:
  - {<<: cheap, name: Fizz}
#    ^ error bad-alias: takes a map
