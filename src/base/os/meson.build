# The keys are a library of their own, so that the command line needs nothing for them.
if windows
  os_sources = files(
    'windows/changes.c',
    'windows/console.c',
    'windows/files.c',
    'windows/locks.c',
    'windows/names.c',
    'windows/process.c',
    'windows/win32.c',
  )
  keys_library = static_library('skrov-keys', 'windows/keys.c', dependencies: [physics_dep, gtk])
else
  os_sources = files('posix/files.c', 'posix/locks.c', 'posix/permissions.c', 'posix/process.c')
  keys_library = static_library('skrov-keys', 'posix/keys.c',
    dependencies: [physics_dep, gio, dependency('xkbcommon', include_type: 'system')])
endif
keys_dep = declare_dependency(link_with: keys_library)
