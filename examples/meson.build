executable('land', 'land.c',
  include_directories: include_directories('../src/physics'),
  dependencies: [physics_dep, png],
)

sdl_image = dependency('SDL2_image', required: false, include_type: 'system')
if sdl_image.found()
  executable('lander', 'sdl/lander.c', dependencies: [skrov_physics_dep, sdl_image])
endif
