executable('land', 'land.c',
  include_directories: include_directories('../src/physics'),
  dependencies: [physics_dep, png],
)
