under_xvfb = find_program('under-xvfb')
screen = static_library('skrov-test-screen', 'screen.c',
  dependencies: app_dep.partial_dependency(compile_args: true, includes: true),
)

window_test = executable('test-window', 'test-window.c',
  link_with: screen, dependencies: [app_dep, support_dep])
keys_test = executable('test-keys', 'test-keys.c',
  link_with: screen, dependencies: [app_dep, support_dep])
random_walk = executable('test-random-walk', 'test-random-walk.c',
  link_with: screen, dependencies: [app_dep, support_dep])

foreach name, run : {
  'window': {'args': [window_test, '-p', '/window']},
  # GTK 4.8's file chooser leaks what worker threads read of a folder, and no suppression can
  # tell those blocks from Skrov's. So its tests run apart, with every check but that for leaks.
  'window-chooser': {
    'args': [window_test, '-p', '/chooser'],
    'env': {'LSAN_OPTIONS': 'detect_leaks=0'},
  },
  'keys': {'args': [keys_test]},
  'random-walk': {'args': [random_walk]},
}
  test(name, under_xvfb,
    args: run['args'],
    depends: [skrov, compiled_schemas],
    env: test_variables + {'SKROV': skrov.full_path()} + run.get('env', {}),
    protocol: 'tap',
    # They take longest, so they start first.
    priority: 10,
    suite: 'app',
    timeout: 240,
  )
endforeach
