paint_dependencies = [level_dep]
paint_library = static_library('skrov-paint',
  'air.c',
  'backdrop.c',
  'fill.c',
  'form.c',
  'guess.c',
  'import.c',
  'kinds.c',
  'mapping.c',
  'paint-standard.c',
  'paint.c',
  'raster.c',
  'reshape.c',
  'roughen.c',
  'shrink.c',
  dependencies: paint_dependencies,
)
paint_dep = declare_dependency(link_with: paint_library, dependencies: paint_dependencies)
