deck: Nothing
#< error missing-key: needs `cards`
