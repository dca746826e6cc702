foreach name : [
  'file-set', 'limits', 'load', 'luola', 'profiles', 'recovery', 'replay', 'save', 'settings', 'watcher',
]
  test('io-' + name, executable('test-' + name, 'test-@0@.c'.format(name), dependencies: support_dep),
    suite: 'io', kwargs: test_options)
endforeach

# This one stands between the code and the system calls that a save depends on.
test('io-interrupted-save',
  executable('test-interrupted-save', 'test-interrupted-save.c', dependencies: support_dep,
    link_args: '-Wl,--wrap=flock,--wrap=fsync,--wrap=rename,--wrap=unlink'),
  suite: 'io', kwargs: test_options)
