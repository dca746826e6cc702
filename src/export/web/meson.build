# The physics for the web page. Without the toolchain the module is empty, and the export says so.
wasm_flags = [
  '--target=wasm32-wasi', '-std=c17', '-D_DEFAULT_SOURCE', '-O2', '-ffp-contract=off',
  '-fvisibility=hidden', '-nostartfiles', '-Wl,--no-entry,--export-dynamic,--strip-all',
  '-I' + meson.project_source_root() / 'src',
]
wasm_sources = [files('runs.c', 'wasm-level.c', 'wasm.c'), physics_sources, portable_flight_sources,
  portable_sound_sources]
clang = find_program('clang', native: true, required: get_option('web'))
has_web = clang.found() and run_command(clang, wasm_flags, '-O0', wasm_sources,
  '-o', meson.current_build_dir() / 'probe.wasm', check: get_option('web').enabled()).returncode() == 0
summary('web export (needs clang, lld and wasi-libc)', has_web, bool_yn: true)

physics_wasm = custom_target(
  input: wasm_sources,
  output: 'physics.wasm',
  depend_files: files('level-data.h', 'runs.h', 'wasm-level.h') + physics_headers +
    portable_flight_headers + portable_sound_headers,
  command: has_web ? [clang, wasm_flags, '@INPUT@', '-o', '@OUTPUT@'] : ['cp', '/dev/null', '@OUTPUT@'],
)
web_resources = gnome.compile_resources('web-resources', 'web.gresource.xml',
  c_name: 'skrov_web',
  dependencies: physics_wasm,
)
# Never linked. It is built so that the warnings and the linter see it.
static_library('skrov-wasm-check', 'wasm-level.c', 'wasm.c', dependencies: physics_dep)
