variant: Bare
#< error missing-key: `deck`
#< error missing-key: `players`
#< error missing-key: `zones`
