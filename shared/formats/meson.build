formats_packages = [json, pugixml, zlib, zstd]
formats_unit = custom_target(output: 'formats_unit.cpp', depfile: 'formats_unit.d',
  command: [write_unit, 'shared/formats/**'])

formats = declare_dependency(
  link_with: static_library('formats', formats_unit, dependencies: [platform_core, formats_packages]),
  dependencies: [platform_core, formats_packages],
)
