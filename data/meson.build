builtin_resources = gnome.compile_resources('builtin-resources', 'builtin.gresource.xml',
  c_name: 'skrov_builtin',
)

install_data(app_id + '.gschema.xml', install_dir: get_option('datadir') / 'glib-2.0/schemas')
# For running from the build tree.
compiled_schemas = gnome.compile_schemas(build_by_default: true, depend_files: app_id + '.gschema.xml')

icon_resources = gnome.compile_resources('icon-resources', 'icons.gresource.xml',
  c_name: 'skrov_icons',
  source_dir: 'icons',
)
