under_xvfb = find_program('under-xvfb')
screen = static_library('skrov-test-screen', 'screen.c',
  dependencies: app_dep.partial_dependency(compile_args: true, includes: true),
)

programs = {}
foreach name : ['first-minutes', 'keys', 'random-walk', 'window']
  programs += {name: executable('test-' + name, 'test-@0@.c'.format(name),
    link_with: screen, dependencies: [app_dep, support_dep])}
endforeach

foreach name, run : {
  'window': {'args': [programs['window'], '-p', '/window']},
  # GTK 4.8's file chooser leaks what worker threads read of a folder, and no suppression can
  # tell those blocks from Skrov's. So its tests run apart, with every check but that for leaks.
  'window-chooser': {
    'args': [programs['window'], '-p', '/chooser'],
    'env': {'LSAN_OPTIONS': 'detect_leaks=0'},
  },
  'first-minutes': {'args': [programs['first-minutes']]},
  'keys': {'args': [programs['keys']]},
  'random-walk': {'args': [programs['random-walk']]},
}
  test(name, under_xvfb,
    args: run['args'],
    depends: [skrov, compiled_schemas, manual],
    env: test_variables + {'SKROV': skrov.full_path()} + run.get('env', {}),
    protocol: 'tap',
    # They take longest, so they start first.
    priority: 10,
    suite: 'app',
    timeout: 240,
  )
endforeach
