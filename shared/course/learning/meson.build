learning_program = executable('course-learning',
  custom_target(output: 'learning_unit.cpp', depfile: 'learning_unit.d',
    command: [write_unit, 'shared/course/learning/*.cpp']),
  dependencies: [check_library, merging_library],
)
