test('catalogs', find_program('test-catalogs.sh'),
  workdir: meson.project_source_root(), suite: 'i18n', kwargs: test_options)
