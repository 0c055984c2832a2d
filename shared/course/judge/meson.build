# Compiling and running somebody's engine: the one path of check, grade, verify and mutate.
judge_library = declare_dependency(
  link_with: static_library('course-judge',
    custom_target(output: 'judge_unit.cpp', depfile: 'judge_unit.d',
      command: [write_unit, 'shared/course/judge/*.cpp']),
    cpp_args: [
      '-DDAYBREAK_COMPILER="@0@"'.format(compiler.cmd_array()[-1]),
      '-DDAYBREAK_LINKER_FLAG="@0@"'.format(''.join(fast_linker)),
    ],
    dependencies: lessons_library,
  ),
  dependencies: lessons_library,
)
