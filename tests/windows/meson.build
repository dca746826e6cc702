test('windows-files',
  executable('test-files', 'test-files.c', link_with: cli_runner, dependencies: [support_dep, fault_dep]),
  suite: 'windows', kwargs: cli_test_options)

# These run on Linux, and start Wine themselves.
if meson.is_cross_build()
  subdir('dll')
endif
