foreach name : ['bodies', 'hull', 'objects', 'reference', 'swept', 'terrain', 'tick']
  test(name, executable('test-' + name, 'test-@0@.c'.format(name), dependencies: support_dep),
    suite: 'physics', kwargs: test_options)
endforeach

test('missions',
  executable('test-missions', 'test-missions.c', dependencies: support_dep,
    link_args: '-Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc'),
  suite: 'physics', kwargs: test_options)

# A game may build the library with any optimisation, and must get the same flights. These objects
# come before the usual library, so the linker takes them instead.
foreach level : get_option('b_sanitize') == 'none' and not windows ? ['0', '3'] : []
  physics = static_library('skrov-physics-O' + level, physics_sources,
    override_options: ['optimization=' + level])
  test('reference-O' + level,
    executable('test-reference-O' + level, 'test-reference.c',
      objects: physics.extract_all_objects(recursive: false), dependencies: support_dep),
    suite: 'physics', kwargs: test_options)
endforeach

# A sanitized library cannot be loaded by a plain program.
if get_option('b_sanitize') == 'none' and not windows
  test('installed-library', find_program('test-installed-library.sh'),
    args: [meson.project_source_root(), meson.project_build_root()],
    depends: physics_libraries, suite: 'physics', kwargs: test_options)
endif
