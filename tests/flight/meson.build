foreach name : ['clock', 'landing', 'objectives', 'probe-room', 'timeline', 'track']
  test('flight-' + name, executable('test-' + name, 'test-@0@.c'.format(name), dependencies: support_dep),
    suite: 'flight', kwargs: test_options)
endforeach
