deck: Potions
cards: [{name: Fizz}]
keywords: {Brew: brew.svg}
#                ^ error missing-image: brew.svg
front: [{text: Brew, box: safe}]
