project('skrov', 'c',
  version: '0.1.0',
  license: 'MIT',
  meson_version: '>= 1.0',
  # Without b_staticpic, libraries and programs have the same flags and can share precompiled headers.
  default_options: ['c_std=c17', 'warning_level=2', 'buildtype=debugoptimized', 'b_staticpic=false'],
)

cc = meson.get_compiler('c')
windows = host_machine.system() == 'windows'
app_id = 'org.skrov.Skrov'

add_project_arguments(
  # A fused multiply-add rounds once where the game rounds twice, and changes every flight.
  '-ffp-contract=off',
  '-fno-math-errno',
  windows ? '-D_USE_MATH_DEFINES' : '-D_DEFAULT_SOURCE',
  '-DG_LOG_DOMAIN="skrov"',
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74',
  '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
  '-DGDK_VERSION_MAX_ALLOWED=GDK_VERSION_4_8',
  cc.get_supported_arguments(
    '-Wshadow', '-Wstrict-prototypes', '-Wmissing-prototypes', '-Wformat=2', '-Wvla', '-Wundef',
    '-Wno-unused-parameter', '-Wno-missing-field-initializers',
  ),
  language: 'c',
)

if windows
  # Or a sine and a cosine of one angle become a call of mingw's sincos(), and not of the game's own.
  add_project_arguments('-fno-builtin-sin', '-fno-builtin-sinf', '-fno-builtin-cos', '-fno-builtin-cosf',
    language: 'c')
  # Every thread gets as much as on Linux, instead of 2 MiB.
  add_project_link_arguments('-Wl,--stack,8388608', language: 'c')
endif

if get_option('fuzz')
  add_project_arguments('-fsanitize=fuzzer-no-link', '-fno-sanitize-recover=all', language: 'c')
endif

libm = cc.find_library('m', required: false)
source_includes = include_directories('.', 'src')
# A game needs only the library, and none of what the editor depends on.
if meson.is_subproject() or not get_option('editor')
  subdir('src/physics')
  if meson.is_cross_build() and windows and get_option('tests') and not meson.is_subproject()
    subdir('tests/windows/dll')
  endif
  subdir_done()
endif

gnome = import('gnome')
i18n = import('i18n')
gio = dependency('gio-2.0', version: '>= 2.74', include_type: 'system')
json = dependency('json-glib-1.0', version: '>= 1.6', include_type: 'system')
png = dependency('libpng', version: '>= 1.6', include_type: 'system')
pixbuf = dependency('gdk-pixbuf-2.0', include_type: 'system')
cairo = dependency('cairo', include_type: 'system')
pangocairo = dependency('pangocairo', include_type: 'system')
sdl = dependency('sdl2', version: '>= 2.0.14', required: get_option('gamepad'), include_type: 'system')
if windows and sdl.found()
  # Its own flags would put SDL in charge of main(), and take the console from every program.
  sdl = declare_dependency(
    compile_args: ['-DSDL_MAIN_HANDLED', '-isystem' + sdl.get_variable('includedir') / 'SDL2'],
    link_args: ['-L' + sdl.get_variable('libdir'), '-lSDL2'],
  )
endif
gtk = declare_dependency(dependencies: [
  dependency('gtk4', version: '>= 4.8', include_type: 'system'),
  dependency('libadwaita-1', version: '>= 1.2', include_type: 'system'),
])

config = configuration_data()
config.set_quoted('SKROV_APP_ID', app_id)
config.set_quoted('SKROV_VERSION', meson.project_version())
config.set_quoted('SKROV_PREFIX', get_option('prefix'))
config.set_quoted('SKROV_DATADIR', get_option('prefix') / get_option('datadir'))
config.set_quoted('SKROV_LOCALEDIR', get_option('prefix') / get_option('localedir'))
config.set_quoted('GETTEXT_PACKAGE', meson.project_name())
configure_file(output: 'skrov-config.h', configuration: config)

if get_option('tests') and get_option('b_pch') and cc.get_id() == 'gcc'
  subdir('precompiled')
endif
subdir('po')
subdir('data')
subdir('src')

# All that the editor needs to run from the build folder.
alias_target('editor', skrov, catalogs, compiled_schemas, manual)
alias_target('command-line', skrov_cli, catalogs)
# All that is installed, and no test.
alias_target('installed', skrov, skrov_cli, physics_libraries.get_shared_lib(),
  physics_libraries.get_static_lib(), catalogs, manual, desktop_file, metainfo_file)

if get_option('tests')
  subdir('examples')
  subdir('tests')
endif
