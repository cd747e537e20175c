find_package(benchmark REQUIRED)

add_executable(benchmarks)
triptych_sources(benchmarks ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(benchmarks PRIVATE app_catalogue benchmark::benchmark)
add_dependencies(benchmarks triptych)
target_compile_definitions(benchmarks PRIVATE
  TRIPTYCH_PROGRAM="$<TARGET_FILE:triptych>" TRIPTYCH_SOURCE="${PROJECT_SOURCE_DIR}")
triptych_uses_qt(benchmarks)
