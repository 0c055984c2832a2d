mutate_library = declare_dependency(
  link_with: static_library('course-mutate',
    custom_target(output: 'mutate_unit.cpp', depfile: 'mutate_unit.d',
      command: [write_unit, 'shared/course/mutate/*.cpp', '!shared/course/mutate/main.cpp']),
    dependencies: judge_library,
  ),
  dependencies: judge_library,
)
mutate_program = executable('course-mutate', 'main.cpp', dependencies: mutate_library)
