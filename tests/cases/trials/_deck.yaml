deck: Pips
cards: [{id: "pip-{value}", each: {value: 1..6}}]
