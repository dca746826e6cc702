foreach name : ['file-set', 'json', 'limits', 'load', 'patch', 'replay', 'save', 'settings', 'stencil']
  test(name, executable('test-' + name, 'test-@0@.c'.format(name), dependencies: support_dep),
    suite: 'level', kwargs: test_options)
endforeach

# This one stands between the code and the system calls that a save depends on.
test('interrupted-save',
  executable('test-interrupted-save', 'test-interrupted-save.c', dependencies: support_dep,
    link_args: '-Wl,--wrap=flock,--wrap=fsync,--wrap=rename,--wrap=unlink'),
  suite: 'level', kwargs: test_options)

test('snapshots', executable('test-snapshots', 'test-snapshots.c', dependencies: support_dep),
  suite: ['level', 'threads'], kwargs: test_options)

foreach name : ['import', 'recovery', 'watcher']
  test(name, executable('test-' + name, 'test-@0@.c'.format(name), dependencies: support_dep),
    suite: 'level', kwargs: test_options)
endforeach
