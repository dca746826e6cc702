# What only the window needs is a library of its own, so that the command line links nothing for it.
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
  desktop_library = static_library('skrov-desktop', 'windows/dialogs.c', 'windows/keys.c',
    dependencies: [physics_dep, gtk])
else
  os_sources = files('posix/files.c', 'posix/locks.c', 'posix/permissions.c', 'posix/process.c')
  desktop_library = static_library('skrov-desktop', 'posix/dialogs.c', 'posix/keys.c',
    dependencies: [physics_dep, gio, dependency('xkbcommon', include_type: 'system')])
endif
desktop_dep = declare_dependency(link_with: desktop_library)
