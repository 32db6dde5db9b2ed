variant: Small Ouch!
extends: ouch/kids
options: {centre_size: 4}
