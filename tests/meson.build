# A test is a GLib test program:
#
#   test('name', executable('test-name', 'test-name.c', dependencies: support_dep),
#     suite: 'layer', kwargs: test_options)
#
# One that runs several threads also joins the suite `threads`, which CI runs under
# ThreadSanitizer. To add to the environment, copy `test_variables` and pass your own `env`.
test_variables = {
  'G_DEBUG': 'fatal-warnings,gc-friendly',
  'G_SLICE': 'always-malloc',
  'GIO_USE_VFS': 'local',
  'GSETTINGS_BACKEND': 'memory',
  'LANGUAGE': '',
  'LC_ALL': 'C.UTF-8',
  'SDL_AUDIODRIVER': 'none', # there is no such driver, so the tests are silent
}
test_options = {'env': test_variables, 'protocol': 'tap', 'timeout': windows ? 900 : 120}

subdir('support')

# The rest need X11 or a shell, or test what is the same on every system.
if windows
  foreach folder : ['physics', 'base', 'io', 'export', 'cli', 'windows']
    subdir(folder)
  endforeach
  subdir_done()
endif

test('layering',
  executable('test-layering', 'test-layering.c', dependencies: support_dep),
  args: meson.project_source_root() / 'src', suite: 'project', kwargs: test_options)

test('circles', files('test-circles.py'), args: meson.project_build_root(),
  depends: [skrov_cli, skrov], suite: 'project', protocol: 'tap')

subdir('physics')
subdir('base')
subdir('level')
subdir('paint')
subdir('io')
subdir('flight')
subdir('analysis')
subdir('edit')
subdir('render')
subdir('generate')
subdir('export')
subdir('session')
subdir('cli')
subdir('app')
subdir('programs')
subdir('released')
subdir('i18n')
subdir('install')
subdir('fuzz')
subdir('bench')
