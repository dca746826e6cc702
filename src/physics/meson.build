physics_sources = files(
  'bodies.c',
  'collider.c',
  'contacts.c',
  'flight.c',
  'hull.c',
  'materials.c',
  'mission.c',
  'objects.c',
  'path.c',
  'sine.c',
  'slide.c',
  'surface.c',
  'swept.c',
  'terrain.c',
  'world.c',
)
physics_headers = files(
  'collider.h',
  'hull.h',
  'pixel.h',
  'skrov-physics.h',
  'slide.h',
  'start.h', 'terrain.h', 'vector.h', 'world.h',
)
physics_options = {'version': meson.project_version(), 'soversion': 0}
if windows
  libm = declare_dependency(link_with: custom_target(input: 'ucrt-math.def', output: 'libucrt-math.a',
    command: [find_program('dlltool'), '--input-def', '@INPUT@', '--output-lib', '@OUTPUT@']))
  physics_options = {'name_prefix': '', 'c_args': '-DSKROV_API=__declspec(dllexport)'}
endif
physics_libraries = both_libraries('skrov-physics', physics_sources,
  dependencies: libm,
  gnu_symbol_visibility: 'hidden',
  kwargs: physics_options,
  install: true,
  install_tag: 'physics',
)
install_headers('skrov-physics.h')
import('pkgconfig').generate(physics_libraries,
  description: 'The flight of a lander over pixel terrain',
)

# The programs take the static copy, so that they run from any prefix.
physics_dep = declare_dependency(
  link_with: physics_libraries.get_static_lib(),
  include_directories: source_includes,
  dependencies: libm,
)

# For a game that has Skrov as a subproject.
skrov_physics_dep = declare_dependency(dependencies: physics_dep, include_directories: include_directories('.'))
meson.override_dependency('skrov-physics', skrov_physics_dep)
