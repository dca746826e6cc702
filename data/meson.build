builtin_resources = gnome.compile_resources('builtin-resources', 'builtin.gresource.xml',
  c_name: 'skrov_builtin',
)

# For running from the build tree.
compiled_schemas = gnome.compile_schemas(build_by_default: true, depend_files: app_id + '.gschema.xml')

icon_resources = gnome.compile_resources('icon-resources', 'icons.gresource.xml',
  c_name: 'skrov_icons',
  source_dir: 'icons',
)

datadir = get_option('datadir')
desktop_file = i18n.merge_file(
  input: app_id + '.desktop.in', output: '@BASENAME@', type: 'desktop', po_dir: '../po',
  install: true, install_dir: datadir / 'applications',
)
metainfo_file = i18n.merge_file(
  input: app_id + '.metainfo.xml.in', output: '@BASENAME@', po_dir: '../po',
  install: true, install_dir: datadir / 'metainfo',
)
install_data(app_id + '.gschema.xml', install_dir: datadir / 'glib-2.0/schemas')
install_data('icons' / app_id + '.svg', install_dir: datadir / 'icons/hicolor/scalable/apps')
install_data('icons' / app_id + '-symbolic.svg', install_dir: datadir / 'icons/hicolor/symbolic/apps')
# The first python3 in the path may be one of the user's own, without the system's modules.
python = find_program('python3')
if run_command(python, '-c', 'import markdown', check: false).returncode() != 0
  python = find_program('/usr/bin/python3')
  assert(run_command(python, '-c', 'import markdown', check: false).returncode() == 0,
    'The manual needs Python-Markdown, which Debian calls python3-markdown')
endif
# Not under doc/, which some systems leave out of their packages.
manual = custom_target('manual',
  command: [python, '@INPUT0@', meson.project_source_root() / 'docs', '@OUTPUT@', '@DEPFILE@'],
  input: ['manual/make-manual.py', 'manual/template.html'], output: 'manual.html', depfile: 'manual.d',
  build_by_default: true, install: true, install_dir: datadir / 'skrov',
)
program_resources = []
if windows
  subdir('windows')
endif

install_man('man/skrov.1', 'man/skrov-cli.1')
# One script serves both programs, and bash-completion looks for it by the program's name.
install_data('completion.bash', 'completion.bash',
  rename: ['skrov', 'skrov-cli'], install_dir: datadir / 'bash-completion/completions',
)

# Meson leaves these to the package manager when DESTDIR is set.
gnome.post_install(
  glib_compile_schemas: true,
  gtk_update_icon_cache: find_program('gtk4-update-icon-cache', 'gtk-update-icon-cache',
    required: false).found(),
  update_desktop_database: find_program('update-desktop-database', required: false).found(),
)
