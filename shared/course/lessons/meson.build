# Lessons as their READMEs describe them, and the reading of C++ that this takes.
lessons_library = declare_dependency(
  link_with: static_library('course-lessons',
    custom_target(output: 'lessons_unit.cpp', depfile: 'lessons_unit.d',
      command: [write_unit, 'shared/course/source/*.cpp', 'shared/course/lessons/*.cpp']),
    dependencies: course_library,
  ),
  dependencies: course_library,
)
