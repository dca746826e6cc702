foreach name : [
  'file-set', 'limits', 'load', 'luola', 'mission-keys', 'profiles', 'recovery', 'replay', 'save', 'settings', 'watcher',
]
  test('io-' + name, executable('test-' + name, 'test-@0@.c'.format(name), dependencies: support_dep),
    suite: 'io', kwargs: test_options)
endforeach

fault_dep = declare_dependency(
  link_whole: static_library('skrov-test-fault', 'fault.c'),
  link_args: '-Wl,--wrap=flock,--wrap=fsync,--wrap=rename,--wrap=unlink',
)
test('io-interrupted-save',
  executable('test-interrupted-save', 'test-interrupted-save.c', dependencies: [support_dep, fault_dep]),
  suite: 'io', kwargs: test_options)
