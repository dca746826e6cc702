subdir('os')

base_dependencies = [physics_dep, gio, json]
base_library = static_library('skrov-base',
  'builtin.c',
  'deflate.c',
  'error.c',
  'file-version.c',
  'job-list.c',
  'job.c',
  'json-format.c',
  'json-parse.c',
  'parallel.c',
  'path.c',
  'properties.c',
  'startup.c',
  os_sources,
  builtin_resources,
  dependencies: base_dependencies,
)
base_dep = declare_dependency(link_with: base_library, dependencies: base_dependencies)
