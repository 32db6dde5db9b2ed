deck: Inks
cards:
  - {name: Rose, ink: #f00}
#                     ^ error needs-quotes: starts a comment
#   fix: - {name: Rose, ink: "#f00"}
  - {name: Sky, ink: "#00f"}
