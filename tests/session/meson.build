foreach name : ['analysis-runner', 'file-sync', 'flight-controller', 'pack-document', 'session']
  test('session-' + name, executable('test-' + name, 'test-@0@.c'.format(name), dependencies: support_dep),
    suite: ['session', 'threads'], kwargs: test_options)
endforeach

test('session-playtest-runner',
  executable('test-playtest-runner', 'test-playtest-runner.c', dependencies: support_dep),
  suite: ['session', 'threads'], kwargs: test_options)

foreach name : ['keymap', 'preferences', 'review', 'view'] + (sdl.found() ? ['gamepad', 'sound'] : [])
  test('session-' + name, executable('test-' + name, 'test-@0@.c'.format(name), dependencies: support_dep),
    depends: compiled_schemas, suite: 'session', kwargs: test_options)
endforeach

# So that the compiler and the linter see both.
if sdl.found()
  static_library('gamepads-none-check', '../../src/input/gamepads-none.c')
  static_library('speaker-none-check', '../../src/sound/speaker-none.c', dependencies: physics_dep)
endif
