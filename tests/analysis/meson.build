analysis_support = static_library('skrov-test-analysis', 'plain-reach.c', 'stage.c',
  c_args: '-DSAMPLES_FOLDER="@0@"'.format(meson.project_source_root() / 'data/builtin'),
  dependencies: support_dep,
)

foreach name : ['autopilot', 'checks', 'reach']
  test(name,
    executable('test-' + name, 'test-@0@.c'.format(name),
      link_with: analysis_support, dependencies: [support_dep, analysis_dep]),
    suite: ['analysis', 'threads'], kwargs: test_options)
endforeach
