foreach name : ['reference']
  test(name, executable('test-' + name, 'test-@0@.c'.format(name), dependencies: support_dep),
    suite: 'physics', kwargs: test_options)
endforeach
