under_xvfb = find_program('under-xvfb')
screen = static_library('skrov-test-screen', 'screen.c',
  dependencies: app_dep.partial_dependency(compile_args: true, includes: true),
)

foreach name, helpers : {'first-minutes': [], 'keys': [], 'random-walk': 'entrances.c', 'window': []}
  source = 'test-@0@.c'.format(name)
  program = executable('test-' + name, source, helpers,
    link_with: screen, dependencies: [app_dep, support_dep])

  # Each case is a test with a display of its own, so that they run side by side. The cases are the
  # strings in main() that start with a slash.
  cases = []
  foreach text : import('fs').read(source).split('int main(')[1].split('"')
    cases += text.startswith('/') ? text : []
  endforeach
  assert(cases.length() > 0, source + ' names no case in main()')

  foreach case : cases
    # GTK 4.8's file chooser leaks what worker threads read of a folder, and no suppression can
    # tell those blocks from Skrov's.
    leaks = case.startswith('/chooser/') ? {'LSAN_OPTIONS': 'detect_leaks=0'} : {}
    test(case.substring(1), under_xvfb,
      args: [program, '-p', case],
      depends: [skrov, compiled_schemas, manual],
      env: test_variables + {'SKROV': skrov.full_path()} + leaks,
      priority: name == 'random-walk' ? 10 : 0,
      protocol: 'tap',
      suite: ['app', name],
      timeout: name == 'random-walk' ? 480 : 240,
    )
  endforeach
endforeach
