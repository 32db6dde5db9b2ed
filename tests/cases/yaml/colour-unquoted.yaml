deck: Inks
cards:
  - name: Rose
    ink: #ff0000
#        ^ error needs-quotes: starts a comment
#   fix: ink: "#ff0000"
