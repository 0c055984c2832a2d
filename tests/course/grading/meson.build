program = executable('grading-tests',
  custom_target(output: 'grading_unit.cpp', depfile: 'grading_unit.d',
    command: [write_unit, 'tests/course/grading/*.cpp', 'tests/course/judging/tiny_course.cpp']),
  cpp_args: '-DDAYBREAK_BUILD_FOLDER="@0@"'.format(meson.project_build_root()),
  include_directories: tests_include,
  link_with: [course_fixture, catch_main],
  dependencies: [grade_library, catch2],
)
if not is_disabler(program)
  test('course-grading', program, suite: 'course', timeout: test_timeout,
    depends: [course_tool, grade_program])
endif
