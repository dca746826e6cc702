zlib = dependency('zlib', include_type: 'system')

support_library = static_library('skrov-test-support',
  'child.c',
  'csv.c',
  'drawing.c',
  'fixtures.c',
  'levels.c',
  'plain-flight.c',
  'plain-png.c',
  'scratch.c',
  c_args: '-DFIXTURES_FOLDER="@0@"'.format(meson.project_source_root() / 'tests/fixtures'),
  dependencies: [level_dep, zlib],
)

support_dep = declare_dependency(
  link_with: support_library,
  compile_args: '-DSANITIZED=@0@'.format((get_option('b_sanitize') != 'none').to_int()),
  include_directories: include_directories('..'),
  dependencies: [level_dep, zlib],
)
