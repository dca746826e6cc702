foreach name : ['patch', 'stencil']
  test('level-' + name, executable('test-' + name, 'test-@0@.c'.format(name), dependencies: support_dep),
    suite: 'level', kwargs: test_options)
endforeach
foreach name : ['snapshots']
  test('level-' + name, executable('test-' + name, 'test-@0@.c'.format(name), dependencies: support_dep),
    suite: ['level', 'threads'], kwargs: test_options)
endforeach
