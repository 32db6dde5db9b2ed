# Nothing here yet.
# 1:1 error wrong-file: empty
