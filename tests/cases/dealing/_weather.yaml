deck: Weather
cards: [{name: Rain, wet: true, count: 2}, {name: Sun, wet: false}]
