find_package(CLI11 REQUIRED)

# The list of pages, which the tests and benchmarks share with the program.
add_library(app_catalogue STATIC)
triptych_sources(app_catalogue catalogue)
target_link_libraries(app_catalogue PUBLIC ui_shell ui_hats ui_hex ui_three_player)
triptych_uses_qt(app_catalogue)

add_executable(triptych ${CMAKE_CURRENT_SOURCE_DIR}/main.cpp)
triptych_sources(triptych cli)
target_link_libraries(triptych PRIVATE app_catalogue CLI11::CLI11)
triptych_uses_qt(triptych)
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  # The system's own C++ library may be older than GCC 16's.
  target_link_options(triptych PRIVATE "$<$<CONFIG:Release>:-static-libstdc++;-static-libgcc>")
endif()
if(WIN32)
  set(here ${PROJECT_SOURCE_DIR}/packaging/windows)
  configure_file(${here}/triptych.rc.in triptych.rc @ONLY)
  target_sources(triptych PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/triptych.rc)
  set_target_properties(triptych PROPERTIES WIN32_EXECUTABLE ON qt_no_entrypoint ON)

  add_executable(terminal_launcher ${here}/terminal_launcher.cpp)
  triptych_sources(terminal_launcher)
  set_target_properties(terminal_launcher PROPERTIES OUTPUT_NAME triptych SUFFIX .com)
endif()
