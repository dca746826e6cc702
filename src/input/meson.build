input_dependencies = [export_dep, desktop_dep, sdl]
input_library = static_library('skrov-input',
  'commands.c',
  sdl.found() ? 'gamepads-sdl.c' : 'gamepads-none.c',
  'keymap.c',
  'shortcut.c',
  dependencies: input_dependencies,
)
input_dep = declare_dependency(link_with: input_library, dependencies: input_dependencies)
