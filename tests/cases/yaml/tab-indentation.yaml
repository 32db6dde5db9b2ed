deck: Tabs
cards:
	- {name: Fizz}
#< error bad-whitespace: a tab
