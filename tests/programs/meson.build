# Tests by the programs that levels are made for. Without one, its tests report a skip.
test('luola-plays', under_xvfb,
  args: executable('test-luola-plays', 'test-luola-plays.c', dependencies: support_dep),
  priority: 5, suite: 'programs', kwargs: test_options + {'timeout': 240})

script_options = cli_test_options + {
  'env': test_variables + {'SKROV_CLI': skrov_cli.full_path(), 'PYTHONDONTWRITEBYTECODE': '1'},
  'timeout': 240,
}
foreach name : has_web ? ['engines', 'library', 'people', 'web'] : ['engines', 'people']
  test(name, find_program('test-@0@.py'.format(name)), priority: 5, suite: 'programs',
    kwargs: script_options)
endforeach

test('desktop', under_xvfb, args: files('test-desktop.py'), depends: [skrov, compiled_schemas],
  env: script_options['env'] + {'SKROV': skrov.full_path()},
  priority: 5, protocol: 'tap', suite: 'programs', timeout: 240)

# test-library.py builds these in its own ways. Here the warnings and the linter see them.
static_library('long-flights-check', '../physics/long-flights.c', dependencies: skrov_physics_dep)
if sdl_image.found()
  static_library('sdl-keyboard-check', 'sdl-keyboard.c', dependencies: sdl_image)
endif
