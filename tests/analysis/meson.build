analysis_support = static_library('skrov-test-analysis', 'plain-reach.c', 'rooms.c',
  c_args: '-DSAMPLES_FOLDER="@0@"'.format(meson.project_source_root() / 'data/builtin'),
  dependencies: support_dep,
)

# Each program, with the test of it that is enough to show a race.
foreach name, threaded : {
  'autopilot': '/autopilot/improves-until-cancelled',
  'checks': '/checks/fixes-restore-the-clean-level',
  'incremental': '/analysis/redoes-only-what-is-near-a-dab',
  'playtest': '/playtest/every-run-is-a-replay-that-hands-could-make',
  'reach': '/sweep/covers-the-room-and-nothing-beyond',
}
  program = executable('test-' + name, 'test-@0@.c'.format(name),
    link_with: analysis_support, dependencies: support_dep)
  test(name, program, args: ['-s', threaded], suite: 'analysis', kwargs: test_options)
  test(name + '-threads', program, args: ['-p', threaded], suite: ['analysis', 'threads'],
    kwargs: test_options)
endforeach

foreach name : ['fairness', 'hull-report', 'mission-pilots', 'mission-proofs', 'pilots', 'swept-levels']
  test(name, executable('test-' + name, 'test-@0@.c'.format(name), dependencies: support_dep),
    suite: 'analysis', kwargs: test_options)
endforeach
