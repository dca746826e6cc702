foreach name : [
  'file-set', 'layers-file', 'limits', 'load', 'luola', 'mission-keys', 'profiles', 'recovery', 'replay', 'save', 'settings', 'watcher',
]
  test('io-' + name, executable('test-' + name, 'test-@0@.c'.format(name), dependencies: support_dep),
    suite: 'io', kwargs: test_options)
endforeach

fault_dep = declare_dependency(
  link_whole: static_library('skrov-test-fault', 'fault.c', dependencies: base_dep),
  link_args: '-Wl,--wrap=' + ',--wrap='.join([
    'skrov_os_lock_file', 'skrov_os_lock_folder', 'skrov_os_remove', 'skrov_os_rename',
    'skrov_os_sync_file', 'skrov_os_sync_folder',
  ]),
)
test('io-interrupted-save',
  executable('test-interrupted-save', 'test-interrupted-save.c', dependencies: [support_dep, fault_dep]),
  suite: 'io', kwargs: test_options)
