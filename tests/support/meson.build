support_library = static_library('skrov-test-support',
  'csv.c',
  'drawing.c',
  'fixtures.c',
  'levels.c',
  'plain-flight.c',
  'scratch.c',
  c_args: '-DFIXTURES_FOLDER="@0@"'.format(meson.project_source_root() / 'tests/fixtures'),
  dependencies: level_dep,
)

support_dep = declare_dependency(
  link_with: support_library,
  include_directories: include_directories('..'),
  dependencies: level_dep,
)
