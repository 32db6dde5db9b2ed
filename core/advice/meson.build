sources += files(
  'advice.c', 'confirmation.c', 'cross_checks.c', 'faction_verdicts.c', 'level.c', 'loops.c',
  'prices.c', 'priorities.c',
  'experiments/arm_means.c', 'experiments/batch.c', 'experiments/census.c',
  'experiments/experiment.c', 'experiments/luck.c', 'experiments/payoff.c', 'experiments/profile.c',
  'experiments/rule_text.c', 'experiments/testbed.c', 'experiments/usage.c', 'judging/access.c',
  'judging/claim.c', 'judging/pairs.c', 'judging/retrial.c', 'judging/screening.c',
  'judging/substitutes.c', 'judging/suspects.c', 'judging/typical.c',
)
