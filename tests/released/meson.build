released_header = include_directories('../fixtures/released')

# As a game that was built then would: the old header, and today's shared library.
released_land = executable('released-land', '../fixtures/released/land.c',
  include_directories: released_header,
  link_with: physics_libraries.get_shared_lib(),
  dependencies: png,
)

layouts = []
foreach name, header : {
  'first': released_header,
  'second': include_directories('../fixtures/released/b20d955'),
  'current': include_directories('../../src/physics'),
}
  layouts += static_library('skrov-layout-' + name, 'layout.c',
    c_args: '-DLAYOUT=@0@_layout'.format(name), include_directories: header)
endforeach

test('released',
  executable('test-released', 'test-released.c',
    link_with: [layouts, cli_runner], dependencies: support_dep),
  depends: [skrov_cli, released_land, compiled_schemas],
  env: test_variables + {
    'SKROV_CLI': skrov_cli.full_path(),
    'RELEASED_LAND': released_land.full_path(),
  },
  protocol: 'tap',
  suite: 'project',
  timeout: 120,
)
