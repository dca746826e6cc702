desk_dep = declare_dependency(
  link_with: static_library('skrov-test-desk', 'desk.c', dependencies: [support_dep, edit_dep]),
  dependencies: [support_dep, analysis_dep],
)

foreach name, suites : {
  'analyst': ['threads'],
  'cockpit': ['threads'],
  'history': [],
  'keeper': ['threads'],
  'objects': [],
  'palette': [],
  'reshape': [],
  'selection': [],
  'shapes': [],
  'tools': [],
}
  test('edit-' + name, executable('test-' + name, 'test-@0@.c'.format(name), dependencies: desk_dep),
    suite: ['edit'] + suites, kwargs: test_options)
endforeach
