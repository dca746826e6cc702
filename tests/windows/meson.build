test('windows-files',
  executable('test-files', 'test-files.c', link_with: cli_runner, dependencies: [support_dep, fault_dep]),
  suite: 'windows', kwargs: cli_test_options)

# These run on Linux, and start Wine themselves.
if meson.is_cross_build()
  subdir('dll')
  layout = shared_library('kbdus', 'keyboard-layout.c', name_prefix: '')
  test('editor', files('../app/under-xvfb'),
    args: [files('test-editor.py'), layout, executable('log-out', 'log-out.c')],
    suite: 'windows', protocol: 'tap', timeout: 900, is_parallel: false)
endif
