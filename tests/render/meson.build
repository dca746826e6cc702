foreach name : ['carried', 'heat-map', 'kinds', 'overlay-places', 'overlays', 'pixels', 'roles']
  test('render-' + name, executable('test-' + name, 'test-@0@.c'.format(name), dependencies: support_dep),
    suite: 'render', kwargs: test_options)
endforeach
