level_dependencies = [base_dep, png]
level_library = static_library('skrov-level',
  'colours.c',
  'fields.c',
  'flight-hash.c',
  'islands.c',
  'level.c',
  'patch.c',
  'plane.c',
  'png-info.c',
  'remap.c',
  'scene.c',
  'settings.c',
  'sprite.c',
  'stencil.c',
  'tile.c',
  dependencies: level_dependencies,
)
level_dep = declare_dependency(link_with: level_library, dependencies: level_dependencies)
