foreach name : ['generator', 'proposals']
  test(name, executable('test-' + name, 'test-@0@.c'.format(name), dependencies: support_dep),
    suite: 'generate', kwargs: test_options)
endforeach
