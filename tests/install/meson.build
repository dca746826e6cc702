test('installed-files', find_program('test-installed-files.sh'),
  args: meson.project_build_root(), depends: [desktop_file, metainfo_file, skrov, skrov_cli],
  workdir: meson.project_source_root(), suite: 'install', kwargs: test_options)
