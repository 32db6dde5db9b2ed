---
deck: One
cards: [{name: Fizz}]
...
