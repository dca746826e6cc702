zlib = dependency('zlib', include_type: 'system')

support_library = static_library('skrov-test-support',
  'csv.c',
  'drawing.c',
  'editing.c',
  'fixtures.c',
  'games.c',
  'levels.c',
  'plain-flight.c',
  'plain-png.c',
  'scenes.c',
  'scratch.c',
  windows ? 'system-windows.c' : 'system-posix.c',
  c_args: '-DFIXTURES_FOLDER="@0@"'.format(meson.project_source_root() / 'tests/fixtures'),
  dependencies: [session_dep, zlib],
)

# Always compiled, so that it is always checked, but linked only where it is needed.
glib_tsan = static_library('skrov-glib-tsan', 'glib-tsan.c', dependencies: gio)
tsan_dep = []
if get_option('b_sanitize') == 'thread'
  tsan_dep = declare_dependency(
    link_whole: glib_tsan,
    link_args: '-Wl,--wrap=g_mutex_lock,--wrap=g_mutex_unlock,--wrap=g_atomic_rc_box_release_full,'
      + '--wrap=g_task_new,--wrap=g_task_run_in_thread',
  )
endif

support_dep = declare_dependency(
  link_with: support_library,
  compile_args: [
    '-DSANITIZED=@0@'.format((get_option('b_sanitize') != 'none').to_int()),
    '-DON_WINDOWS=@0@'.format(windows.to_int()),
  ],
  include_directories: include_directories('..'),
  dependencies: [session_dep, zlib, tsan_dep],
)
