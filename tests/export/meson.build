test('flight-code', executable('test-flight-code', 'test-flight-code.c', dependencies: support_dep),
  suite: 'export', kwargs: test_options)

test('runs', executable('test-runs', 'test-runs.c', dependencies: support_dep),
  suite: 'export', kwargs: test_options)

# GEOS is only the judge of the outlines.
geos = dependency('geos', include_type: 'system', required: false)
if geos.found()
  test('outline', executable('test-outline', 'test-outline.c', dependencies: [support_dep, geos]),
    suite: 'export', kwargs: test_options)
endif

test('export-interrupted',
  executable('test-interrupted-export', 'test-interrupted-export.c', dependencies: [support_dep, fault_dep]),
  suite: 'export', priority: windows.to_int(), kwargs: test_options)
