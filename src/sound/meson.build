# These are compiled into the web page too.
portable_sound_sources = files('listener.c', 'synthesiser.c')
portable_sound_headers = files('listener.h', 'synthesiser.h')

sound_library = static_library('skrov-sound',
  portable_sound_sources,
  sdl.found() ? 'speaker-sdl.c' : 'speaker-none.c',
  dependencies: [flight_dep, sdl],
)
sound_dep = declare_dependency(link_with: sound_library, dependencies: sdl)
