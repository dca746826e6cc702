# They take longest, so they start first.
foreach name : ['generator', 'proposals', 'samples']
  test(name, executable('test-' + name, 'test-@0@.c'.format(name), dependencies: support_dep),
    priority: 10, suite: 'generate', kwargs: test_options)
endforeach
