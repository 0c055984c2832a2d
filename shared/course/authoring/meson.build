authoring_needs = [check_library, merging_library, platform_sdl]
authoring_library = declare_dependency(
  link_with: static_library('course-authoring',
    custom_target(output: 'authoring_unit.cpp', depfile: 'authoring_unit.d',
      command: [write_unit, 'shared/course/authoring/**', '!shared/course/authoring/main.cpp']),
    dependencies: authoring_needs,
  ),
  dependencies: authoring_needs,
)
authoring_program = executable('course-authoring', 'main.cpp', dependencies: authoring_library)
