formats_packages = [json, pugixml, zlib, zstd]
formats_unit = custom_target(output: 'formats_unit.cpp', depfile: 'formats_unit.d',
  command: [write_unit, 'shared/formats/**'])

formats_library = static_library('formats', formats_unit,
  dependencies: [platform_core, formats_packages],
)
formats = declare_dependency(
  link_with: formats_library,
  dependencies: [platform_core, formats_packages],
)
