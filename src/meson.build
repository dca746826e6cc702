# Each layer depends only on those before it.
subdir('physics')
subdir('level')
subdir('edit')
subdir('analysis')
subdir('render')
subdir('cli')
subdir('app')
