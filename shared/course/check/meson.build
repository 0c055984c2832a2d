# Part of the tool itself, since a second program would add to the wait after every save.
check_library = declare_dependency(
  link_with: static_library('course-check',
    custom_target(output: 'check_unit.cpp', depfile: 'check_unit.d',
      command: [write_unit, 'shared/course/check/*.cpp']),
    dependencies: judge_library,
  ),
  dependencies: judge_library,
)

# Apart, so that the tool does not load SDL.
executable('draw-marks', 'draw/main.cpp',
  include_directories: include_directories('../../../tests'),
  dependencies: [platform_sdl, json],
)
