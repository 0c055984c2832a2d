# Each folder here is one program, `tests/course/FOLDER-tests`, made of all its .cpp files.
# Beside it is what it needs, apart from the tool and its library.
course_tests = {
  'base': [],
  'judging': [check_library, mutate_library],
  'projects': [lessons_library],
  'stages': [lessons_library],
}

course_fixture = static_library('course-fixture', 'fixture/scratch_course.cpp',
  cpp_args: '-DDAYBREAK_BUILD_FOLDER="@0@"'.format(meson.project_build_root()),
  include_directories: tests_include,
  dependencies: course_library,
)

foreach folder, needs : course_tests
  program = executable(folder + '-tests',
    custom_target(output: folder + '_unit.cpp', depfile: folder + '_unit.d',
      command: [write_unit, 'tests/course' / folder / '*.cpp']),
    include_directories: tests_include,
    link_with: [course_fixture, catch_main],
    dependencies: [course_library, catch2, needs],
  )
  test('course-' + folder, program, suite: 'course', depends: course_tool, timeout: 1800)
endforeach

subdir('learning')
subdir('grading')
