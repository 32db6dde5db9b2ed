cards: [{id: baron}]
#            ^ error duplicate-id
