edit_library = static_library('skrov-edit',
  'paint.c',
  dependencies: level_dep,
)

edit_dep = declare_dependency(link_with: edit_library, dependencies: level_dep)
