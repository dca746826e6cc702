cli_test_options = test_options + {
  'env': test_variables + {'SKROV_CLI': skrov_cli.full_path()},
  'depends': [skrov_cli, catalogs],
}
cli_runner = static_library('skrov-test-run', 'run.c', dependencies: support_dep)

foreach name : ['analysis-commands', 'commands', 'conduct', 'export', 'games', 'look', 'mission-files', 'output-guard', 'outputs', 'pack', 'pictures', 'playtest-pack', 'reported', 'slips']
  test('cli-' + name,
    executable('test-' + name, 'test-@0@.c'.format(name),
      link_with: cli_runner, dependencies: support_dep),
    suite: 'cli', kwargs: cli_test_options)
endforeach
