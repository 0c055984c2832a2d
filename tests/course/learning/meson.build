# These run the two programs themselves, which spares each command a look at the build.
program = executable('learning-tests',
  custom_target(output: 'learning_unit.cpp', depfile: 'learning_unit.d',
    command: [write_unit, 'tests/course/learning/*.cpp']),
  cpp_args: '-DDAYBREAK_BUILD_FOLDER="@0@"'.format(meson.project_build_root()),
  include_directories: tests_include,
  link_with: [course_fixture, catch_main],
  dependencies: [authoring_library, catch2],
)
if not is_disabler(program)
  test('course-learning', program, suite: 'course', timeout: test_timeout,
    depends: [course_tool, learning_program, authoring_program])
endif
