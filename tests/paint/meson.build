foreach name : ['dress', 'import', 'interiors', 'layers', 'sprite-repair']
  test('paint-' + name, executable('test-' + name, 'test-@0@.c'.format(name), dependencies: support_dep),
    suite: 'paint', kwargs: test_options)
endforeach
