# With -Dfuzz=true these are libFuzzer programs. Otherwise they are tests that replay the files in
# inputs/, which are the fuzzers' seeds and all that they have found.
foreach name : [
  'flight', 'lev', 'level', 'pack', 'profile', 'recordings', 'recovery', 'replay', 'settings',
  'sprite', 'theme',
]
  sources = ['fuzz-@0@.c'.format(name), 'target.c']
  if get_option('fuzz')
    executable('fuzz-' + name, sources, dependencies: support_dep, link_args: '-fsanitize=fuzzer')
  else
    test('fuzz-' + name,
      executable('fuzz-' + name, sources, 'replay-inputs.c', dependencies: support_dep),
      args: meson.current_source_dir() / 'inputs' / name, suite: 'fuzz', kwargs: test_options)
  endif
endforeach
