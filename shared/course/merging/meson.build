merging_library = declare_dependency(
  link_with: static_library('course-merging',
    custom_target(output: 'merging_unit.cpp', depfile: 'merging_unit.d',
      command: [write_unit, 'shared/course/merging/*.cpp']),
    dependencies: lessons_library,
  ),
  dependencies: lessons_library,
)
