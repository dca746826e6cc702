generate_dependencies = [render_dep]
generate_library = static_library('skrov-generate',
  'generator.c',
  'order-list.c',
  'order.c',
  'proposals.c',
  'sketch.c',
  'style.c',
  'styles/canyon.c',
  'styles/cave.c',
  'styles/islands.c',
  'styles/maze.c',
  'styles/station.c',
  'tweaks.c',
  dependencies: generate_dependencies,
)
generate_dep = declare_dependency(link_with: generate_library, dependencies: generate_dependencies)
