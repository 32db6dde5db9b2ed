deck: One
cards: [{name: Fizz}]
---
#< error second-document
deck: Two
