# Tests by the programs that levels are made for. Without one, its tests report a skip.
test('luola-plays', under_xvfb,
  args: executable('test-luola-plays', 'test-luola-plays.c', dependencies: support_dep),
  priority: 5, suite: 'programs', kwargs: test_options + {'timeout': 240})
