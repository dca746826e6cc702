# Adds precompiled headers to the dependencies `gio` and `gtk`. Meson's own `c_pch` would compile
# them anew for each test program, which costs more than it saves, so all targets share these two.
#
# GCC takes the first precompiled.h.gch in the include path that suits its flags. If none does, it
# reads the empty one in fallback/. So does clang-tidy, which thus notices a missing #include.
for_gio = static_library('for-gio', 'empty.c', c_pch: 'pch/precompiled.h', dependencies: gio)
for_gtk = static_library('for-gtk', 'empty.c', c_pch: 'pch/precompiled.h', dependencies: gtk)

# Meson waits for generated headers before it compiles, and so for what this one depends on.
ready = custom_target(output: 'precompiled-ready.h', command: ['touch', '@OUTPUT@'],
  depends: [for_gio, for_gtk])

gio = declare_dependency(
  dependencies: gio,
  sources: ready,
  compile_args: [
    '-includeprecompiled.h',
    '-I' + for_gio.full_path() + '.p',
    '-idirafter' + meson.current_source_dir() / 'fallback',
    '-Wno-invalid-pch',
  ],
)
# -iquote comes before -I.
gtk = declare_dependency(dependencies: gtk, compile_args: '-iquote' + for_gtk.full_path() + '.p')
