deck: Numbers
cards:
  - {each: {rank: 1..4}}
