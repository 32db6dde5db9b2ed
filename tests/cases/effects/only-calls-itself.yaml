variant: Case
extends: _game.yaml
rules:
  play: |
    inherited()
    if total > 5:
      spin(1)
      total = left(2)
      until_stopped()
  spin(n): |
    total += 1
    spin(n + 1)
    # 12:5 error recursion: `spin` leads back to itself, whatever happens: spin → spin
  left(n): 1 + right(n)
  right(n): left(n) if n > 0 else left(-n)
  #         ^ error recursion: left → right → left
  until_stopped: |
    total -= 1
    if total < 0:
      stop()
    until_stopped()
