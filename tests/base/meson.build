foreach name : ['json']
  test('base-' + name, executable('test-' + name, 'test-@0@.c'.format(name), dependencies: support_dep),
    suite: 'base', kwargs: test_options)
endforeach
