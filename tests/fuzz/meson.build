# With -Dfuzz=true these are libFuzzer programs. Otherwise they are tests that replay the files in
# inputs/, which are the fuzzers' seeds and all that they have found.
fuzz_support = static_library('skrov-test-fuzz',
  'target.c', get_option('fuzz') ? [] : 'replay-inputs.c', dependencies: support_dep)

foreach name : [
  'flight', 'layers', 'lev', 'level', 'outputs', 'pack', 'profile', 'recordings', 'recovery', 'replay',
  'settings', 'shapes', 'sprite', 'theme',
]
  program = executable('fuzz-' + name, 'fuzz-@0@.c'.format(name), link_whole: fuzz_support,
    dependencies: support_dep, link_args: get_option('fuzz') ? '-fsanitize=fuzzer' : [])
  if not get_option('fuzz')
    test('fuzz-' + name, program,
      args: meson.current_source_dir() / 'inputs' / name, suite: 'fuzz', kwargs: test_options)
  endif
endforeach
