export_dependencies = [generate_dep]
export_library = static_library('skrov-export',
  'pack-report.c',
  'summary.c',
  dependencies: export_dependencies,
)
export_dep = declare_dependency(link_with: export_library, dependencies: export_dependencies)
