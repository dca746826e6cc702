# The icon, the manifest and the version, which are compiled into both programs.
icon = custom_target(
  input: ['make-icon.py', '../icons' / app_id + '.svg'], output: 'skrov.ico',
  command: [python, '@INPUT0@', find_program('rsvg-convert', native: true), '@INPUT1@', '@OUTPUT@'],
)
program_resources = import('windows').compile_resources(
  configure_file(input: 'skrov.rc.in', output: 'skrov.rc', configuration: {
    'VERSION': meson.project_version(),
    'NUMBERS': meson.project_version().replace('.', ','),
  }),
  depends: icon, depend_files: 'skrov.manifest', include_directories: include_directories('.'),
)
