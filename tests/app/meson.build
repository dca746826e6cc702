under_xvfb = find_program('under-xvfb')
screen = static_library('skrov-test-screen', 'screen.c',
  dependencies: app_dep.partial_dependency(compile_args: true, includes: true),
)

foreach name : ['window', 'random-walk']
  test(name, under_xvfb,
    args: executable('test-' + name, 'test-' + name + '.c',
      link_with: screen,
      dependencies: [app_dep, support_dep],
    ),
    depends: [skrov, compiled_schemas],
    env: test_variables + {'SKROV': skrov.full_path()},
    protocol: 'tap',
    # They take longest, so they start first.
    priority: 10,
    suite: 'app',
    timeout: 240,
  )
endforeach
