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
if(MSVC)
  target_sources(triptych PRIVATE ${PROJECT_SOURCE_DIR}/packaging/utf8.manifest)
endif()
