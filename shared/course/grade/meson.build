grading_packages = [
  dependency('libarchive', kwargs: optional),
  compiler.find_library('csv', has_headers: 'csv.h', required: false, disabler: true),
  pugixml,
]

grade_library = declare_dependency(
  link_with: static_library('course-grade',
    custom_target(output: 'grade_unit.cpp', depfile: 'grade_unit.d',
      command: [write_unit, 'shared/course/grade/**', 'shared/course/site/html.cpp',
                '!shared/course/grade/main.cpp']),
    dependencies: [judge_library, grading_packages],
  ),
  dependencies: [judge_library, grading_packages],
)
grade_program = executable('course-grade', 'main.cpp', dependencies: grade_library)
