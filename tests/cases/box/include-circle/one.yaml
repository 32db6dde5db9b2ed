include: two.yaml
