add_executable(fuzzer)
triptych_sources(fuzzer ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(fuzzer PRIVATE core_hats core_hex)
target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
