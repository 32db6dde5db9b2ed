deck: Commented   # a name
cards: #the cards
  - name: Fizz  #a drink
    count: 2 #enough
