# A benchmark prints each figure as a ratio to a baseline that is measured in the same run:
#
#   benchmark('name', executable('bench-name', 'bench-name.c', dependencies: bench_dep),
#     kwargs: bench_options)
bench_options = {'env': {'LC_ALL': 'C.UTF-8'}, 'timeout': 600, 'verbose': true}

bench_dep = declare_dependency(
  link_with: static_library('skrov-bench', 'timing.c', dependencies: gio),
  dependencies: support_dep,
)

foreach name : ['files', 'large', 'missions', 'objects', 'pilots', 'ticks']
  benchmark(name, executable('bench-' + name, 'bench-@0@.c'.format(name), dependencies: bench_dep),
    kwargs: bench_options)
endforeach

benchmark('analysis',
  executable('bench-analysis', 'bench-analysis.c', dependencies: bench_dep),
  args: [skrov_cli, files('bench-analysis-pygame.py')], kwargs: bench_options)

benchmark('editing',
  executable('bench-editing', 'bench-editing.c', dependencies: bench_dep),
  kwargs: bench_options)

benchmark('packs', executable('bench-packs', 'bench-packs.c', dependencies: bench_dep),
  args: skrov_cli, kwargs: bench_options)

benchmark('outline', executable('bench-outline', 'bench-outline.c', dependencies: bench_dep),
  args: files('bench-outline-skimage.py'), kwargs: bench_options)

benchmark('web', find_program('bench-web.py'), depends: skrov_cli,
  kwargs: bench_options + {'env': script_options['env']})

box2d = cc.find_library('box2d', required: false)
if box2d.found() and add_languages('cpp', native: false, required: false)
  benchmark('swept',
    executable('bench-swept', 'bench-swept.c', 'box2d-flight.cpp', dependencies: [bench_dep, box2d]),
    kwargs: bench_options)
endif
