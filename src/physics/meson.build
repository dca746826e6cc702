physics_sources = files(
  'bodies.c', 'contacts.c', 'flight.c', 'hull.c', 'objects.c', 'terrain.c', 'world.c',
)
physics_headers = files(
  'hull.h', 'pixel.h', 'skrov-physics.h', 'start.h', 'terrain.h', 'vector.h', 'world.h',
)
physics_libraries = both_libraries('skrov-physics', physics_sources,
  dependencies: libm,
  gnu_symbol_visibility: 'hidden',
  version: meson.project_version(),
  soversion: 0,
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
