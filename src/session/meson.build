session_dependencies = [export_dep]
session_library = static_library('skrov-session',
  'analysis-runner.c',
  'autosave.c',
  'file-sync.c',
  'flight-controller.c',
  'flight-history.c',
  'level-job.c',
  'pack-document.c',
  'pack-row.c',
  'pack-writing.c',
  'playtest-runner.c',
  'preferences.c',
  'replay-jobs.c',
  'session.c',
  'view.c',
  dependencies: session_dependencies,
)
session_dep = declare_dependency(link_with: session_library, dependencies: session_dependencies)
