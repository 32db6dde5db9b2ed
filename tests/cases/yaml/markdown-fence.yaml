```yaml
#< error yaml-syntax: Markdown fence
deck: Pasted
