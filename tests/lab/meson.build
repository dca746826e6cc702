lab_scenes = static_library('skrov-test-scenes', 'scenes.c', dependencies: support_dep)

foreach name : ['clock', 'hull', 'landing', 'timeline', 'track']
  test('lab-' + name,
    executable('test-' + name, 'test-' + name + '.c',
      link_with: lab_scenes, dependencies: [support_dep, analysis_dep]),
    suite: 'lab', kwargs: test_options)
endforeach
