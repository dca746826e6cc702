foreach name : ['art', 'coverage', 'decor', 'history', 'indices', 'missions', 'objects', 'palette', 'reshape', 'sculpting', 'selection', 'shapes', 'tools']
  test('edit-' + name, executable('test-' + name, 'test-@0@.c'.format(name), dependencies: support_dep),
    suite: 'edit', kwargs: test_options)
endforeach
